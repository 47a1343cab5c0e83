"""Works out the values that the HTML in page/ shows."""

from pentarcade import TICKS_PER_SECOND, seconds

from . import text
from .rules import COSTS, HEROES, POWERS, Bout, Fighter, Move, Stage
from .rules.ladder import RUNGS, LadderSetup, Medal, rival_of
from .rules.practice import Practice
from .rules.stocks import Brawl
from .view.art.heroes import portrait
from .view.camera import OPENING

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
        "hands": people and [{"seat": n, "side": text.side(match, people, n)} for n in people],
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
    online = text.online(match, people)
    if hero == match.heroes[1 - seat]:
        name += f" ({text.side(match, people, seat)})"
    return {
        "result": text.WINS(fighter=name, stage=stage),
        "own_result": (text.YOU_WIN if seat in people else text.YOU_LOSE) if online else None,
        "set_score": text.SET_SCORE(won=wins[seat], lost=wins[1 - seat]) if wins else None,
    }


def stocks(match: Brawl) -> Values:
    damage = [{"text": f"{n}%", "heat": min(1, n / DIRE_DAMAGE)} for n in match.damage]
    for seat, lives in enumerate(match.lives):
        if not lives:  # the rules have set it back to 0
            damage[seat]["text"] = "\u2013"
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
        "banner": None,
    }
    if match.verdict:
        call = text.MASTERED if match.verdict.winner == 0 else text.PRACTICE
        values |= {"call": call, "result": text.MOVES_DONE(n=len(match.done))}
    return values


def climb_title(climb: LadderSetup) -> str:
    return text.CLIMB(fighter=HEROES[climb.hero].name, n=climb.cleared + 1)


def ladder(climb: LadderSetup) -> Values:
    rivals = [rival_of(climb.hero, stage) for stage in RUNGS]
    rungs = [
        {
            "cleared": n < climb.cleared,
            "next": n == climb.cleared,
            "rival": text.VERSUS(fighter=HEROES[rival].name),
            "portrait": portrait(rival, "hurt" if n < climb.cleared else "fierce"),
        }
        for n, rival in enumerate(rivals)
    ]
    return {
        "rungs": rungs,
        "defeats": text.DEFEATS(n=climb.defeats),
        "begun": climb != LadderSetup(climb.hero),
    }


def next_rung(climb: LadderSetup, fought: Stage) -> Values:
    rival, stage = HEROES[rival_of(climb.hero, climb.stage)].name, text.STAGES[climb.stage]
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
