"""Jungle Ruins: a stone head on a pyramid, between waterfalls in the morning light."""

from random import Random

from pentarcade import Frame, Gradient, Sprite

from ..paint import discs, light, mist, shaft
from .theme import Theme

SUN, GOLD, STONE, MOSS, SHADE = "#f4f0a0", "#ffc84a", "#30565a", "#4fa844", "#08221e"
FALLS = (-310, 330)


def _canopy(sprite: Sprite, half: int, y: int, rng: Random, color: str, size: int) -> None:
    crowns = [
        (x, y + rng.randint(-24, 24), rng.randint(size // 2, size))
        for x in range(-half, half + size, size)
    ]
    sprite.path(discs(*crowns), fill=color)


def _frond(sprite: Sprite, x: float, y: float, size: float, color: str) -> None:
    for angle in (-1.25, -0.65, 0, 0.65, 1.25):
        with sprite.moved(x, y, angle=angle, scale=size):
            sprite.path("M0 0Q-20-50 0-100Q20-50 0 0Z", fill=color)


def _distance(sprite: Sprite, half: int, top: int, rng: Random) -> None:
    light(sprite, 0, -380, 520, SUN, 0.75)
    for x in range(-half - 60, half, 190):
        height = rng.randint(250, 400)
        sprite.path(f"M{x} 0q20 {-height} 110 {-height}t130 {height}Z", fill="#2c8468", alpha=0.6)
    for x in FALLS:
        sprite.path(f"M{x - 130} 0l24-300l36-44H{x + 76}l34 50L{x + 140} 0Z", fill="#134440")
        sprite.path(
            discs((x - 66, -340, 30), (x - 100, -310, 24), (x + 66, -342, 32)), fill="#2f8a4c"
        )
        water = Gradient(("#d8fff0", "#58c8c0"), (0, -346), (0, -60))
        sprite.rect(x - 30, -346, 60, 346, 10, fill=water, alpha=0.65)
    mist(sprite, half, 260, "#8fd8a0", 0.5)
    for x in range(-500, 600, 250):
        shaft(sprite, (x / 3, -top), (x, -30), 130, SUN, 0.3)
    for step in range(5):
        width, y = 250 - step * 34, -52 * (step + 1)
        sprite.rect(
            -width, y, 2 * width, 53, fill=Gradient((STONE, "#173a3c"), (0, y), (0, y + 53))
        )
        sprite.path(f"M{-width} {y}h{width - 50}M50 {y}H{width}", stroke=MOSS, line=5)
    sprite.path("".join(f"M-40 {y}h80" for y in range(-250, 0, 13)), stroke="#6a9a78", line=4)
    with sprite.moved(0, -345):
        crown = "M-80-50l-34-56l58 18l6-52l34 32l16-44l16 44l34-32l6 52l58-18l-34 56Z"
        sprite.path(crown + "M-104-30h208v70h-208z", fill="#143c3c")
        sprite.rect(-80, -72, 160, 158, 22, fill="#4a7470")
        sprite.path("M0-72H58q22 0 22 22V64q0 22-22 22H0Z", fill=STONE)
        sprite.path("M-64-26h50v30h-50zM14-26h50v30H14zM-46 40h92v30h-92z", fill=SHADE)
        sprite.path(
            "M-70-36H70M-8-30L-16 26H16L8-30M-28 44v8M0 44v8M28 44v8", stroke="#79a884", line=8
        )
        sprite.path(discs((-39, -10, 8), (39, -10, 8), (0, -102, 9)), fill=GOLD, glow=12)
        sprite.path(
            "M-80-46q0-28 26-28H10q-6 18-26 14q-4 22-22 8q-14 26-26 6q-8 40-16 0Z", fill=MOSS
        )
    for x in range(500, half + 80, 230):
        for side in (-1, 1):
            trunk = f"M{side * x - 60} 0q44-80 34-300V{-3 * top}h52V-300q-6 220 44 300Z"
            sprite.path(trunk, fill="#103a32")
            _frond(sprite, side * (x - 70), -60, 1.5, "#17603c")
    _canopy(sprite, half, -40, rng, "#185a3e", 60)
    for color, y, size in (("#1c6a3c", 95, 62), ("#0e3c2a", 55, 74), (SHADE, 0, 84)):
        sprite.rect(-half, -3 * top, 2 * half, 2 * top + y, fill=color)
        _canopy(sprite, half, y - top, rng, color, size)
    creepers = (
        f"M{x} {100 - top}q50 {rng.randint(90, 260)} 130 0"
        for x in range(-half, half, 170)
        if abs(x + 65) > 200
    )
    sprite.path("".join(creepers), stroke="#0e3c2a", line=5)
    mist(sprite, half, 190, "#16503e", 0.7)


def _animate(frame: Frame, time: float) -> None:
    for x in FALLS:
        frame.rect(x - 18, -340 + time * 120 % 150, 5, 44, "#fff", 0.5)
        frame.rect(x + 10, -340 + (time * 140 + 70) % 150, 5, 36, "#fff", 0.5)


def _flyer(sprite: Sprite) -> None:
    sprite.path("M-26 8L-4 0Q8-6 15-2L20 3L12 3Q4 9-6 5Z", fill="#ff5a4a")
    sprite.path("M6 0Q2-14-14-15Q-8-6-6 2Z", fill=GOLD)


def _wall(sprite: Sprite) -> None:
    _frond(sprite, 150, -42, 0.41, "#1f7a44")
    _frond(sprite, 206, -42, 0.3, "#14563a")
    sprite.path("M26-40V-74l12-8l10 8l14-4V-56H96v16Z", fill=SHADE)
    bricks = "M0-22H240M30-42v20M110-42v20M190-42v20M70-22V0M150-22V0M230-22V0"
    sprite.path(bricks, stroke="#17423a", line=2.5)
    sprite.path("M0-44H240M62-56H96", stroke="#256a3a", line=4)
    sprite.path(discs((132, -50, 4), (214, -54, 3.5), (44, -34, 3)), fill="#ff7ab0")


def _panel(sprite: Sprite) -> None:
    sprite.path("M3 4h54v56H3zM63 4h54v26H63zM63 35h54v25H63z", fill="#4a5c40")
    sprite.path("M14 50V15H46V49H25V26H36V38", stroke="#c8b060", line=3, alpha=0.6)
    sprite.path("M56 0h64q-4 16-14 8q-6 22-16 4q-12 10-18-2q-10 6-16-10Z", fill=MOSS)


THEME = Theme(
    sky=("#04161a", "#0b3c38", "#1c6c54", "#4a9c68"),
    distance=_distance,
    beacon="M-62-13h46v26h-46zM16-13h46v26H16z",
    beacon_at=(0, -356),
    beacon_size=(152, 54),
    animate=_animate,
    flyer=_flyer,
    wall=_wall,
    shade=SHADE,
    surface="#55983c",
    face="#28382c",
    panel=_panel,
    trim="M6 19V10H18V15H13M24 7q3 9 6 0q4 14 7 0",
    neon="#c4f57a",
    debris="#9ae85a",
    rise=-1.2,
)
