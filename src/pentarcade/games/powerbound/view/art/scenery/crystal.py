"""Crystal Cavern: a great gem hangs in a shaft of daylight."""

from math import cos, sin
from random import Random

from pentarcade import Frame, Shape, Sprite

from ..paint import light, mist, mix, shaft
from .theme import Theme

VIOLET, TEAL, ROSE, SHADE = "#9a6bff", "#3fd8e8", "#f070d8", "#0a1838"
SHARD = Shape([(0, -20), (9, -4), (0, 20), (-9, -4)])


def _cluster(sprite: Sprite, x: float, y: float, size: float, color: str, turn: float = 0) -> None:
    for angle, share in ((-0.55, 0.6), (0.5, 0.72), (0.04, 1)):
        with sprite.moved(x, y, angle=angle + turn, scale=size * share):
            sprite.path("M-10 0L-17-72L0-100L17-72L10 0Z", fill=color)
            sprite.path("M2 0L4-70L0-100L17-72L10 0Z", fill=mix(color, SHADE, 0.4))
            sprite.path("M-17-72L0-100L4-70Z", fill=mix(color, "#ffffff", 0.45))


def _rock(sprite: Sprite, half: int, top: int, rng: Random, color: str, depth: int) -> None:
    """The roof's teeth and the floor's, longer away from the middle."""
    roof, ground = f"M{-half - 90} {-3 * top}", f"M{-half - 90} 0"
    for x in range(-half - 90, half + 90, 76):
        long = depth * min(1.15, 0.3 + abs(x + 38) / 620)
        roof += f"L{x} {70 - top + long * 0.3}l34 {long * rng.uniform(0.25, 0.8)}"
        ground += f"L{x} {-long * 0.3}l44 {-long * rng.uniform(0.1, 0.65)}"
    sprite.path(f"{roof}L{half + 200} {-3 * top}Z{ground}L{half + 200} 0Z", fill=color)


def _distance(sprite: Sprite, half: int, top: int, rng: Random) -> None:
    light(sprite, 0, -290, 620, TEAL, 0.6)
    _rock(sprite, half, top, rng, "#14598a", 400)
    for x in (-330, 370, -820, 860):
        left = f"M{x - 70} {-3 * top}V{-top}Q{x + 14} -280 {x - 80} 0"
        sprite.path(f"{left}h160Q{x - 14} -280 {x + 70} {-top}V{-3 * top}Z", fill="#124a7c")
    mist(sprite, half, 300, "#35b8d0", 0.5)
    for x in (-150, 0, 150):
        shaft(sprite, (x / 3, -top), (x * 1.6, -40), 170, "#c8fbff", 0.3)
    _rock(sprite, half, top, rng, "#0f2c5e", 250)
    for n, x in enumerate(range(250, half + 60, 215)):
        for side in (-1, 1):
            color, size = (VIOLET, ROSE)[(n + (side > 0)) % 2], rng.uniform(1.9, 2.9)
            light(sprite, side * x, -70 * size, 75 * size, color, 0.45)
            _cluster(sprite, side * x, -20, size, mix(color, "#14407c", 0.3), -side * 0.14)
            _cluster(sprite, side * (x + 90), 105 - top, 0.9, TEAL, 3.14)
    with sprite.moved(0, -335):
        light(sprite, 0, 0, 230, "#d8b8ff", 0.85)
        sprite.path("M0-140L74-44L56 56L0 132L-56 56L-74-44Z", fill=VIOLET, glow=24)
        sprite.path("M0-140L74-44L56 56L0 132L30-30Z", fill="#6a42d8")
        sprite.path("M0-140L-74-44L-30-30Z", fill="#e6d4ff")
        sprite.path("M0-140L30-30L0 132L-30-30Z", fill="#c09cff")
        sprite.path("M-74-44L-30-30H30L74-44M-56 56L-30-30", stroke="#fff", line=2, alpha=0.6)
    sprite.path("M-170 0L-110-110l40-10l20-24H50l24 26l40 10L170 0Z", fill="#0f2c5e")
    mist(sprite, half, 180, "#125a8a", 0.8)


def _animate(frame: Frame, time: float) -> None:
    for turn in (time * 0.6, time * 0.6 + 2.1, time * 0.6 + 4.2):
        x, near = cos(turn), sin(turn)
        frame.shape(
            SHARD, 135 * x, 26 * (near - x) - 325, "#d8faff", 0.8 + 0.3 * near, 0, 0.7 + 0.3 * near
        )


def _flyer(sprite: Sprite) -> None:
    sprite.path("M0-2Q-10-14-24-6Q-16-4-15 3Q-8 0 0 9Q8 0 15 3Q16-4 24-6Q10-14 0-2Z", fill=SHADE)
    sprite.path("M-2 1h.1M3 1h.1", stroke=TEAL, line=2.5)


def _wall(sprite: Sprite) -> None:
    _cluster(sprite, 60, -42, 0.41, TEAL)
    _cluster(sprite, 176, -44, 0.3, ROSE)
    sprite.path("M0-40V-48l22-12l26 12h36l30-22l28 20l52 2l22-12l24 12v8Z", fill=SHADE)
    sprite.path(
        "M114-66L100-30l-34 12M100-30l30 24M216-56l-10 30l-30 14M22-56l8 34",
        stroke="#1a3a6a",
        line=2,
    )
    sprite.path("M52-30h.1M150-26h.1M226-16h.1", stroke=TEAL, line=4, glow=8)


def _panel(sprite: Sprite) -> None:
    sprite.path("M0 0H70L44 34L0 22ZM120 22L84 64H50L82 20Z", fill="#17578a")
    sprite.path("M0 22L44 34L50 64H0ZM70 0h50V22L82 20Z", fill="#0b2c56")
    sprite.path("M0 22L44 34L70 0L82 20L120 22", stroke=TEAL, line=1.5, alpha=0.5)
    sprite.path("M96 34l8 10l-8 13l-8-13z", fill=ROSE, glow=8)


THEME = Theme(
    sky=("#040c24", "#082450", "#0c4474", "#12688c"),
    distance=_distance,
    beacon="M0-64L24-22L0 64L-24-22Z",
    beacon_at=(0, -343),
    beacon_size=(76, 156),
    animate=_animate,
    flyer=_flyer,
    wall=_wall,
    shade=SHADE,
    surface="#2696b4",
    face="#103f70",
    panel=_panel,
    trim="M4 8l8 12l10-12l7 8l7-8",
    neon="#8af6ff",
    debris="#d8c0ff",
    rise=0.8,
)
