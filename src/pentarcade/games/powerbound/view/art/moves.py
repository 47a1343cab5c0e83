"""Strikes and specials, facing right, about the middle of the fighter who makes them."""

from functools import cache
from math import cos, sin, tau

from pentarcade import Shape, Sprite

from ...rules import POWERS
from .costumes import COLORS, COSTUMES, PALE

_FIVE_POINTS = [(tau * n / 10, 7 if n % 2 else 16) for n in range(10)]
STAR = Shape([(radius * sin(angle), -radius * cos(angle)) for angle, radius in _FIVE_POINTS])
POINTER = Shape([(-6, -4), (6, -4), (0, 4)])


@cache
def strike(power: str) -> Sprite:
    reach, half = POWERS[power].reach, POWERS[power].height * 0.3
    sprite = Sprite(2 * reach + 40, 100)
    sprite.rect(19, -half, reach - 21, 2 * half, 3, fill=PALE, alpha=0.9, glow=10)
    with sprite.moved(reach - 4, 0):
        sprite.path(COSTUMES[power].flourish, stroke=COLORS[power], line=4, glow=6)
    return sprite


@cache
def special(kind: str) -> Sprite:
    costume = COSTUMES[kind]
    sprite = Sprite(*costume.size)
    if costume.special:
        costume.special(sprite, costume.color)
    return sprite


@cache
def snare(color: str) -> Sprite:
    """Shards about the feet of someone slowed."""
    sprite = Sprite(76, 60)
    shards = "M-26 0l2-20l8 10l5-14l7 14l6-10l6 10l7-15l3 15l7-9L26 0Z"
    sprite.path(shards, fill=color, stroke="#0b1026", line=1.5, glow=6)
    return sprite


@cache
def flare(color: str) -> Sprite:
    """A life going out: light that shoots to the right from the sprite's middle."""
    sprite = Sprite(300, 110)
    for angle, length, tint in (
        (-0.3, 95, color),
        (0.3, 95, color),
        (0, 145, color),
        (0, 90, PALE),
    ):
        with sprite.moved(angle=angle):
            sprite.path(f"M-14 0L14 {-length / 8}L{length} 0L14 {length / 8}Z", fill=tint, glow=5)
    return sprite
