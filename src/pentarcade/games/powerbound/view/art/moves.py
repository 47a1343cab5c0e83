"""Strikes and specials, facing right, about the middle of the fighter who makes them."""

from functools import cache

from pentarcade import Gradient, Shape, Sprite

from ...rules import POWERS
from .costumes import COLORS, COSTUMES, PALE
from .paint import star

STAR = Shape(star(5, 16, 7))
IMPACT = Shape(star(8, 22, 8))
RIPPLE = Shape([(-40, 0), (-20, -2), (20, -2), (40, 0), (20, 2), (-20, 2)])


@cache
def strike(power: str) -> Sprite:
    """The fighter's middle is at the sprite's left edge."""
    reach, half = POWERS[power].reach, POWERS[power].height * 0.3
    sprite = Sprite(reach + 16, 90)
    with sprite.moved(-sprite.width / 2, 0):
        fill = Gradient((PALE + "50", PALE, PALE), (19, 0), (reach, 0))
        sprite.rect(19, -half, reach - 19, 2 * half, 3, fill=fill, glow=8, glow_color=COLORS[power])
        with sprite.moved(reach - 2, 0):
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
