"""The face of the tower that stocks is fought on: one bay, repeated across it."""

from functools import cache

from pentarcade import Sprite

from ...rules import Stage
from .stages import THEMES

BAY, STOREY, STOREYS = 80, 70, 6
# One storey of one bay, about its middle.
MOTIFS = {
    Stage.SKYLINE: "M-26-18h20v34h-20zM6-18h20v34H6z",
    Stage.MAGMA: "M-26-18h52v7h-52zM-26-4h52v7h-52zM-26 10h52v7h-52z",
    Stage.CRYSTAL: "M-14-28L2-6L-14 24L-30-6ZM20-8L30 6L20 26L10 6Z",
    Stage.JUNGLE: "M-37-30h46v28h-46zM15-30h22v28H15zM-37 4h22v28h-22zM-9 4h46v28H-9z",
    Stage.MOON: "M-20 28V-8a20 20 0 0 1 40 0V28Z",
}


@cache
def bay(stage: Stage) -> Sprite:
    """Its top is the ground. The storeys fade as they go down."""
    sprite = Sprite(BAY, STOREY * (STOREYS + 1))
    for n in range(STOREYS):
        with sprite.moved(0, STOREY * (n + 1) - sprite.height / 2):
            sprite.path(MOTIFS[stage], fill=THEMES[stage].neon, alpha=0.24 * (1 - n / STOREYS))
    return sprite
