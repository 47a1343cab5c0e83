"""How each kind of unit looks and sounds. The page draws its shop from the same icons."""

from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from pentarcade import Sound, Sprite

from ... import sounds
from ...rules.units import RADIUS, Kind, Side
from .colors import INK, TEAM, WHITE, YELLOW

SIZE = 52
ICON_LINE = 2.2


class Look(NamedTuple):
    """The icon is two SVG paths within 12 units of (0, 0). Emoji would need a font."""

    color: str
    fill: str = ""
    stroke: str = ""
    voice: Sound = sounds.THROW
    lunge: float = 0  # how far an attack throws it toward its target; a recoil is negative
    shot: float = 4.5  # the radius of what it fires


def star(points: int, outer: float, inner: float) -> str:
    corners = [(n * pi / points, inner if n % 2 else outer) for n in range(2 * points)]
    return "M" + "L".join(f"{sin(a) * r:.1f} {-cos(a) * r:.1f}" for a, r in corners) + "Z"


def _dot(x: float, y: float, r: float) -> str:
    """Wound anticlockwise, so that it makes a hole in a clockwise outline."""
    return f"M{x - r:g} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


LOOKS = {
    Kind.BALLER: Look("#1d4ed8", _dot(0, 0, 6.5), lunge=5),
    Kind.BOMBER: Look("#f98b16", star(12, 11, 6)),
    Kind.SWORDMAN: Look(
        "#6b7280",
        "M-9-9l4 .8L5.6 3.4 3.4 5.6-8.2-5ZM9-9l-.8 4L-3.4 5.6-5.6 3.4 5-8.2Z",
        "M2 7l5-5M5 5l3 3M-2 7l-5-5M-5 5l-3 3",
        voice=sounds.SWISH,
        lunge=13,
    ),
    Kind.ROCKETEER: Look(
        "#9333ea",
        "M8.5-8.5Q8.5-1 3.5 3L3 7.5 0 10.5-1 5.5-5.5 1-10.5 0-7.5-3-3-3.5"
        "Q1-8.5 8.5-8.5ZM-5.8 3.4-3.4 5.8Q-5 8.5-8.5 8.5Q-8.5 5-5.8 3.4Z" + _dot(3, -3, 1.9),
        voice=sounds.LAUNCH,
        lunge=-7,
    ),
    Kind.COLOR_FIGHTER: Look(
        "#22b14c",
        "M0-9.5C6-9.5 10-5.5 10-1 10 3 7 4 4.5 3.6 1.5 3.2 1.5 5 2.4 6.5"
        " 3.3 8.5 2 9.5 0 9.5-6 9.5-10 5-10 0S-6-9.5 0-9.5Z"
        + "".join(_dot(x, y, 1.8) for x, y in ((-5.5, 2), (-4.5, -3.5), (0.5, -5.5), (5.5, -2.5))),
        voice=sounds.SQUIRT,
        lunge=-4,
    ),
    Kind.SLINGSHOOTTER: Look(
        "#0fa9a8", stroke="M-9 1C-6.5-8-2.5-7 0 0S6.5 8 9-1", voice=sounds.FLICK, shot=2.6
    ),
}


@cache
def token(kind: Kind, side: Side, rank: int = 1) -> Sprite:
    sprite = Sprite(SIZE, SIZE)
    paint_token(sprite, kind, side, rank)
    return sprite


def paint_token(sprite: Sprite, kind: Kind, side: Side, rank: int = 1) -> None:
    """Its beak points at the other side, so colour is not the only way to tell them."""
    look = LOOKS[kind]
    with sprite.moved(facing=1 if side is Side.BLUE else -1):
        sprite.polygon([(18, -7), (25.5, 0), (18, 7)], fill=TEAM[side])
        sprite.circle(0, 0, RADIUS, fill=TEAM[side], stroke=look.color, line=4)
        sprite.circle(0, 0, RADIUS - 2.4, stroke=WHITE, line=1)
        sprite.path(look.fill, fill=WHITE)
        sprite.path(look.stroke, stroke=WHITE, line=ICON_LINE)
    for n in range(rank) if rank > 1 else ():
        angle = (n - (rank - 1) / 2) * 0.52
        with sprite.moved(sin(angle) * RADIUS, cos(angle) * RADIUS):
            sprite.path(star(5, 6, 2.9), fill=YELLOW, stroke=INK, line=1)
