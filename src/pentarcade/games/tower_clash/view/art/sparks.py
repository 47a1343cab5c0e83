"""Small things that come and go: shots, puffs and flashes."""

from functools import cache
from math import cos, sin, tau

from pentarcade import Gradient, Sprite

from .paint import TEAMS, limb, star

HEALTH = ("#52f065", "#ff4a45")  # by side


@cache
def shot(side: int, spore: bool) -> Sprite:
    color = ("#e4ff5e", "#e08bff")[side] if spore else TEAMS[side].main
    art = Sprite(24, 24)
    art.circle(0, 0, 11, fill=Gradient((color, color + "00"), (0, 0), (11, 0), radial=True))
    art.circle(0, 0, 3.2 if spore else 4, fill="#fff", stroke=color, line=1.8)
    return art


@cache
def puff(color: str) -> Sprite:
    """A ring of cloud on the ground."""
    art = Sprite(64, 44)
    for n in range(10):
        x, y = cos(n / 10 * tau) * 22, sin(n / 10 * tau) * 12
        art.circle(x, y, 6.5 + n % 3, fill=color)
    return art


@cache
def smoke() -> Sprite:
    art = Sprite(60, 52)
    for x, y, radius in ((-14, 6, 14), (14, 7, 14), (0, -8, 16), (0, 10, 14)):
        shade = Gradient(("#f1ebe0", "#a39a94"), (x, y - radius), (x, y + radius))
        art.circle(x, y, radius, fill=shade)
    return art


@cache
def impact() -> Sprite:
    art = Sprite(22, 22)
    art.polygon(star(6, 10, 3.6), fill="#fff", stroke="#ffd54a", line=1.2)
    return art


@cache
def blaze(radius: float) -> Sprite:
    """Fire that covers a splash."""
    art = Sprite(radius * 2 + 4, radius * 2 + 4)
    heat = Gradient(("#fffbd0", "#ffc02ee0", "#ff5a1f90"), (0, 0), (radius, 0), radial=True)
    art.polygon(star(11, radius, radius * 0.72), fill=heat)
    return art


@cache
def shockwave() -> Sprite:
    art = Sprite(220, 130)
    art.ellipse(0, 0, 98, 54, stroke="#fffbd0", line=5, glow=8)
    return art


@cache
def ripples() -> Sprite:
    art = Sprite(44, 28)
    art.path("M-20-9q4-2.5 8 0t8 0M4 11q4-2.5 8 0t8 0", stroke="#d9f4ff", line=1.4)
    return art


@cache
def marker(*, legal: bool) -> Sprite:
    """Marks the aim: a reticle, or a cross."""
    art = Sprite(68, 44)
    if legal:
        outline = "M-25 0A25 14 0 1 0 25 0A25 14 0 1 0-25 0M-31 0h10M31 0h-10M0-19v8M0 19v-8"
        limb(art, outline, "#fff", 2)
    else:
        limb(art, "M-10-10L10 10M10-10L-10 10", HEALTH[1], 5)
    return art
