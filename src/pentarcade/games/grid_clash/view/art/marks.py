"""The ground, and what flies over it and is left on it."""

from functools import cache, lru_cache
from math import cos, sin

from pentarcade import Box, Gradient, Sprite

from ...rules.arena import COLUMNS, ROWS
from ...rules.units import Side
from .colors import FLAME, GROUND, INK, PAINTS, TEAM, WHITE, YELLOW
from .tokens import star

FUSE_FRAMES = 3
OVERSCAN = 16  # pixels of ground beyond the canvas, for a shake to show


@lru_cache(maxsize=2)
def ground(canvas: Box, rows: Box) -> Sprite:
    """The two halves and their grid, in CSS pixels."""
    sprite = Sprite(canvas.width + 2 * OVERSCAN, canvas.height + 2 * OVERSCAN)
    right, bottom, top = sprite.width / 2, sprite.height / 2, rows.y - canvas.height / 2
    sprite.rect(-right, -bottom, sprite.width, sprite.height, fill=GROUND[Side.BLUE])
    sprite.rect(0, -bottom, right, sprite.height, fill=GROUND[Side.RED])
    lines = [f"M{rows.width * (n / COLUMNS - 0.5)} {top}V{bottom}" for n in range(1, COLUMNS)]
    lines += [f"M{-right} {top + rows.height * n / ROWS}H{right}" for n in range(ROWS)]
    sprite.path("".join(lines), stroke="#64748b", alpha=0.16)
    sprite.path(f"M0 {-bottom}V{bottom}", stroke="#64748b", line=2, alpha=0.4)
    return sprite


@cache
def sparkle() -> Sprite:
    sprite = Sprite(18, 18)
    sprite.path(star(4, 8, 3), fill=YELLOW, stroke="#ca8a04", line=0.8)
    return sprite


@cache
def rocket(color: str) -> Sprite:
    """Flies to the right, with its ball at the centre."""
    sprite = Sprite(76, 18)
    trail = Gradient(("#fb923c00", FLAME, "#f97316"), (-38, 0), (0, 0))
    sprite.path("M0-6.5Q-14-6-38 0Q-14 6 0 6.5Z", fill=trail)
    sprite.path("M0-3.5L-19 0L0 3.5Z", fill="#fde68a")
    sprite.circle(0, 0, 7, fill=color)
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
def fireball(color: str, radius: int) -> Sprite:
    """As wide as the blast's true reach."""
    sprite = Sprite(2 * radius + 6, 2 * radius + 6)
    sprite.circle(0, 0, radius, fill=color, alpha=0.2)
    sprite.circle(0, 0, radius, stroke=color, line=4)
    sprite.path(star(11, radius * 0.9, radius * 0.58), fill=FLAME)
    sprite.path(star(9, radius * 0.62, radius * 0.4), fill=YELLOW)
    sprite.circle(0, 0, radius * 0.27, fill="#fffbeb")
    return sprite


@cache
def scorch() -> Sprite:
    sprite = Sprite(72, 72)
    sprite.path(star(9, 34, 22), fill=INK, alpha=0.07)
    sprite.circle(0, 0, 16, fill=INK, alpha=0.07)
    return sprite


@cache
def ripple(side: Side) -> Sprite:
    sprite = Sprite(76, 76)
    sprite.circle(0, 0, 35, stroke=TEAM[side], line=3)
    return sprite


@cache
def shadow() -> Sprite:
    sprite = Sprite(36, 12)
    sprite.ellipse(0, 0, 16, 5, fill=INK, alpha=0.14)
    return sprite


@cache
def fuse(flicker: int) -> Sprite:
    """Burns at the centre, and leads down to the right."""
    sprite = Sprite(24, 24)
    sprite.path("M0 0Q4-1 6 4", stroke=INK, line=2)
    with sprite.moved(angle=flicker * 0.45, scale=1 - 0.15 * flicker):
        sprite.path(star(6, 7, 2.6), fill=FLAME)
        sprite.path(star(6, 4, 1.8), fill=YELLOW)
    for n in range(3):
        angle = 2.6 + n + flicker * 0.35
        sprite.circle(cos(angle) * (8 + flicker), sin(angle) * (8 + flicker), 0.9, fill=FLAME)
    return sprite


@cache
def gleam() -> Sprite:
    """Bursts behind a unit that has gained a rank."""
    sprite = Sprite(100, 100)
    sprite.path(star(12, 48, 27), fill=YELLOW, alpha=0.8)
    return sprite
