"""The values that the HUD, the end screen and the ladder's page show."""

from pentarcade import TICKS_PER_SECOND, seconds

from . import text
from .progress import Climb
from .rules import COSTS, HEROES, POWERS, Bout, Fighter, Move, Stage
from .rules.ladder import RUNGS, Medal, rival_of
from .rules.match import ROUND_TIME
from .view.art.heroes import body

BANNER_TIME = seconds(0.8)
HURRY = 10  # seconds

Values = dict[str, object]


def _meter(fighter: Fighter, side: object) -> Values:
    hero, energy = HEROES[fighter.hero], int(fighter.energy)
    power: object = hero.power.name
    if fighter.power != fighter.hero:
        power = f"{power}: {POWERS[fighter.power].name}"
    return {
        "side": side,
        "name": hero.name,
        "power": power,
        "health": fighter.hp / 100,
        "energy": energy / 100,
        "energy_text": text.ENERGY(n=energy),
        "charged": energy >= COSTS[Move.SPECIAL],
    }


def battle(match: Bout, people: tuple[int, ...]) -> Values:
    timer = -(-match.clock // TICKS_PER_SECOND)
    opening = ROUND_TIME - match.clock < BANNER_TIME
    left, right = (_meter(each, text.side(match, people, each.seat)) for each in match.fighters)
    call = match.verdict and (text.KO if match.verdict.knockout else text.TIME)
    return {
        "left": left,
        "right": right,
        "hands": people and [{"seat": seat, "side": (text.P1, text.P2)[seat]} for seat in people],
        "charged": people and (left, right)[people[0]]["charged"],
        "timer": timer,
        "hurry": timer <= HURRY,
        "call": call,
        "banner": not match.outcome and (call or (opening and text.FIGHT)),
        "wins": match.wins,
        "round": text.ROUND(n=match.round) if match.wins and opening else None,
    }


def result(match: Bout, people: tuple[int, ...]) -> Values:
    stage, seat = text.STAGES[match.stage], match.winner
    if seat is None:
        return {"result": text.DRAW(stage=stage)}
    hero, wins = match.heroes[seat], match.wins
    name = str(HEROES[hero].name)
    if hero == match.heroes[1 - seat]:
        name += f" ({text.side(match, people, seat)})"
    return {
        "result": text.WINS(fighter=name, stage=stage),
        "winner": body(hero, "ready"),
        "set_score": text.SET_SCORE(won=wins[seat], lost=wins[1 - seat]) if wins else None,
    }


def ladder(hero: str, climb: Climb) -> Values:
    rivals = [rival_of(hero, stage) for stage in RUNGS]
    rungs = [
        {
            "cleared": n < climb.cleared,
            "next": n == climb.cleared,
            "rival": text.VERSUS(fighter=HEROES[rival].name),
            "portrait": body(rival, "hurt" if n < climb.cleared else "fierce"),
        }
        for n, rival in enumerate(rivals)
    ]
    return {"rungs": rungs, "defeats": text.DEFEATS(n=climb.defeats), "begun": climb != Climb()}


def next_rung(hero: str, climb: Climb, fought: Stage) -> Values:
    rival, stage = HEROES[rival_of(hero, climb.stage)].name, text.STAGES[climb.stage]
    return {
        "onward": climb.stage is not fought and "stage",
        "up_next": text.UP_NEXT(n=climb.cleared + 1, fighter=rival, stage=stage),
        "defeats": text.DEFEATS(n=climb.defeats),
    }


def champion(hero: str, medal: Medal, medals: int) -> Values:
    return {
        "onward": "fighter",
        "call": text.CHAMPION,
        "result": HEROES[hero].ending,
        "medal": medal,
        "medal_name": text.MEDALS[medal],
        "medal_count": text.MEDAL_COUNT(n=medals, all=len(HEROES)),
    }
