"""The values that the page shows."""

from collections.abc import Callable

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
from .rules.puzzle import Puzzle
from .rules.units import Kind, Side, Unit
from .view.art import posters, tokens
from .view.lens import Lens

Values = dict[str, object]


def count(match: Battle) -> Values:
    return {"count": text.COUNT(**{side.value: len(match.living(side)) for side in Side})}


def rows(match: Battle, seed: int, lens: Lens, extras: Callable[[Side, int], Values]) -> Values:
    names = {(unit.side, unit.row): unit.stats.name for unit in match.units}

    def row(side: Side, number: int) -> Values:
        place = lens.from_edge(inset(seed, side, number))
        return {"name": names.get((side, number)), "inset": place, **extras(side, number)}

    sides: Values = {side.value: [row(side, number) for number in range(ROWS)] for side in Side}
    return sides | {"building": True, "token": round(tokens.SIZE * lens.scale)}


def building(match: Battle, plan: Plan, selected: Kind | None, lens: Lens) -> Values:
    def ghost(side: Side, row: int) -> Values:
        free = side in plan.sides and (side, row) not in plan.now.placed
        return {"ghost": tokens.token(selected, side)} if selected and free else {}

    return rows(match, plan.now.seed, lens, ghost) | {
        "selected": selected,
        "hint": facts(selected) if selected else text.BUILD,
        "empty": plan.empty,
        "primary": "random" if plan.empty else "start",
    }


def opening(progress: Progress) -> Values:
    number = list(PUZZLES).index(progress.next_puzzle().id) + 1
    return {"opening": {"clash": posters.clash(), "puzzle": text.TRY_PUZZLE(n=number)}}


def facts(kind: Kind) -> str:
    """What the shop has no room for, and the puzzles turn on."""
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
    """The faces have a key of their own, so that they are not sent again with each blow."""
    armies = {side.value: [unit for unit in match.units if unit.side is side] for side in Side}
    lines = {side: [line(unit) for unit in army] for side, army in armies.items()}
    return {
        "faces": {side: [_face(unit) for unit in army] for side, army in armies.items()},
        "roster": {"heading": heading, **lines},
    }


def _face(unit: Unit) -> Values:
    return {"token": tokens.token(unit.kind, unit.side, unit.rank), "name": unit.stats.name}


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


def verdict(puzzle: Puzzle, stars: int) -> Values:
    """What a puzzle's report has that the sandbox's has not."""
    return {
        "verdict": text.VERDICTS[stars](par=puzzle.par),
        "won": _stars(stars) if stars else None,
        "primary": "next" if stars and puzzle.id else "edit",
        "boast": bool(stars) and not puzzle.id,
    }


def puzzle_list(progress: Progress) -> Values:
    return {
        "list": [_stars(progress.best(puzzle)) for puzzle in PUZZLES.values()],
        "total": progress.total_stars(),
    }


def _stars(count: int) -> Values:
    return {"count": count, "label": text.STARS(n=count)}


def campaign(match: Campaign, hands: Hands) -> Values:
    """What shows all through a draft."""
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
    values["cards"] = [_card(match, kind, n == hands.card) for n, kind in enumerate(match.cards)]
    if match.phase == "won":
        values |= {"banner": text.ROUND_WON, "leader": "win", "hint": text.PAID(n=WIN_COINS)}
    elif match.phase == "lost":
        values |= {"banner": text.LIFE_LOST, "leader": "loss", "hint": text.AGAIN(n=LOSS_COINS)}
    return values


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


def shopping(match: Campaign, hands: Hands, lens: Lens) -> Values:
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
        **rows(match, match.seed, lens, marks),
        **_roster(match, text.HP, lambda unit: {"figure": unit.hp, "share": unit.hp / most}),
        "shopping": True,
        "empty": not any(match.troops),
        "hint": ranked_facts(held) if held else hint,
        "refund": held and hands.row is not None and f"+{held.refund}",
        "can_reroll": match.coins >= REROLL_PRICE,
        "primary": "start",
    }
