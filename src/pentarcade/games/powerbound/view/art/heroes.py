"""The fighters, and what surrounds them."""

from functools import cache
from typing import Literal

from pentarcade import Gradient, Sprite

from ...rules.arena import BODY_HEIGHT, BODY_WIDTH
from .costumes import COLORS, COSTUMES

INK = "#0b1026"
SIDE_COLORS = ("#4fdcff", "#ff6f9f")
SHIELD_BLUE = "#b5e6ff"

Look = Literal["ready", "blink", "fierce", "hurt", "flash", "cheer"]
SQUASH_STEP = 0.1  # of the body's width and height


def paint_body(sprite: Sprite, hero: str, look: Look, squash: int = 0) -> None:
    """A fighter facing right, about the chest. Squashed or stretched, the feet stay put."""
    color = "#ffffff" if look == "flash" else COLORS[hero]
    width, height = (
        BODY_WIDTH * (1 + SQUASH_STEP * squash),
        BODY_HEIGHT * (1 - SQUASH_STEP * squash),
    )
    feet, half = BODY_HEIGHT / 2, width / 2
    head = BODY_HEIGHT - height  # how far the head has sunk
    with sprite.moved(0, head):
        sprite.path(COSTUMES[hero].crest, fill=color, glow=6)
        for side in (-1, 1) if look == "cheer" else ():
            sprite.path(f"M{side * half} 2q{side * 12}-4 {side * 14}-26", stroke=color, line=6)
            sprite.circle(side * (half + 14), -28, 6, fill=color, glow=6)
    sprite.rect(-half, feet - height, width, height, 5, fill=color, glow=14)
    sprite.path(f"M{-half} 14H{half}V22q0 5-5 5H{5 - half}q-5 0-5-5Z", fill=INK, alpha=0.2)
    with sprite.moved(0, head * 0.75):
        _paint_face(sprite, look)


def _paint_face(sprite: Sprite, look: Look) -> None:
    for x in (-9, 5):
        if look == "blink":
            sprite.path(f"M{x} -9h10", stroke=INK, line=2.5)
            continue
        sprite.rect(x, -17, 10, 12, 3, fill="#fff", stroke=INK, line=1.4)
        if look in ("hurt", "flash"):
            sprite.path(f"M{x + 3} -13l4 4m0-4l-4 4", stroke=INK, line=1.8)
        elif look == "cheer":
            sprite.path(f"M{x + 2.2} -9.5l2.8-3.5l2.8 3.5", stroke=INK, line=2)
        else:
            sprite.rect(x + 4.5, -13.5, 4, 6, 1.5, fill=INK)
    if look == "fierce":
        sprite.path("M-11-21L2-16M4-16L17-21", stroke=INK, line=3)
    if look == "cheer":
        sprite.path("M-6 0h18a9 11 0 0 1-18 0Z", fill=INK)
    else:
        sprite.rect(-4, 2, 15, 4 if look in ("ready", "blink") else 8, 2, fill=INK)


@cache
def body(hero: str, look: Look, squash: int = 0) -> Sprite:
    sprite = Sprite(100 if look == "cheer" else 80, 136)
    paint_body(sprite, hero, look, squash)
    return sprite


@cache
def portrait(hero: str, look: Look = "ready") -> Sprite:
    """For a menu."""
    sprite = Sprite(64, 92)
    with sprite.moved(0, 10):
        paint_body(sprite, hero, look)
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
