"""The values that the HUD and the end screen show."""

from pentarcade import TICKS_PER_SECOND, seconds

from . import art, text
from .bios import BIOS
from .rules import COSTS, ROUND_TIME, Bout, Fighter, Move, RoundEnded, Series

BANNER_TIME = seconds(0.9)
HURRY = 10  # seconds


def _meter(bout: Bout, fighter: Fighter) -> dict[str, object]:
    bio = BIOS[fighter.hero]
    power: object = bio.power
    if fighter.power is not fighter.hero:
        power = f"{power}: {BIOS[fighter.power].power}"
    energy = int(fighter.energy)
    return {
        "side": text.side(bout, fighter.seat),
        "name": bio.name,
        "power": power,
        "hp": fighter.hp,
        "energy": energy,
        "energy_text": text.ENERGY(n=energy),
        "charged": energy >= COSTS[Move.SPECIAL],
    }


def _call(verdict: RoundEnded) -> object:
    return text.KO if verdict.knockout else text.TIME


def battle(bout: Bout) -> dict[str, object]:
    timer = -(-bout.clock // TICKS_PER_SECOND)
    opening = text.FIGHT if ROUND_TIME - bout.clock < BANNER_TIME else None
    values: dict[str, object] = {
        "left": _meter(bout, bout.fighters[0]),
        "right": _meter(bout, bout.fighters[1]),
        "timer": timer,
        "hurry": timer <= HURRY,
        "duel": bout.cpu is None,
        "banner": None if bout.outcome else _call(bout.verdict) if bout.verdict else opening,
    }
    if isinstance(bout, Series):
        values["wins"] = bout.wins
        values["round"] = opening and text.ROUND(n=bout.round)
    return values


def result(bout: Bout, verdict: RoundEnded) -> dict[str, object]:
    stage = text.STAGES[bout.stage]
    values = {"end": "result", "call": _call(verdict)}
    if bout.outcome == "draw":
        return values | {"result": text.DRAW(stage=stage)}
    seat = int(bout.outcome == "loss")
    hero = bout.heroes[seat]
    name = str(BIOS[hero].name)
    if hero is bout.heroes[1 - seat]:
        name += f" ({text.side(bout, seat)})"
    if isinstance(bout, Series):
        values["set_score"] = text.SET_SCORE(won=bout.wins[seat], lost=bout.wins[1 - seat])
    return values | {
        "result": text.WINS(fighter=name, stage=stage),
        "winner": art.body(hero, "ready"),
    }
