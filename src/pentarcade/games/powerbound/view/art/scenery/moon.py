"""Moon Temple: a pagoda above the clouds, against the full moon."""

from random import Random

from pentarcade import Frame, Gradient, Sprite

from ..paint import discs, light, mist
from .theme import Theme

SILVER, LAMP, TEMPLE, SHADE = "#e6e0ff", "#ffc878", "#251a5c", "#171040"


def _pagoda(sprite: Sprite, storeys: int, color: str) -> None:
    for n in range(storeys):
        wide, y = 128 - 24 * n, -74 * n
        roof = f"M{-wide - 36} {y - 66}q30 14 60-16H{wide - 24}q30 30 60 16"
        roof += f"q-8 22-40 20H{4 - wide}q-32 2-40-20Z"
        sprite.rect(22 - wide, y - 50, 2 * wide - 44, 52, fill=color)
        sprite.path(roof, fill=color)
        doors = (
            f"M{x - 7} {y - 12}v-20a7 7 0 0 1 14 0v20Z"
            for x in range(48 - wide, wide - 40, (2 * wide - 96) // 2 or 99)
        )
        sprite.path("".join(doors), fill=LAMP, alpha=0.85, glow=8)
    sprite.path(f"M-9 {-74 * storeys}L0 {-74 * storeys - 56}L9 {-74 * storeys}Z", fill=color)


def _clouds(sprite: Sprite, half: int, y: int, rng: Random, color: str) -> None:
    puffs = [
        (x, y + rng.randint(-12, 16), rng.randint(32, 62)) for x in range(-half, half + 60, 58)
    ]
    fill = Gradient((color, "#3c2a88"), (0, y - 60), (0, y + 70))
    sprite.path(discs(*puffs), fill=fill)
    sprite.rect(-half, y, 2 * half, -y, fill=fill)


def _distance(sprite: Sprite, half: int, top: int, rng: Random) -> None:
    light(sprite, 0, -330, 520, "#a890ff", 0.8)
    sprite.circle(
        0, -330, 172, fill=Gradient(("#f6f2ff", "#a898f0"), (-70, -470), (70, -170)), glow=40
    )
    craters = discs(
        (-96, -390, 28), (92, -300, 36), (70, -430, 18), (-112, -290, 15), (124, -376, 10)
    )
    sprite.path(craters, fill="#8a78d8", alpha=0.3)
    for x in range(200, half + 200, 210):
        for side in (-1, 1):
            height = rng.randint(220, 330)
            with sprite.moved(side * (x + 90), 0, facing=1 if side > 0 else -1):
                sprite.path(f"M-220 0L0 {-height}L220 0Z", fill="#40308e")
                sprite.path(f"M-220 0L0 {-height}l-14 70l-26 24l8 60L-90 0Z", fill="#6450b8")
    _clouds(sprite, half, -120, rng, "#9884e0")
    for x, y, size in ((-400, -320, 0.42), (430, -350, 0.34), (-790, -370, 0.3), (820, -300, 0.44)):
        with sprite.moved(x, y, scale=size):
            sprite.path("M-200 0H200L130 70L90 60L20 200L-60 90L-120 100Z", fill="#5644ac")
            sprite.path("M-196 0H196", stroke="#9884e0", line=7)
            _pagoda(sprite, 2, "#6a56c4")
    sprite.path("M-230 0L-170-104H170L230 0Z", fill=TEMPLE)
    with sprite.moved(0, -102):
        _pagoda(sprite, 4, TEMPLE)
    _clouds(sprite, half, -30, rng, "#6a54bc")
    mist(sprite, half, 150, "#382680", 0.6)


def _animate(frame: Frame, time: float) -> None:
    for radius, turn in ((190, time * 0.2), (204, 2 - time * 0.13)):
        frame.arc(0, -330, radius, SILVER, 2, 0.45, turn, turn + 1.3)


def _flyer(sprite: Sprite) -> None:
    paper = Gradient(("#ff8a5a", "#fff0b0"), (0, -10), (0, 10))
    sprite.path("M-5 9L-8-5Q0-14 8-5L5 9Z", fill=paper, glow=6)


def _wall(sprite: Sprite) -> None:
    posts = "".join(f"M{x} -44V-56" for x in range(10, 240, 20))
    sprite.path(posts + "M0-58H240", stroke=SHADE, line=4)
    sprite.path("M48-44V-68H38L60-83L82-68H72V-44Z", fill=SHADE)
    sprite.rect(54, -66, 12, 13, 2, fill=LAMP, glow=12)
    arches = "".join(f"M{x} 0V-16a15 15 0 0 1 30 0V0" for x in range(15, 240, 60))
    sprite.path(arches + "M0-42H240", stroke="#352878", line=3)


def _panel(sprite: Sprite) -> None:
    sprite.rect(6, 8, 108, 48, 6, fill="#2a2068", stroke="#6a5ab8", line=2)
    sprite.path("M66 17A16 16 0 1 0 66 47A19 19 0 0 1 66 17Z", fill=LAMP, alpha=0.8)
    sprite.path("M18 32l6-6l6 6l-6 6zM90 32l6-6l6 6l-6 6z", fill=SILVER, alpha=0.5)


THEME = Theme(
    sky=("#080522", "#1c1250", "#35217c", "#5a3aa4"),
    distance=_distance,
    beacon="M0-30L7-7L30 0L7 7L0 30L-7 7L-30 0L-7-7Z",
    beacon_at=(0, -454),
    beacon_size=(84, 84),
    animate=_animate,
    flyer=_flyer,
    wall=_wall,
    shade=SHADE,
    surface="#8a7ad0",
    face="#3c3088",
    panel=_panel,
    trim="M4 9q16 18 32 0M20 10v.1",
    neon=SILVER,
    debris="#ffc8e8",
    rise=0.5,
)
