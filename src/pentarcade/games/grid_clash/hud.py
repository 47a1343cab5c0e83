"""The values that the page shows, for each stage of a battle."""

from pentarcade import date_of

from . import art, puzzle_text, text
from .progress import Progress
from .rules import PUZZLES, ROWS, STATS, Battle, Draft, Kind, Puzzle, Side, Trial, Unit, post

Values = dict[str, object]


def building(draft: Draft, selected: Kind | None, size: tuple[int, int]) -> Values:
    values: Values = {"selected": selected, "hint": _facts(selected) if selected else text.BUILD}
    free = draft.free_rows()
    counts = {}
    for side in Side:
        army = draft.army(side)
        counts[side.value] = ROWS - army.count(None)
        values[side.value] = [
            {
                "name": kind and text.NAMES[kind],
                "ghost": art.token(selected, side) if selected and (side, row) in free else None,
                "x": round(post(draft.seed, side, row, *size)[0] / size[0], 3),
            }
            for row, kind in enumerate(army)
        ]
    return values | {
        "count": text.COUNT(**counts),
        "token": round(art.TOKEN_SIZE / size[0], 4),
        "primary": "start" if draft.own_rows() else "random",
    }


def _facts(kind: Kind) -> str:
    """What the shop has no room for, and the puzzles turn on."""
    return text.PICKED(name=text.NAMES[kind], hp=STATS[kind].hp, range=STATS[kind].range)


def fighting(battle: Battle) -> Values:
    blue, red = len(battle.living(Side.BLUE)), len(battle.living(Side.RED))
    return {"hint": text.FIGHTING, "count": text.COUNT(blue=blue, red=red)}


def ended(battle: Battle, outcome: str) -> Values:
    most = max(1, *(unit.dealt for unit in battle.units))
    return fighting(battle) | {
        "hint": text.ENDED(winner=text.WINNERS[outcome]),
        "winner": text.WINNERS[outcome],
        "stalemate": all(battle.living(side) for side in Side),
        "primary": "rematch",
        "report": {
            side.value: [_report(unit, most) for unit in battle.units if unit.side is side]
            for side in Side
        },
    }


def _report(unit: Unit, most: int) -> Values:
    return {
        "token": art.token(unit.kind, unit.side),
        "name": text.NAMES[unit.kind],
        "dealt": text.STUNS(n=unit.stuns) if unit.stuns else unit.dealt,
        "share": round(unit.dealt / most, 2),
        "dead": not unit.hp,
    }


def puzzle_card(puzzle: Puzzle, spent: int, progress: Progress, today: int) -> Values:
    if puzzle.id:
        title = f"{list(PUZZLES).index(puzzle.id) + 1}. {puzzle_text.NAMES[puzzle.id]}"
        clue = str(puzzle_text.CLUES[puzzle.id])
    else:
        title, clue = date_of(puzzle.seed), text.DAILY_CLUE(days=progress.streak.current(today))
    return {
        "puzzle": puzzle.id,
        "title": title,
        "clue": clue,
        "best": _stars(progress.best(puzzle)),
        "coins": f"{spent} / {puzzle.budget}",
        "spent": round(spent / puzzle.budget, 2),
        "limits": {str(stars): text.AT_MOST(n=puzzle.limit(stars)) for stars in (2, 3)},
        "banned": {kind.value: kind not in puzzle.shop for kind in Kind},
    }


def verdict(trial: Trial) -> Values:
    """What a puzzle's report has that the sandbox's has not."""
    stars = trial.stars
    return {
        "verdict": text.VERDICTS[stars](par=trial.puzzle.par),
        "won": _stars(stars) if stars else None,
        "primary": "next" if stars and trial.puzzle.id else "edit",
        "boast": bool(stars) and not trial.puzzle.id,
    }


def puzzle_list(progress: Progress) -> Values:
    return {
        "list": [_stars(progress.best(puzzle)) for puzzle in PUZZLES.values()],
        "total": progress.total_stars(),
    }


def _stars(count: int) -> Values:
    return {"count": count, "label": text.STARS(n=count)}
