"""Shots, explosions, and the marks that they leave on the ground."""

from functools import cache
from math import cos, sin

from pentarcade import Gradient, Sprite

from ...rules.units import Side
from .colors import FLAME, INK, PAINTS, TEAM, WHITE, YELLOW
from .outlines import cloud, dot, star


@cache
def sparkle() -> Sprite:
    sprite = Sprite(18, 18)
    sprite.path(star(4, 8, 3), fill=YELLOW, stroke="#ca8a04", line=0.8)
    return sprite


@cache
def rocket(color: str) -> Sprite:
    """Flies to the right, with its ball at the centre."""
    sprite = Sprite(116, 24)
    for n in range(4):
        sprite.path(dot(-26 - 9 * n, (-1) ** n * 2, 6 - n), fill="#94a3b8", alpha=0.45 - n / 11)
    trail = Gradient(("#fb923c00", FLAME, "#f97316"), (-44, 0), (0, 0))
    sprite.path("M0-7Q-16-8-44 0Q-16 8 0 7Z", fill=trail)
    sprite.path("M0-4L-23 0L0 4Z", fill="#fef3c7")
    sprite.path("M0-6-11-10-7 0-11 10 0 6Z", fill=WHITE, stroke=INK, line=1.2)
    sprite.circle(0, 0, 7.5, fill=color, stroke=INK, line=1.2)
    sprite.circle(2, -2, 2.2, fill=WHITE, alpha=0.8)
    return sprite


@cache
def pellet(color: str, radius: float) -> Sprite:
    """Flies to the right, with a streak behind it."""
    sprite = Sprite(52, 2 * radius + 3)
    sprite.path(f"M0 {-radius}L-26 0 0 {radius}Z", fill=color, alpha=0.35)
    sprite.circle(0, 0, radius + 0.5, fill=color, stroke=WHITE)
    return sprite


@cache
def slash(side: Side) -> Sprite:
    """A sword's sweep to the right of its bearer, who is at the centre."""
    sprite = Sprite(132, 84)
    sprite.path(
        "M22-39C72-34 72 30 30 39 56 20 54-22 22-39Z", fill=WHITE, stroke=TEAM[side], line=2
    )
    return sprite


@cache
def impact() -> Sprite:
    sprite = Sprite(44, 44)
    sprite.path(star(7, 19, 8), fill=YELLOW, stroke=FLAME, line=1.6)
    sprite.path(star(7, 10, 5), fill=WHITE)
    return sprite


@cache
def puff() -> Sprite:
    sprite = Sprite(44, 44)
    sprite.path(cloud(7, 18), fill=WHITE, stroke="#b6c2d4", line=1.5)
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
    """An explosion, drawn exactly as wide as the area that it damages."""
    sprite = Sprite(2 * radius + 6, 2 * radius + 6)
    sprite.circle(0, 0, radius, fill=YELLOW, alpha=0.2)
    sprite.circle(0, 0, radius, stroke=color, line=2.5)
    sprite.path(star(9, radius * 1.03, radius * 0.4), fill=YELLOW)
    for turn, (share, fill) in enumerate(((0.74, "#f9622a"), (0.58, FLAME), (0.42, "#fde047"))):
        with sprite.moved(angle=turn):
            sprite.path(cloud(9 - turn, radius * share), fill=fill)
    sprite.path(star(6, radius * 0.3, radius * 0.14), fill=WHITE)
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
def gleam() -> Sprite:
    """Bursts behind a unit that has gained a rank."""
    sprite = Sprite(100, 100)
    sprite.path(star(12, 48, 27), fill=YELLOW, alpha=0.8)
    return sprite
