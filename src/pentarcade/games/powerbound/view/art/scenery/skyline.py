"""Skyline Rooftop: a neon city at dusk, under its broadcast tower."""

from math import sin
from random import Random

from pentarcade import Frame, Gradient, Shape, Sprite

from ..paint import discs, light, mist
from .theme import Theme

CYAN, PINK, SHADE = "#5fe3ff", "#ff5fb0", "#121447"
SEARCHLIGHT = Shape([(0, 0), (-11, -130), (0, -380), (11, -130)])


def _blocks(sprite: Sprite, half: int, rng: Random, color: str, tallest: int, lit: float) -> None:
    x, walls, edges, windows = -half - 20, "", "", ["", ""]
    while x < half:
        width = rng.randrange(48, 112, 16)
        # The city dips in the middle, to leave the tower clear.
        height = int(rng.randint(tallest // 2, tallest) * min(1, 0.5 + abs(x + 40) / 700))
        walls += f"M{x} 0V{-height}h10v-12h{width - 20}v12h10V0Z"
        walls += f"M{x + 20} {-height}v-44h3v44Z" * (rng.random() < 0.4)
        edges += f"M{x + (width - 4) * (x < 0)} {-height}h4V0h-4Z"
        for y in range(12 - height, -50, 18) if lit else ():
            if rng.random() < lit:
                left = rng.randrange(8, width - 24, 8)
                windows[y % 5 < 2] += (
                    f"M{x + left} {y}h{rng.randint(8, width - left - 8)}v5H{x + left}Z"
                )
        x += width + rng.randint(2, 22)
    sprite.path(walls, fill=color)
    sprite.path(edges, fill=PINK, alpha=0.22)
    sprite.path(windows[0], fill="#ffd99a", alpha=0.7)
    sprite.path(windows[1], fill=CYAN, alpha=0.6)


def _distance(sprite: Sprite, half: int, top: int, rng: Random) -> None:
    light(sprite, 0, -190, 520, "#ff6aa8", 0.6)
    sun = Gradient(("#ffd08a", "#ff6f9a", "#b43fa8"), (0, -440), (0, -110))
    sprite.circle(0, -270, 175, fill=sun, alpha=0.9)
    for x in range(-half, half, 210):
        y, width = -rng.randint(250, 480), rng.randint(150, 300)
        sprite.rect(x, y, width, 12, 6, fill="#8a4cc0", alpha=0.45)
        sprite.rect(x + 50, y + 12, width - 20, 9, 5, fill="#ff8ac0", alpha=0.3)
    _blocks(sprite, half, rng, "#5a349c", 430, 0)
    mist(sprite, half, 300, "#e0559f", 0.6)
    tower = "M-74 0Q-20-150-13-330H13Q20-150 74 0H44Q0-130-44 0ZM-5-390L0-505L5-390Z"
    deck = "M-22-318L-84-352V-364L-40-378L-24-396H24L40-378L84-364V-352L22-318Z"
    sprite.path(tower + deck + "M-34-236h68v12h-68z", fill="#221a66")
    sprite.path("M-72-358H72M-26-230H26M0-310V-120", stroke=CYAN, line=4, glow=10)
    sprite.circle(0, -500, 5, fill=PINK, glow=12)
    _blocks(sprite, half, rng, "#2d237c", 370, 0.45)
    for n, x in enumerate(range(290, half, 270)):
        for side, color in ((1, CYAN), (-1, PINK)):
            y = -250 + 50 * ((n + (side > 0)) % 2)
            with sprite.moved(side * x, y):
                sprite.path("M-28 30V250M28 30V250", stroke="#1a1858", line=6)
                sprite.rect(-48, -30, 96, 60, 8, fill="#1a1858", stroke=color, line=3)
                light(sprite, 0, 0, 110, color, 0.3)
                logo = "M6-20L-14 4H-1L-6 20L14-4H1Z" if side < 0 else discs((0, 0, 16), (0, 0, 6))
                sprite.path(logo, stroke=color, line=3.5, glow=8)
    mist(sprite, half, 190, "#5a2f9c", 0.75)


def _animate(frame: Frame, time: float) -> None:
    swing = 0.35 * sin(time * 0.6)
    frame.shape(SEARCHLIGHT, -70, -362, "#bfefff", 1, swing - 1.05, 0.14)
    frame.shape(SEARCHLIGHT, 70, -362, "#bfefff", 1, swing + 1.05, 0.14)


def _flyer(sprite: Sprite) -> None:
    sprite.rect(-30, 1, 26, 3, fill=Gradient((PINK + "00", PINK), (-30, 0), (-4, 0)))
    sprite.path("M-8 6V-2L2-8H14L28 2V6Z", fill=SHADE)
    sprite.path("M4-5H13L19 0H2Z", fill=CYAN)


def _wall(sprite: Sprite) -> None:
    rails = "".join(f"M{x} -44V-62" for x in range(15, 240, 30))
    sprite.path(rails + "M0-62H240", stroke=SHADE, line=3)
    sprite.path(
        "M20-44V-76q0-5 5-5H83q5 0 5 5V-44ZM186-44V-70q0-12 12-12h14v14h-10V-44Z", fill=SHADE
    )
    sprite.path(discs((54, -58, 14)) + "M44-68l20 20m0-20l-20 20", stroke="#3a3c94", line=2.5)
    sprite.path("M0-42H240M1-42V0M120-42V0", stroke="#282c78", line=3)
    sprite.path("M36-26H84", stroke=PINK, line=3, glow=8)
    sprite.path("M156-26H204", stroke=CYAN, line=3, glow=8)


def _panel(sprite: Sprite) -> None:
    sprite.path("M10 14h46v38H10zM64 14h46v38H64z", fill="#0d1445")
    sprite.rect(13, 17, 40, 32, fill=Gradient(("#ffd99a", "#e0709a"), (0, 17), (0, 49)), alpha=0.6)
    sprite.path("M67 49L89 17h10L77 49z", fill=CYAN, alpha=0.25)


THEME = Theme(
    sky=("#050a24", "#131a58", "#3a2484", "#a03c9a"),
    distance=_distance,
    beacon="M-80-6H80V6H-80ZM-30-24H30V-18H-30ZM-40 16H40V21H-40Z",
    beacon_at=(0, -358),
    beacon_size=(190, 76),
    animate=_animate,
    flyer=_flyer,
    wall=_wall,
    shade=SHADE,
    surface="#4462d0",
    face="#1f2c80",
    panel=_panel,
    trim="M2 8L20 20L38 8",
    neon="#7fdcff",
    debris="#c5d8ff",
    rise=0.3,
)
