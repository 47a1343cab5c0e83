"""Colours, icons and sprites. The page draws its shop from the same icons."""

from functools import cache, lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from pentarcade import Gradient, Sprite

from .rules import COLUMNS, RADIUS, ROWS, Kind, Side

INK, WHITE, YELLOW, FLAME = "#1e293b", "#ffffff", "#facc15", "#fb923c"
TEAM = {Side.BLUE: "#2f7bf6", Side.RED: "#ef4444"}
LABEL = {Side.BLUE: "#1d5bd0", Side.RED: "#c62432"}
GROUND = {Side.BLUE: "#eef6ff", Side.RED: "#fff1f3"}
COLORS = {
    Kind.BALLER: "#1d4ed8",
    Kind.BOMBER: "#f98b16",
    Kind.SWORDMAN: "#6b7280",
    Kind.ROCKETEER: "#9333ea",
    Kind.COLOR_FIGHTER: "#22b14c",
    Kind.SLINGSHOOTTER: "#0fa9a8",
}
PAINTS = (COLORS[Kind.COLOR_FIGHTER], "#f472b6", YELLOW)
TOKEN_SIZE = 52
OVERSCAN = 16  # pixels of ground beyond the canvas, for a shake to show


class Icon(NamedTuple):
    """Two SVG paths within 12 units of (0, 0). They stand in for emoji, which need a font."""

    fill: str = ""
    stroke: str = ""


def _star(points: int, outer: float, inner: float) -> str:
    corners = [(n * pi / points, inner if n % 2 else outer) for n in range(2 * points)]
    return "M" + "L".join(f"{sin(a) * r:.1f} {-cos(a) * r:.1f}" for a, r in corners) + "Z"


def _dot(x: float, y: float, r: float) -> str:
    """Wound anticlockwise, so that it makes a hole in a clockwise outline."""
    return f"M{x - r:g} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


ICON_LINE = 2.2
ICONS = {
    Kind.BALLER: Icon(_dot(0, 0, 6.5)),
    Kind.BOMBER: Icon(_star(12, 11, 6)),
    Kind.SWORDMAN: Icon(
        "M-9-9l4 .8L5.6 3.4 3.4 5.6-8.2-5ZM9-9l-.8 4L-3.4 5.6-5.6 3.4 5-8.2Z",
        "M2 7l5-5M5 5l3 3M-2 7l-5-5M-5 5l-3 3",
    ),
    Kind.ROCKETEER: Icon(
        "M8.5-8.5Q8.5-1 3.5 3L3 7.5 0 10.5-1 5.5-5.5 1-10.5 0-7.5-3-3-3.5"
        "Q1-8.5 8.5-8.5ZM-5.8 3.4-3.4 5.8Q-5 8.5-8.5 8.5Q-8.5 5-5.8 3.4Z" + _dot(3, -3, 1.9)
    ),
    Kind.COLOR_FIGHTER: Icon(
        "M0-9.5C6-9.5 10-5.5 10-1 10 3 7 4 4.5 3.6 1.5 3.2 1.5 5 2.4 6.5"
        " 3.3 8.5 2 9.5 0 9.5-6 9.5-10 5-10 0S-6-9.5 0-9.5Z"
        + "".join(_dot(x, y, 1.8) for x, y in ((-5.5, 2), (-4.5, -3.5), (0.5, -5.5), (5.5, -2.5)))
    ),
    Kind.SLINGSHOOTTER: Icon(stroke="M-9 1C-6.5-8-2.5-7 0 0S6.5 8 9-1"),
}


@cache
def token(kind: Kind, side: Side) -> Sprite:
    """A unit. Its beak points at the other side, so colour is not the only way to tell them."""
    sprite, icon, color = Sprite(TOKEN_SIZE, TOKEN_SIZE), ICONS[kind], COLORS[kind]
    sprite.circle(0, 2.5, RADIUS + 2, fill=INK, alpha=0.13)
    with sprite.moved(facing=1 if side is Side.BLUE else -1):
        sprite.polygon([(18, -7), (25.5, 0), (18, 7)], fill=TEAM[side])
        sprite.circle(0, 0, RADIUS, fill=TEAM[side], stroke=color, line=4)
        sprite.circle(0, 0, RADIUS - 2.4, stroke=WHITE, line=1)
        sprite.path(icon.fill, fill=WHITE)
        sprite.path(icon.stroke, stroke=WHITE, line=ICON_LINE)
    return sprite


