"""Small pictures for the page's buttons."""

from functools import cache

from pentarcade import Sprite

from ...rules.units import Kind, Side
from .colors import FLAME, GROUND, YELLOW
from .outlines import star
from .poses import Pose
from .tokens import paint_token


@cache
def clash() -> Sprite:
    sprite = Sprite(168, 70)
    sprite.path(star(9, 22, 13), fill=FLAME)
    sprite.path(star(9, 14, 8), fill=YELLOW)
    with sprite.moved(-48, 2):
        paint_token(sprite, Kind.SWORDMAN, Side.BLUE, pose=Pose.STRIKE)
    with sprite.moved(48, 2):
        paint_token(sprite, Kind.ROCKETEER, Side.RED, pose=Pose.WIND_UP)
    return sprite


@cache
def veteran() -> Sprite:
    sprite = Sprite(76, 76)
    sprite.rect(-38, -38, 76, 76, fill=GROUND[Side.BLUE])
    sprite.path(star(12, 38, 29), fill=YELLOW)
    paint_token(sprite, Kind.SWORDMAN, Side.BLUE, rank=3)
    return sprite
