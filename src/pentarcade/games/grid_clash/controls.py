"""Shortcuts. The shop and the rows are real buttons, so arrows and pads reach them unaided."""

from pentarcade import Action

from . import text
from .rules import ROWS, Kind

KINDS = tuple(Kind)
SPEEDS = (1, 2, 4)
EASY_ROW = 52  # CSS pixels

ACTIONS = {
    **{kind.value: Action(text.shop_slot(n), (f"Digit{n}",)) for n, kind in enumerate(KINDS, 1)},
    "previous_unit": Action(text.PREVIOUS_UNIT, ("KeyQ",), ("lb",)),
    "next_unit": Action(text.NEXT_UNIT, ("KeyE",), ("rb",)),
    "undo": Action(text.UNDO, ("KeyZ", "Backspace"), ("x",)),
    "start": Action(text.BEGIN, ("KeyS",), ("y",)),
    "speed": Action(text.SPEED, ("KeyF",), ("rt",)),
    "clear": Action(text.EMPTY, ("KeyC",), ("lt",)),
}


def neighbour(selected: Kind | None, step: int, shop: tuple[Kind, ...]) -> Kind:
    """The unit `step` places along the shop, which wraps round."""
    if selected not in shop:
        return shop[0 if step > 0 else -1]
    return shop[(shop.index(selected) + step) % len(shop)]


def with_easy_rows(size: tuple[int, int], panel: tuple[float, float]) -> tuple[int, int]:
    """The arena to build on. A wide one on an upright phone is shown taller, to fit a finger."""
    width, height = size
    wanted = min(ROWS * EASY_ROW, panel[1])
    return width, max(height, round(wanted * width / max(panel[0], 1)))


def next_speed(speed: float) -> int:
    return next((faster for faster in SPEEDS if faster > speed), SPEEDS[0])
