"""Works out the values that the HTML in page/ shows."""

from collections.abc import Callable
from functools import cache

from pentarcade import TICKS_PER_SECOND

from . import puzzle_text, text
from .controls import Hands
from .progress import Progress
from .rules.arena import ROWS, inset
from .rules.draft.campaign import Campaign
from .rules.draft.numbers import LIVES, LOSS_COINS, REROLL_PRICE, ROUNDS, WIN_COINS, Recruit
from .rules.ladder import PUZZLES
from .rules.match import Battle
from .rules.plan import Plan
from .rules.puzzle import Puzzle, Trial
from .rules.units import Kind, Side, Unit
from .view.art import posters, tokens
from .view.layout import Layout

Values = dict[str, object]

SIDES = {side.value: side for side in Side}
PORTRAITS = {kind.value: tokens.token(kind, Side.BLUE) for kind in Kind}


def count(match: Battle) -> Values:
    sides = [unit.side for unit in match.units if unit.hp]
    return {"count": text.COUNT(blue=sides.count(Side.BLUE), red=sides.count(Side.RED))}


def rows(match: Battle, seed: int, layout: Layout, extras: Callable[[Side, int], Values]) -> Values:
    names = {(unit.side, unit.row): unit.stats.name for unit in match.units}

    def row(side: Side, number: int) -> Values:
        place = layout.from_edge(inset(seed, side, number))
        return {"name": names.get((side, number)), "inset": place, **extras(side, number)}

    sides: Values = {name: [row(side, n) for n in range(ROWS)] for name, side in SIDES.items()}
    return sides | {"building": True, "token": round(tokens.SIZE * layout.scale)}


def building(match: Battle, plan: Plan, selected: Kind | None, layout: Layout) -> Values:
    def ghost(side: Side, row: int) -> Values:
        free = side in plan.sides and (side, row) not in plan.now.placed
        return {"ghost": tokens.token(selected, side)} if selected and free else {}

    ready = plan.received and not plan.empty
    return rows(match, plan.now.seed, layout, ghost) | {
        "selected": selected,
        "hint": facts(selected) if selected else text.SHARED_ARMIES if ready else text.BUILD,
        "empty": plan.empty,
        "primary": "random" if plan.empty else "start",
    }


def opening(progress: Progress) -> Values:
    number = list(PUZZLES).index(progress.next_puzzle().id) + 1
    return {"opening": {"clash": posters.clash(), "puzzle": text.TRY_PUZZLE(n=number)}}


def facts(kind: Kind) -> str:
    """Describe a unit's HP and range, which its shop button has no room for."""
    stats = kind.stats
    return text.PICKED(hp=stats.hp, range=stats.range, ability=stats.ability)


def ranked_facts(recruit: Recruit) -> str:
    stats = recruit.kind.ranks[recruit.rank]
    least, most = stats.damage
    if stats.stun:
        blow = text.STUNS_FOR(n=round(stats.stun / TICKS_PER_SECOND, 1))
    else:
        blow = text.DEALS(n=most if least == most else f"{least}\u2013{most}")
    return text.RANKED(name=stats.name, hp=stats.hp, blow=blow)


def battle(match: Battle) -> Values:
    most = max([1, *(unit.dealt for unit in match.units)])
    values = _roster(match, text.DAMAGE, lambda unit: _damage(unit, most))
    values["complete" if match.result else "running"] = True
    if not match.outcome:
        return values | {"hint": text.FIGHTING}
    return values | {
        "hint": text.ENDED(winner=text.WINNERS[match.outcome]),
        "winner": text.WINNERS[match.outcome],
        "stalemate": all(match.living(side) for side in Side),
        "primary": "rematch",
        "offer": posters.veteran(),
    }


def _roster(match: Battle, heading: object, line: Callable[[Unit], Values]) -> Values:
    """List both armies. The pictures are a separate value, so a hit does not send them again."""
    armies = {
        name: [unit for unit in match.units if unit.side is side] for name, side in SIDES.items()
    }
    lines = {side: [line(unit) for unit in army] for side, army in armies.items()}
    return {
        "faces": {
            side: [_face(unit.kind, unit.side, unit.rank) for unit in army]
            for side, army in armies.items()
        },
        "roster": {"heading": heading, **lines},
    }


@cache
def _face(kind: Kind, side: Side, rank: int) -> Values:
    return {"token": tokens.token(kind, side, rank), "name": kind.stats.name}


def _damage(unit: Unit, most: int) -> Values:
    figure = text.STUNS(n=unit.stuns) if unit.stuns else unit.dealt
    return {"figure": figure, "share": round(unit.dealt / most, 2), "dead": not unit.hp}


