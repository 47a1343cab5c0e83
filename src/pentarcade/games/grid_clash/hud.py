"""The values that page.html shows, for each stage of a battle."""

from . import art, text
from .rules import ROWS, Battle, Draft, Kind, Side, Unit, post

Values = dict[str, object]


def building(draft: Draft, selected: Kind | None, size: tuple[int, int]) -> Values:
    values: Values = {"selected": selected, "hint": text.BUILD, "ready": bool(draft.placed)}
    counts = {}
    for side in Side:
        army = draft.army(side)
        counts[side.value] = ROWS - army.count(None)
        values[side.value] = [
            {
                "name": kind and text.NAMES[kind],
                "ghost": art.token(selected, side) if selected and not kind else None,
                "x": round(post(draft.seed, side, row, *size)[0] / size[0], 3),
            }
            for row, kind in enumerate(army)
        ]
    return values | {"count": text.COUNT(**counts), "token": round(52 / size[0], 4)}


def fighting(battle: Battle) -> Values:
    blue, red = len(battle.living(Side.BLUE)), len(battle.living(Side.RED))
    return {"hint": text.FIGHTING, "count": text.COUNT(blue=blue, red=red)}


def ended(battle: Battle, outcome: str) -> Values:
    most = max(1, *(unit.dealt for unit in battle.units))
    return fighting(battle) | {
        "hint": text.ENDED(winner=text.WINNERS[outcome]),
        "winner": text.WINNERS[outcome],
        "stalemate": all(battle.living(side) for side in Side),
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
