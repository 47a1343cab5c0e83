"""Strikes and specials, facing right, about the middle of the fighter who makes them."""

from functools import cache
from math import cos, sin, tau

from pentarcade import Gradient, Shape, Sprite

from ..rules import POWERS, Hero, specials
from .heroes import COLORS

PALE = "#fff8e6"
SPECTRUM = ("#ff6b81", "#ffb14a", "#fff06b", "#6bf0a0", "#6bc8ff", "#c08bff")
_FIVE_POINTS = [(tau * n / 10, 7 if n % 2 else 16) for n in range(10)]
STAR = Shape([(radius * sin(angle), -radius * cos(angle)) for angle, radius in _FIVE_POINTS])
POINTER = Shape([(-6, -4), (6, -4), (0, 4)])

# What each power adds to the pale rectangle, drawn from the rectangle's far end.
_FLOURISHES = {
    Hero.VOLT: "M-44 2l12-9l6 12l12-11l5 9l11-5",
    Hero.EMBER: "M-34 14Q4 12-2-36M-10-26l8-12l8 13",
    Hero.TERRA: "M-20-12h18v24h-18zM-20-4h10M-20 4h10",
    Hero.NOVA: "M-10-16V16M-26 0H6M-17-7l14 14M-3-7l-14 14",
    Hero.BRAMBLE: "M-46 0H2M-36 0l6-10M-24 0l6 10M-12 0l6-10",
    Hero.FROST: "M-30 0l16-11L4 0l-18 11zM-46 0h16",
    Hero.AERO: "M-22-26Q20 0-22 26Q0 0-22-26",
    Hero.PULSE: "M-26-10q8 10 0 20M-14-17q12 17 0 34M-2-24q16 24 0 48",
    Hero.LUMEN: "M-60 0H4M-12-7L4 0l-16 7",
}


@cache
def strike(power: Hero) -> Sprite:
    reach, half = POWERS[power].reach, POWERS[power].height * 0.3
    sprite = Sprite(2 * reach + 40, 100)
    sprite.rect(19, -half, reach - 21, 2 * half, 3, fill=PALE, alpha=0.9, glow=10)
    with sprite.moved(reach - 4, 0):
        sprite.path(_FLOURISHES[power], stroke=COLORS[power], line=4, glow=6)
    return sprite


def _burst(sprite: Sprite, color: str) -> None:
    for facing in (1, -1):
        for angle in (-0.45, -0.05, 0.15):
            with sprite.moved(angle=angle * facing, facing=1 if facing > 0 else -1):
                bolt = "M22 0l30-12l8 20l32-20l8 18l42-10"
                sprite.path(bolt, stroke=color, line=7, glow=14)
                sprite.path(bolt, stroke="#fff", line=2.5)


def _wave(sprite: Sprite, color: str) -> None:
    flame = "M-46 27Q-30 10-34-8Q-18-2-14 4Q-18-24 2-46Q0-24 16-18Q38-2 30 27Z"
    with sprite.moved(0, -5, scale=1.2):
        sprite.path(flame, fill=Gradient(("#ffb13d", color), (0, -40), (0, 27)), glow=16)
        sprite.path("M-14 27Q-14 6 4-12Q6 2 16 8Q22 16 18 27Z", fill="#fff0b0")


def _boulder(sprite: Sprite, color: str) -> None:
    sprite.path("M-30-10L-14-30L14-29L32-6L24 23L-4 32L-27 18Z", fill=color, glow=10)
    sprite.path("M32-6L24 23L-4 32L-27 18L2 12Z", fill="#8a6238")
    sprite.path("M-14-30L-6-8L2 12M-6-8L14-14", stroke="#6b4a28", line=2.5)


def _stars(sprite: Sprite, color: str) -> None:
    for x, y, size in ((-38, -44, 0.8), (0, 6, 1.3), (38, -24, 0.9)):
        tail = Gradient((color, color + "00"), (0, y), (0, y - 90))
        sprite.path(f"M{x - 8} {y}l8-90l8 90Z", fill=tail)
        with sprite.moved(x, y, scale=size):
            star = "M0-18L5-5L18 0L5 5L0 18L-5 5L-18 0L-5-5Z"
            sprite.path(star, fill="#fff", glow=14, glow_color=color)


def _lash(sprite: Sprite, color: str) -> None:
    span = (specials.LASH_REACH - 30) / 4
    waves = f"M18 0q{span / 2} -26 {span} 0" + f"t{span} 0" * 3
    sprite.path(waves + "q16 14 12-6q-3-12-14-12", stroke=color, line=7, glow=10)
    for n in range(4):
        side = 1 if n % 2 else -1
        sprite.path(
            f"M{11 + span * (n + 0.5)} {13 * side}l7 {15 * side}l7 {-15 * side}Z", fill=PALE
        )


def _beam(sprite: Sprite, color: str) -> None:
    end = specials.BEAM_REACH - 6
    sprite.path(f"M20-8L50-26H{end - 22}L{end} 0l-22 26H50L20 8Z", fill=color, alpha=0.7, glow=16)
    sprite.rect(20, -5, end - 34, 10, 5, fill="#fff")
    for x in range(64, end - 30, 36):
        sprite.path(f"M{x} -25l16-14l-2 14zM{x + 14} 25l16 12l-2-12z", fill="#e3f8ff")


def _cyclone(sprite: Sprite, color: str) -> None:
    for n in range(6):
        tint = "#eafff9" if n % 2 else color
        sprite.ellipse(4 * (-1) ** n, 20 - n * 17, 9 + n * 6, 4 + n, stroke=tint, line=4, glow=8)


def _ring(sprite: Sprite, color: str) -> None:
    for inset, stroke, line in ((8, color, 9), (8, "#fff", 2.5), (30, color, 3)):
        radius = specials.RING_RADIUS - inset
        sprite.ellipse(
            0, 0, radius, radius * specials.RING_SQUASH, stroke=stroke, line=line, glow=9
        )


def _ray(sprite: Sprite, color: str) -> None:
    reach = specials.RAY_REACH
    top = -20 - reach * specials.RAY_SLOPE
    band = (16 - top) / len(SPECTRUM)
    for n, tint in enumerate(SPECTRUM):
        y = top + n * band
        sprite.polygon([(16, 0), (reach, y), (reach, y + band)], fill=tint, alpha=0.85, glow=8)
    sprite.circle(20, 0, 9, fill=color, glow=14)


_SPECIALS = {
    Hero.VOLT: (_burst, 330, 190),
    Hero.EMBER: (_wave, 150, 160),
    Hero.TERRA: (_boulder, 90, 90),
    Hero.NOVA: (_stars, 140, 280),
    Hero.BRAMBLE: (_lash, 440, 80),
    Hero.FROST: (_beam, 470, 90),
    Hero.AERO: (_cyclone, 110, 170),
    Hero.PULSE: (_ring, 250, 190),
    Hero.LUMEN: (_ray, 330, 240),
}


@cache
def special(kind: Hero) -> Sprite:
    paint, width, height = _SPECIALS[kind]
    sprite = Sprite(width, height)
    paint(sprite, COLORS[kind])
    return sprite


@cache
def snare(color: str) -> Sprite:
    """Shards about the feet of someone slowed."""
    sprite = Sprite(76, 60)
    shards = "M-26 0l2-20l8 10l5-14l7 14l6-10l6 10l7-15l3 15l7-9L26 0Z"
    sprite.path(shards, fill=color, stroke="#0b1026", line=1.5, glow=6)
    return sprite