def puzzle_card(puzzle: Puzzle, spent: int, progress: Progress) -> Values:
    if puzzle.id:
        title = f"{list(PUZZLES).index(puzzle.id) + 1}. {puzzle_text.NAMES[puzzle.id]}"
    else:
        title = str(text.DAILY_PUZZLE)
    return {
        "puzzle": puzzle.id,
        "priced": True,
        "title": title,
        "clue": puzzle_text.CLUES.get(puzzle.id),
        "best": _stars(progress.best(puzzle)),
        "coins": f"{spent} / {puzzle.budget}",
        "limits": {str(stars): text.AT_MOST(n=puzzle.limit(stars)) for stars in (2, 3)},
        "banned": {kind.value: kind not in puzzle.shop for kind in Kind},
    }


def watched(match: Battle) -> Values:
    """Return the values that replace the player's instructions and records in a replay."""
    values: Values = {"best": None}
    if isinstance(match, Campaign):
        return values | ({"hint": text.SHOPPING} if match.phase == "shop" else {})
    if isinstance(match, Trial) and match.outcome:
        values["verdict"] = text.STARS(n=match.stars) if match.stars else text.UNSOLVED
    return values | ({"hint": text.WINNERS[match.outcome]} if match.outcome else {})


def verdict(puzzle: Puzzle, stars: int) -> Values:
    """Return what a puzzle adds to the battle's report: its stars and the next step."""
    return {
        "verdict": text.VERDICTS[stars](par=puzzle.par),
        "won": _stars(stars) if stars else None,
        "primary": "next" if stars and puzzle.id else "edit",
        "copy_result": bool(stars) and not puzzle.id,
    }


def puzzle_list(progress: Progress) -> Values:
    return {
        "list": [_stars(progress.best(puzzle)) for puzzle in PUZZLES.values()],
        "total": progress.total_stars(),
    }


def _stars(count: int) -> Values:
    return {"count": count, "label": text.STARS(n=count)}


def campaign(match: Campaign) -> Values:
    """Return the values that show all through a draft."""
    values: Values = {
        "round": text.ROUND(n=match.round, of=ROUNDS),
        "progress": match.wins / ROUNDS,
        "lives": [life < match.lives for life in range(LIVES)],
        "lives_left": text.LIVES(n=match.lives),
        "coins": match.coins,
    }
    if match.outcome:
        won = match.outcome == "win"
        return values | {
            "winner": text.VICTORY if won else text.DEFEAT,
            "hint": text.ROUNDS_WON(n=match.wins),
            "verdict": text.CHAMPION(n=match.lives) if won else text.FELL(n=match.round),
            "primary": "again",
        }
    if match.phase == "won":
        values |= {"banner": text.ROUND_WON, "leader": "win", "hint": text.PAID(n=WIN_COINS)}
    elif match.phase == "lost":
        values |= {"banner": text.LIFE_LOST, "leader": "loss", "hint": text.AGAIN(n=LOSS_COINS)}
    return values


def recap(match: Campaign) -> Values:
    """Return the report on a draft's round. The banner's text becomes its heading."""
    values = battle(match) | campaign(match)
    verdict = values.pop("banner")
    return values | {"recap": verdict, "complete": False, "primary": "start"}


def _card(match: Campaign, kind: Kind | None, held: bool) -> Values:
    if not kind:
        return {"name": text.SOLD, "held": False}
    return {
        "token": tokens.token(kind, Side.BLUE),
        "color": tokens.LOOKS[kind].color,
        "name": kind.stats.name,
        "ability": kind.stats.ability,
        "price": kind.stats.price,
        "dear": kind.stats.price > match.coins,
        "twin": any(map(Recruit(kind).merged, match.troops)),
        "held": held,
    }


def shopping(match: Campaign, hands: Hands, layout: Layout) -> Values:
    held = hands.holding(match)

    def marks(side: Side, row: int) -> Values:
        if side is Side.RED:
            return {}
        there = match.troops[row]
        return {
            "drag": f"row:{row}",
            "held": row == hands.row,
            "twin": bool(held and row != hands.row and held.merged(there)),
            "ghost": tokens.token(held.kind, side, held.rank) if held and not there else None,
        }

    most = max(unit.hp for unit in match.units)
    hint = text.ARRANGE if any(match.troops) else text.RECRUIT
    return {
        **rows(match, match.seed, layout, marks),
        **_roster(match, text.HP, lambda unit: {"figure": unit.hp, "share": unit.hp / most}),
        "shopping": True,
        "cards": [_card(match, kind, n == hands.card) for n, kind in enumerate(match.cards)],
        "empty": not any(match.troops),
        "hint": ranked_facts(held) if held else hint,
        "refund": held and hands.row is not None and f"+{held.refund}",
        "can_reroll": match.coins >= REROLL_PRICE,
        "primary": "start",
    }
