"""The values that the page shows."""

from pentarcade import date_of

from . import puzzle_text, text
from .progress import Progress
from .rules.arena import ROWS, inset
from .rules.ladder import PUZZLES
from .rules.match import Battle
from .rules.plan import Plan
from .rules.puzzle import Puzzle
from .rules.units import Kind, Side, Unit
from .view.art import tokens
from .view.lens import Lens

Values = dict[str, object]


def count(match: Battle) -> Values:
    return {"count": text.COUNT(**{side.value: len(match.living(side)) for side in Side})}


def building(plan: Plan, selected: Kind | None, lens: Lens) -> Values:
    def row(side: Side, number: int) -> Values:
        kind = plan.now.placed.get((side, number))
        free = side in plan.sides and not kind
        return {
            "name": kind and kind.stats.name,
            "ghost": tokens.token(selected, side) if selected and free else None,
            "inset": lens.from_edge(inset(plan.now.seed, side, number)),
        }

    return {
        **{side.value: [row(side, number) for number in range(ROWS)] for side in Side},
        "token": round(tokens.SIZE * lens.scale),
        "selected": selected,
        "hint": _facts(selected) if selected else text.BUILD,
        "primary": "random" if plan.empty else "start",
    }


def _facts(kind: Kind) -> str:
    """What the shop has no room for, and the puzzles turn on."""
    stats = kind.stats
    return text.PICKED(hp=stats.hp, range=stats.range, ability=stats.ability)


def battle(match: Battle) -> Values:
    most = max(1, *(unit.dealt for unit in match.units))
    armies = {side.value: [unit for unit in match.units if unit.side is side] for side in Side}
    # The faces have a key of their own, so that they are not sent again with each blow.
    values: Values = {
        "faces": {side: [_face(unit) for unit in army] for side, army in armies.items()},
        "roster": {side: [_line(unit, most) for unit in army] for side, army in armies.items()},
    }
    if not match.outcome:
        return values | {"hint": text.FIGHTING}
    return values | {
        "hint": text.ENDED(winner=text.WINNERS[match.outcome]),
        "winner": text.WINNERS[match.outcome],
        "stalemate": all(match.living(side) for side in Side),
        "primary": "rematch",
    }


def _face(unit: Unit) -> Values:
    return {"token": tokens.token(unit.kind, unit.side), "name": unit.stats.name}


def _line(unit: Unit, most: int) -> Values:
    return {
        "dealt": text.STUNS(n=unit.stuns) if unit.stuns else unit.dealt,
        "share": round(unit.dealt / most, 2),
        "dead": not unit.hp,
    }


def puzzle_card(puzzle: Puzzle, spent: int, progress: Progress) -> Values:
    if puzzle.id:
        title = f"{list(PUZZLES).index(puzzle.id) + 1}. {puzzle_text.NAMES[puzzle.id]}"
    else:
        title = date_of(puzzle.seed) if puzzle.red else "…"
    return {
        "puzzle": puzzle.id,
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