@cache
def slot(side: Side) -> Sprite:
    """Marks a free row while a unit is selected."""
    sprite = Sprite(36, 36)
    sprite.circle(0, 0, 15, fill=WHITE, stroke=TEAM[side], line=1.2, alpha=0.45)
    sprite.path("M-5 0H5M0-5V5", stroke=TEAM[side], line=2, alpha=0.6)
    return sprite


@lru_cache(maxsize=2)
def ground(width: float, height: float) -> Sprite:
    """The two halves and their grid, in CSS pixels."""
    sprite = Sprite(width + 2 * OVERSCAN, height + 2 * OVERSCAN)
    right, bottom = sprite.width / 2, sprite.height / 2
    sprite.rect(-right, -bottom, sprite.width, sprite.height, fill=GROUND[Side.BLUE])
    sprite.rect(0, -bottom, right, sprite.height, fill=GROUND[Side.RED])
    lines = [f"M{width * (n / COLUMNS - 0.5)} {-bottom}V{bottom}" for n in range(1, COLUMNS)]
    lines += [f"M{-right} {height * (n / ROWS - 0.5)}H{right}" for n in range(1, ROWS)]
    sprite.path("".join(lines), stroke="#64748b", alpha=0.16)
    sprite.path(f"M0 {-bottom}V{bottom}", stroke="#64748b", line=2, alpha=0.4)
    return sprite


@cache
def sparkle() -> Sprite:
    sprite = Sprite(18, 18)
    sprite.path(_star(4, 8, 3), fill=YELLOW, stroke="#ca8a04", line=0.8)
    return sprite


@cache
def rocket() -> Sprite:
    """Flies to the right, with its ball at the centre."""
    sprite = Sprite(76, 18)
    trail = Gradient(("#fb923c00", FLAME, "#f97316"), (-38, 0), (0, 0))
    sprite.path("M0-6.5Q-14-6-38 0Q-14 6 0 6.5Z", fill=trail)
    sprite.path("M0-3.5L-19 0L0 3.5Z", fill="#fde68a")
    sprite.circle(0, 0, 7, fill=COLORS[Kind.ROCKETEER])
    sprite.circle(2, -2, 2, fill=WHITE, alpha=0.6)
    return sprite


@cache
def slash() -> Sprite:
    """A sword's sweep to the right of its bearer, who is at the centre."""
    sprite = Sprite(108, 76)
    sprite.path(
        "M22-35A37 37 0 0 1 22 35A90 90 0 0 0 22-35Z", fill="#cbd5e1", stroke="#475569", line=2
    )
    return sprite


@cache
def splat() -> Sprite:
    sprite = Sprite(76, 76)
    sprite.circle(0, 0, 22, fill=PAINTS[0])
    for n in range(9):
        reach, size = 21 + n * 5 % 12, 7 - n * 5 % 12 / 3
        sprite.circle(cos(n * 0.7) * reach, sin(n * 0.7) * reach, size, fill=PAINTS[n % 3])
    return sprite


@cache
def fireball(kind: Kind, radius: int) -> Sprite:
    """As wide as the blast's true reach."""
    sprite = Sprite(2 * radius + 6, 2 * radius + 6)
    sprite.circle(0, 0, radius, fill=COLORS[kind], alpha=0.2)
    sprite.circle(0, 0, radius, stroke=COLORS[kind], line=4)
    sprite.path(_star(11, radius * 0.9, radius * 0.58), fill=FLAME)
    sprite.path(_star(9, radius * 0.62, radius * 0.4), fill=YELLOW)
    sprite.circle(0, 0, radius * 0.27, fill="#fffbeb")
    return sprite


@cache
def scorch() -> Sprite:
    sprite = Sprite(72, 72)
    sprite.path(_star(9, 34, 22), fill=INK, alpha=0.07)
    sprite.circle(0, 0, 16, fill=INK, alpha=0.07)
    return sprite


@cache
def ripple(side: Side) -> Sprite:
    sprite = Sprite(76, 76)
    sprite.circle(0, 0, 35, stroke=TEAM[side], line=3)
    return sprite
