"""The look of Classic's arena, and of Ascent's five stretches of three waves each."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from pentarcade import Shape, Text

from ... import text
from ...rules.ascent.match import ELITE_EVERY
from ...rules.forms import Form
from . import FLOOR, INSET_POINTS, NAVY, OUTLINES, Points, box, hollow, scaled

# How high each row of the ridge beyond the wall stands, in units, and its teeth to a side.
ROWS = ((11.0, 5), (5.5, 9), (2.4, 15))
Tooth = Callable[[int], Points]  # the nth tooth's edge, from 0 to 1 both along the wall and out


class Place(NamedTuple):
    """A floor, and what surrounds it."""

    name: Text
    floor: str
    grid: str  # added to the floor's colour
    wall: str
    ridge: tuple[Shape, ...]
    emblem: Shape | None  # it lies on the floor, several times over


def ridge(tooth: Tooth) -> tuple[Shape, ...]:
    def row(height: float, teeth: int) -> Shape:
        side = [
            (FLOOR * (2 * (n + along) / teeth - 1), -FLOOR - 0.3 - out * height)
            for n in range(teeth)
            for along, out in tooth(n + teeth)
        ]
        side = [(-FLOOR - height * 0.55, -FLOOR - height * 0.55), *side]
        edge: Points = []
        for _ in range(4):
            edge += side
            side = [(-y, x) for x, y in side]
        return hollow(edge, box(FLOOR))

    return tuple(row(*each) for each in ROWS)


def height(n: int) -> float:
    return (0.55, 1, 0.4, 0.8, 0.62)[n % 5]


def blocks(n: int) -> Points:
    return [(0.01, height(n)), (0.99, height(n))]


def waves(n: int) -> Points:
    return [(k / 8, 0.25 + 0.6 * height(n) * sin(k * pi / 8)) for k in range(8)]


def flames(n: int) -> Points:
    return [(0, 0.15), (0.7, height(n) * 1.1)]


def pillars(n: int) -> Points:
    return [(0.14, 0.15), (0.15, height(n)), (0.85, height(n)), (0.86, 0.15)]


def crystals(n: int) -> Points:
    return [
        (0.2, 0.1),
        (0.04, height(n) * 0.65),
        (0.5, height(n) * 1.05),
        (0.96, height(n) * 0.65),
        (0.8, 0.1),
    ]


def crowns(n: int) -> Points:
    return [(0, 0.15), (0.2, 0.55), (0.33, 0.3), (0.5, 1), (0.67, 0.3), (0.8, 0.55)]


def band(points: Points) -> Shape:
    return hollow(points, scaled(points, 0.965))


BANDS = {form: band(points) for form, points in OUTLINES.items()}
ARENA = Place(text.CLASSIC, NAVY, "#15152b", "#7c7cff", ridge(blocks), None)
STRETCHES = (
    Place(text.SHALLOWS, "#081f27", "#0a2426", "#2de2c5", ridge(waves), BANDS[Form.CIRCLE]),
    Place(text.FORGE, "#150a12", "#33160a", "#ff7a3d", ridge(flames), BANDS[Form.TRIANGLE]),
    Place(text.GLACIER, "#0a1630", "#101f36", "#5ec4ff", ridge(pillars), BANDS[Form.SQUARE]),
    Place(text.RIFT, "#190c2b", "#24102f", "#e85cff", ridge(crystals), BANDS[Form.PENTAGON]),
    Place(text.PEAK, "#100e16", "#241d0d", "#ffc23d", ridge(crowns), band(INSET_POINTS)),
)


def stretch_of(wave: int) -> Place:
    """The place of a wave. It changes after each elite or boss, and repeats after wave 15."""
    return STRETCHES[(wave - 1) // ELITE_EVERY % len(STRETCHES)]
