"""The four nodes. Each has a symbol as well as a colour."""

from functools import cache
from math import pi
from typing import NamedTuple

from pentarcade import Gradient, Sprite

from ...rules.board import Color
from ..layout import LARGEST_NODE

NODE_RADIUS = LARGEST_NODE  # at size 1
NIGHT = "#0a1026"


class Paint(NamedTuple):
    pale: str
    neon: str
    deep: str
    ink: str


PAINTS = {
    Color.RED: Paint("#ffc4d2", "#ff4f7b", "#d61f55", "#5c0620"),
    Color.BLUE: Paint("#cdeeff", "#3fb4ff", "#1678e0", "#06285c"),
    Color.GREEN: Paint("#cfffe3", "#3ee68f", "#12ad66", "#04442a"),
    Color.YELLOW: Paint("#fff6c9", "#ffd542", "#f0a013", "#5c3a02"),
}

# SVG outlines about (0, 0), each filled and thinly stroked. The page shows them too.
SYMBOLS = {
    Color.RED: "M0-14Q6-9 4-2Q8-3 9-7Q15 7 5 12Q7 6 0 1Q-7 6-5 12Q-15 7-9-5Q-8-2-5-1Q-6-9 0-14Z",
    Color.BLUE: "M0-13V13M-11.3-6.5L11.3 6.5M-11.3 6.5L11.3-6.5"
    "M-4-11L0-7.5L4-11L0-7.5ZM-4 11L0 7.5L4 11L0 7.5Z"
    "M7.5-9L6.5-3.8L11.5-2L6.5-3.8ZM-7.5 9L-6.5 3.8L-11.5 2L-6.5 3.8Z"
    "M-7.5-9L-6.5-3.8L-11.5-2L-6.5-3.8ZM7.5 9L6.5 3.8L11.5 2L6.5 3.8Z",
    Color.GREEN: "M10-10C11 3 5 11-5 8L4-4L-8 5C-11-5-3-11 10-10ZM-6.5 6.5L-11 11",
    Color.YELLOW: "M3-13L-8 2H-1L-3 13L8-3H1Z",
}


@cache
def node(color: Color | None, size: float = 1, ringed: bool = False) -> Sprite:
    """A colour of None gives the wild node. Each size has its own sprite, to keep it sharp."""
    side = 2 * round(46 * size)
    sprite = Sprite(side, side)
    with sprite.moved(scale=size):
        sprite.circle(0, 0, NODE_RADIUS, fill=PAINTS[color].neon if color else "#fff", glow=19)
        if color:
            paint_node(sprite, color)
        else:
            _paint_wild(sprite)
        if ringed:
            sprite.circle(0, 0, NODE_RADIUS + 1, stroke="#fff", line=2.7)
    return sprite


def paint_node(sprite: Sprite, color: Color) -> None:
    pale, neon, deep, ink = PAINTS[color]
    shading = Gradient((pale, neon, neon, deep), (-9, -11), (19, 21), radial=True)
    sprite.circle(0, 0, NODE_RADIUS, fill=shading, glow=8, glow_color=neon)
    with sprite.moved(0, 1):
        sprite.path(SYMBOLS[color], fill=ink, stroke=ink, line=2.2)
    _add_gloss(sprite)


def _paint_wild(sprite: Sprite) -> None:
    wedge = f"M0 0V-{NODE_RADIUS}A{NODE_RADIUS} {NODE_RADIUS} 0 0 1 {NODE_RADIUS} 0Z"
    for quarter, paint in enumerate(PAINTS.values()):
        with sprite.moved(angle=quarter * pi / 2):
            sprite.path(wedge, fill=paint.neon)
    star = "M0-19Q3-3 19 0Q3 3 0 19Q-3 3-19 0Q-3-3 0-19Z"
    sprite.path(star, fill="#fff", stroke="#1a1440", line=2)
    _add_gloss(sprite)


def _add_gloss(sprite: Sprite) -> None:
    sprite.circle(0, 0, NODE_RADIUS, stroke="#fff", line=1.5, alpha=0.7)
    with sprite.moved(-13.5, -15, angle=-0.75):
        sprite.ellipse(0, 0, 6.5, 3.6, fill="#fff", alpha=0.85)


@cache
def cursor() -> Sprite:
    sprite = Sprite(96, 96)
    for corner in range(4):
        with sprite.moved(angle=corner * pi / 2):
            sprite.path("M-37-21V-28Q-37-37-28-37H-21", stroke="#fff", line=4, glow=6)
    return sprite


@cache
def ripple() -> Sprite:
    sprite = Sprite(112, 112)
    sprite.circle(0, 0, 2 * NODE_RADIUS - 2, stroke="#fff", line=3, alpha=0.7)
    return sprite
