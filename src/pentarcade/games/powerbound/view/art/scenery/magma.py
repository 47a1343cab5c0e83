"""Magma Foundry: a crucible pours between the furnace's gears, under a volcano."""

from math import cos, sin, tau
from random import Random

from pentarcade import Frame, Gradient, Shape, Sprite

from ..paint import discs, light, mist
from .theme import Theme

HOT, ORANGE, IRON, SHADE = "#ffd56a", "#ff7a1f", "#3a1020", "#1e0a16"
_TEETH = [(tau * (n + 0.25 * (n % 2)) / 40, 50 if n % 4 < 2 else 40) for n in range(40)]
GEAR = Shape([(radius * cos(angle), radius * sin(angle)) for angle, radius in _TEETH])


def _distance(sprite: Sprite, half: int, top: int, rng: Random) -> None:
    for x in range(-half, half + 200, 130):
        sprite.circle(
            x, rng.randint(-40, 40) - top, rng.randint(110, 170), fill="#240a1a", alpha=0.6
        )
    for x in (-1000, -450, 480, 1050):
        with sprite.moved(x, 0, scale=1 if x < 0 else 0.82):
            light(sprite, 0, -410, 220, ORANGE, 0.6)
            sprite.path("M-380 0Q-130-200-52-410l30 10l34-8l36 4Q130-200 380 0Z", fill="#6a1a26")
            flows = "M-22-398l-14 70l18 40l-40 90l6 70M22-402l16 60l-8 44l44 80M-18-288l26 70"
            sprite.path(flows, stroke=ORANGE, line=5, glow=14)
    mist(sprite, half, 320, "#f0571f", 0.65)
    stacks, bands = "", ""
    for x in range(250, half + 60, 125):
        for left in (x, -x - 56):
            height = rng.randint(170, 330)
            stacks += f"M{left - 34} 0V-110l34-22L{left + 10} {-height}h-6v-12h48v12h-6"
            stacks += f"L{left + 56} -130l36 20V0Z"
            bands += f"M{left + 13} {24 - height}h30v5h-30zM{left} -104" + "h14v20h-14zm22 0" * 3
    sprite.path(stacks, fill="#4c1322")
    sprite.path(bands, fill=ORANGE, alpha=0.7)
    light(sprite, 0, -260, 400, ORANGE, 0.65)
    sprite.path("M-215 0L-190-440H-150L-135 0ZM215 0L190-440H150L135 0Z", fill=IRON)
    sprite.path(f"M{-half}-470H{half}M{-half}-442H{half}", stroke=IRON, line=8)
    truss = f"M{-half}-442" + "l24-28l24 28" * (half // 24 + 1)
    sprite.path(truss + "M-170-350H170M-70-442V-390M70-442V-390", stroke=IRON, line=6)
    sprite.path("M-152-430L-138-40M152-430L138-40", stroke=ORANGE, line=3, alpha=0.55)
    pour = Gradient((HOT, ORANGE), (0, -330), (0, -40))
    sprite.path("M-15-330H15L20-40H-20Z", fill=pour, glow=30, glow_color=ORANGE)
    sprite.path("M-104-404H104Q104-292 26-280L20-304H-20L-26-280Q-104-292-104-404Z", fill=SHADE)
    sprite.ellipse(0, -404, 104, 15, fill=HOT, stroke=SHADE, line=8, glow=30, glow_color=ORANGE)
    sprite.path("M-66-366l44 14l-6 14l-32-6zM66-366l-44 14l6 14l32-6z", fill=ORANGE, glow=8)
    sprite.path("M-120 0L-96-128H-40l14 16H26l14-16H96L120 0Z", fill=IRON)
    mist(sprite, half, 170, "#7a1c1c", 0.75)


def _animate(frame: Frame, time: float) -> None:
    for side in (-1, 1):
        frame.shape(GEAR, side * 170, -350, SHADE, 1, side * time * 0.5)
        frame.circle(side * 170, -350, 12, ORANGE)
    frame.rect(-6, -300 + time * 150 % 150, 7, 34, "#fff6d0", 0.8)


def _flyer(sprite: Sprite) -> None:
    sprite.path("M-22-13h16M6-13h16M-14-13l6 8H8l6-8", stroke=SHADE, line=2.5)
    sprite.path("M-12 0H12L8 14H-8Z", fill=SHADE)
    sprite.rect(-11, -3, 22, 4, 2, fill=HOT, glow=6, glow_color=ORANGE)


def _wall(sprite: Sprite) -> None:
    sprite.path("M0-52H50V-72H130V-52H240", stroke=SHADE, line=14)
    sprite.path("M60-78H122", stroke="#a03a20", line=2)
    sprite.path(discs((190, -66, 13)) + "M177-66h26M190-79v26", stroke=SHADE, line=4)
    sprite.path("M0-42H240M1-42V0M120-42V0", stroke="#45182a", line=3)
    for x in (36, 156):
        light(sprite, x + 24, -20, 44, ORANGE, 0.35)
        sprite.path("".join(f"M{x + n} -30v18" for n in range(0, 50, 12)), stroke=ORANGE, line=4)


def _panel(sprite: Sprite) -> None:
    sprite.rect(0, 22, 120, 42, fill=Gradient(("#d8300f", ORANGE, HOT), (0, 22), (0, 70)))
    sprite.path("M22 38q12-6 24 0M70 50q12-6 24 0", stroke=HOT, line=3)
    sprite.path("M0 20h10v44H0zM110 20h10v44h-10zM0 60h120v4H0z", fill="#33141f")
    sprite.path("".join(f"M{x} 16l10-12h14l-10 12z" for x in range(3, 120, 30)), fill="#f0a830")


THEME = Theme(
    sky=("#0f0512", "#33091e", "#7a1a20", "#d8481c"),
    distance=_distance,
    beacon="M-68-18l48 16l-7 17l-35-7zM68-18l-48 16l7 17l35-7z",
    beacon_at=(0, -350),
    beacon_size=(164, 64),
    animate=_animate,
    flyer=_flyer,
    wall=_wall,
    shade=SHADE,
    surface="#7a4048",
    face="#33141f",
    panel=_panel,
    trim="M10 19l8-9M26 19l8-9",
    neon="#ffb45a",
    debris=HOT,
    rise=3,
)
