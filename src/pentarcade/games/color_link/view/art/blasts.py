"""What each colour throws, and the mark that it makes when it lands."""

from functools import cache
from math import atan2, cos, sin, tau

from pentarcade import Gradient, Shape, Sprite

from ...rules.board import Color
from ..lair import Point
from .nodes import PAINTS

RADIUS = 100  # of an impact at scale 1

# Each points to the right.
_TONGUES = [
    (-1.3, 0.95),
    (-3.4, 0.8),
    (-2.2, 0.4),
    (-5.5, 0),
    (-2.4, -0.35),
    (-3.8, -0.75),
    (-1.3, -0.95),
]
FIREBALL = Shape([(cos(step * tau / 16), sin(step * tau / 16)) for step in range(-4, 5)] + _TONGUES)
ICICLE = Shape([(0.4, 0), (-0.5, 0.2), (-0.8, 0), (-0.5, -0.2)])
LEAF = Shape([(0, 0), (0.25, 0.28), (0.6, 0.3), (1, 0), (0.6, -0.3), (0.25, -0.28)])


def heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


@cache
def impact(color: Color) -> Sprite:
    """An explosion, a snowflake, a wreath or a spark, open in the middle to show the enemy."""
    sprite, (pale, neon, deep, _) = Sprite(2.3 * RADIUS, 2.3 * RADIUS), PAINTS[color]
    if color is Color.RED:
        fire = Gradient(
            ("#fff3b000", "#fff3b020", "#fff3b0e0", "#ff9a3d", neon), (0, 0), (RADIUS, 0), True
        )
        sprite.polygon(_star(11, inner=0.7), fill=fire, glow=12, glow_color=neon)
    elif color is Color.YELLOW:
        for bolt in range(7):
            with sprite.moved(angle=bolt * tau / 7):
                outline = "M34 4L66-14L64-3L102-8L68 16L70 5Z"
                sprite.path(outline, fill=pale, stroke=neon, line=2, glow=12, glow_color=neon)
    else:
        arms, outline = _SPOKES[color]
        for arm in range(arms):
            with sprite.moved(angle=arm * tau / arms):
                fill = Gradient((deep, neon, pale), (30, 0), (RADIUS, 0))
                sprite.path(outline, fill=fill, stroke=pale, line=2, glow=10, glow_color=neon)
    return sprite


_SPOKES = {
    Color.BLUE: (6, "M32 0L58-7L74-24L70-6L102 0L70 6L74 24L58 7Z"),
    Color.GREEN: (9, "M38 0Q58-34 98-22Q84 14 38 0ZM38 0L80-15"),
}


@cache
def shockwave(color: str) -> Sprite:
    """The colour must be written as #rrggbb."""
    sprite = Sprite(2 * RADIUS, 2 * RADIUS)
    stops = (*[f"{color}00"] * 4, f"{color}50", "#ffffffe0", f"{color}00")
    sprite.circle(0, 0, RADIUS, fill=Gradient(stops, (0, 0), (RADIUS, 0), radial=True))
    return sprite


def _star(points: int, inner: float) -> list[Point]:
    reaches = [inner if n % 2 else 1 - 0.07 * (n % 3) for n in range(2 * points)]
    turn = tau / len(reaches)
    return [(RADIUS * r * cos(n * turn), RADIUS * r * sin(n * turn)) for n, r in enumerate(reaches)]
