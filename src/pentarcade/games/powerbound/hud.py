"""The values that the HUD, the end screen and the ladder's page show."""

from pentarcade import TICKS_PER_SECOND, seconds

from . import text
from .progress import Checkpoint
from .rules import COSTS, HEROES, POWERS, Bout, Fighter, Move, Stage
from .rules.ladder import RUNGS, Medal, rival_of
from .rules.practice import Practice
from .rules.stocks import Brawl
from .view.art.heroes import portrait
from .view.lens import OPENING

HURRY = 10  # seconds
DIRE_DAMAGE = 130  # percent, at which almost any hit takes a life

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
    opening = match.round_time - match.clock < OPENING
    left, right = (_meter(each, text.side(match, people, each.seat)) for each in match.fighters)
    call = match.verdict and (text.KO if match.verdict.knockout else text.TIME)
    return {
        "left": left,
        "right": right,
        "hands": people and [{"seat": seat, "side": (text.P1, text.P2)[seat]} for seat in people],
        "charged": people and (left, right)[people[0]]["charged"],
        "timer": timer if match.round_time < seconds(100) else f"{timer // 60}:{timer % 60:02}",
        "hurry": timer <= HURRY,
        "call": call,
        "hits": match.outcome and match.hits,
        "blocks": match.outcome and match.blocks,
        "banner": None if match.outcome else call or (text.FIGHT if opening else None),
        "pips": match.wins,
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
        "set_score": text.SET_SCORE(won=wins[seat], lost=wins[1 - seat]) if wins else None,
    }


def stocks(match: Brawl) -> Values:
    damage = [{"text": f"{n}%", "heat": min(1, n / DIRE_DAMAGE)} for n in match.damage]
    return {"pips": match.lives, "damage": damage}


def practice(match: Practice) -> Values:
    me = match.fighters[0]
    power, special = POWERS[me.power], HEROES[me.hero].special
    values: Values = {
        "done": dict.fromkeys(match.done, True),
        "reach": text.ATTACK_NOTE(n=round(power.reach)),
        "special": special.name,
        "tip": HEROES[me.hero].tip,
        "stance": text.DUMMY_IS(stance=text.STANCES[match.dummy]),
    }
    if match.verdict:
        call = text.MASTERED if match.verdict.winner == 0 else text.PRACTICE
        values |= {"banner": None, "call": call, "result": text.MOVES_DONE(n=len(match.done))}
    return values


def ladder(hero: str, checkpoint: Checkpoint) -> Values:
    rivals = [rival_of(hero, stage) for stage in RUNGS]
    rungs = [
        {
            "cleared": n < checkpoint.cleared,
            "next": n == checkpoint.cleared,
            "rival": text.VERSUS(fighter=HEROES[rival].name),
            "portrait": portrait(rival, "hurt" if n < checkpoint.cleared else "fierce"),
        }
        for n, rival in enumerate(rivals)
    ]
    return {
        "rungs": rungs,
        "defeats": text.DEFEATS(n=checkpoint.defeats),
        "begun": checkpoint != Checkpoint(),
    }


def next_rung(hero: str, checkpoint: Checkpoint, fought: Stage) -> Values:
    rival, stage = HEROES[rival_of(hero, checkpoint.stage)].name, text.STAGES[checkpoint.stage]
    return {
        "onward": checkpoint.stage is not fought and "stage",
        "up_next": text.UP_NEXT(n=checkpoint.cleared + 1, fighter=rival, stage=stage),
        "defeats": text.DEFEATS(n=checkpoint.defeats),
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
