"""The fighters. Each has a crest, so that colour is not all that tells them apart."""

from functools import cache
from typing import Literal

from pentarcade import Gradient, Sprite

from ..rules import Hero
from ..rules.arena import BODY_HEIGHT, BODY_WIDTH

INK = "#0b1026"
SIDE_COLORS = ("#4fdcff", "#ff6f9f")
SHIELD_BLUE = "#b5e6ff"

COLORS = {
    Hero.VOLT: "#ffdd2e",
    Hero.EMBER: "#ff7040",
    Hero.TERRA: "#cf9c62",
    Hero.NOVA: "#b78bff",
    Hero.BRAMBLE: "#6edc52",
    Hero.FROST: "#8fe0ff",
    Hero.AERO: "#36e8bd",
    Hero.PULSE: "#6c9bff",
    Hero.MIMIC: "#ff86dc",
    Hero.LUMEN: "#fff0c2",
}
# SVG paths about the body's centre, shared with the menus. The head's top is at y = -27.
CRESTS = {
    Hero.VOLT: "M6-49L-10-33H-2L-6-25L12-39H3Z",
    Hero.EMBER: "M-13-26Q-18-36-9-42Q-8-36-4-36Q-5-44 4-49Q3-41 9-38Q12-39 12-42Q19-33 13-26Z",
    Hero.TERRA: "M-17-26V-35H-9V-30H-5V-39H5V-30H9V-35H17V-26ZM-24-4H-18V12H-24ZM18-4H24V12H18Z",
    Hero.NOVA: "M0-50L3-42L11-42L5-37L7-29L0-34L-7-29L-5-37L-11-42L-3-42Z",
    Hero.BRAMBLE: "M0-26Q-18-27-16-43Q-2-42 0-29Q3-46 18-45Q19-28 0-26ZM-19-8L-26-2L-19 2Z",
    Hero.FROST: "M-16-26L-13-40L-7-31L0-49L7-31L13-40L16-26Z",
    Hero.AERO: "M12-26Q8-44-22-44Q-14-39-11-36L-24-35Q-16-31-14-26Z",
    Hero.PULSE: "M-25-2V-20Q-24-39 0-39Q24-39 25-20V-2H18V-22Q16-33 0-33Q-16-33-18-22V-2Z",
    Hero.MIMIC: "M-16-26Q-14-36-24-41Q-6-45 0-31Q6-45 24-41Q14-36 16-26Z",
    Hero.LUMEN: "M-16-38A16 7 0 1 1 16-38A16 7 0 1 1-16-38ZM-10-38A10 3 0 1 0 10-38"
    "A10 3 0 1 0-10-38Z",
}

Look = Literal["ready", "fierce", "hurt", "flash"]


@cache
def body(hero: Hero, look: Look) -> Sprite:
    """A fighter facing right."""
    color = "#ffffff" if look == "flash" else COLORS[hero]
    sprite = Sprite(76, 116)
    left, top = -BODY_WIDTH / 2, -BODY_HEIGHT / 2
    sprite.path(CRESTS[hero], fill=color, glow=6)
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
