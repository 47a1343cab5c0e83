"""Small pictures for the page's buttons."""

from functools import cache

from pentarcade import Sprite

from ...rules.units import Kind, Side
from .colors import FLAME, GROUND, YELLOW
from .tokens import paint_token, star


@cache
def clash() -> Sprite:
    sprite = Sprite(120, 50)
    sprite.path(star(9, 22, 13), fill=FLAME)
    sprite.path(star(9, 14, 8), fill=YELLOW)
    with sprite.moved(-35, 1, angle=-0.15):
        paint_token(sprite, Kind.SWORDMAN, Side.BLUE)
    with sprite.moved(35, 1, angle=0.15):
        paint_token(sprite, Kind.ROCKETEER, Side.RED)
    return sprite


@cache
def veteran() -> Sprite:
    sprite = Sprite(60, 60)
    sprite.rect(-30, -30, 60, 60, fill=GROUND[Side.BLUE])
    sprite.path(star(12, 30, 22), fill=YELLOW)
    paint_token(sprite, Kind.SWORDMAN, Side.BLUE, rank=3)
    return sprite
