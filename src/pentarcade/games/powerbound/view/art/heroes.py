"""The fighters, and what surrounds them."""

from functools import cache
from typing import Literal

from pentarcade import Gradient, Sprite

from ...rules.arena import BODY_HEIGHT, BODY_WIDTH
from .costumes import COLORS, COSTUMES

INK = "#0b1026"
SIDE_COLORS = ("#4fdcff", "#ff6f9f")
SHIELD_BLUE = "#b5e6ff"

Look = Literal["ready", "fierce", "hurt", "flash"]


@cache
def body(hero: str, look: Look) -> Sprite:
    """A fighter facing right."""
    color = "#ffffff" if look == "flash" else COLORS[hero]
    sprite = Sprite(76, 116)
    left, top = -BODY_WIDTH / 2, -BODY_HEIGHT / 2
    sprite.path(COSTUMES[hero].crest, fill=color, glow=6)
    sprite.rect(left, top, BODY_WIDTH, BODY_HEIGHT, 5, fill=color, glow=14)
    sprite.path("M-19 14H19V22Q19 27 14 27H-14Q-19 27-19 22Z", fill=INK, alpha=0.2)
    for x in (-9, 5):
        sprite.rect(x, -17, 10, 12, 3, fill="#fff", stroke=INK, line=1.4)
        if look in ("hurt", "flash"):
            sprite.path(f"M{x + 3} -13l4 4m0-4l-4 4", stroke=INK, line=1.8)
        else:
            sprite.rect(x + 4.5, -13.5, 4, 6, 1.5, fill=INK)
    if look == "fierce":
        sprite.path("M-11-21L2-16M4-16L17-21", stroke=INK, line=3)
    sprite.rect(-4, 2, 15, 4 if look == "ready" else 8, 2, fill=INK)
    return sprite


@cache
def aura(color: str) -> Sprite:
    sprite = Sprite(150, 150)
    light = Gradient((color + "00", color + "30", color + "a0"), (0, 0), (56, 0), radial=True)
    sprite.circle(0, 0, 56, fill=light)
    sprite.circle(0, 0, 56, stroke="#fff", line=3, glow=14, glow_color=color)
    return sprite


@cache
def shield() -> Sprite:
    """A bubble, thickest on the side that faces the opponent."""
    sprite = Sprite(124, 124)
    sprite.circle(0, 0, 44, fill=SHIELD_BLUE + "26", stroke=SHIELD_BLUE + "70", line=1.5)
    sprite.path("M14-43A45 45 0 0 1 14 43A62 62 0 0 0 14-43Z", fill=SHIELD_BLUE, glow=12)
    return sprite
