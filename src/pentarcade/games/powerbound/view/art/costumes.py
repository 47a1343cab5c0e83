"""How each hero looks. Each has a crest, so that colour is not all that tells them apart."""

from collections.abc import Callable
from typing import NamedTuple

from pentarcade import Gradient, Sprite

from ...rules import HEROES, SPECIALS, shapes

PALE = "#fff8e6"
SPECTRUM = ("#ff6b81", "#ffb14a", "#fff06b", "#6bf0a0", "#6bc8ff", "#c08bff")


class Costume(NamedTuple):
    """Outlines are SVG paths, facing right."""

    color: str
    crest: str  # about the body's centre. The head's top is at y = -27
    flourish: str = ""  # what the power adds to the normal attack, from the strike's far end
    special: Callable[[Sprite, str], None] | None = None  # paints it in the hero's colour
    size: tuple[int, int] = (1, 1)  # of the special's sprite
    twin: str = "#f2f4ff"  # the second fighter's colour in a mirror match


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
    span = (SPECIALS["bramble"].reach - 30) / 4
    waves = f"M18 0q{span / 2} -26 {span} 0" + f"t{span} 0" * 3
    sprite.path(waves + "q16 14 12-6q-3-12-14-12", stroke=color, line=7, glow=10)
    for n in range(4):
        side = 1 if n % 2 else -1
        sprite.path(
            f"M{11 + span * (n + 0.5)} {13 * side}l7 {15 * side}l7 {-15 * side}Z", fill=PALE
        )


def _beam(sprite: Sprite, color: str) -> None:
    end = int(SPECIALS["frost"].reach) - 6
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
        radius = shapes.RING_RADIUS - inset
        sprite.ellipse(0, 0, radius, radius * shapes.RING_SQUASH, stroke=stroke, line=line, glow=9)


def _ray(sprite: Sprite, color: str) -> None:
    reach = shapes.RAY_REACH
    top = -20 - reach * shapes.RAY_SLOPE
    band = (16 - top) / len(SPECTRUM)
    for n, tint in enumerate(SPECTRUM):
        y = top + n * band
        sprite.polygon([(16, 0), (reach, y), (reach, y + band)], fill=tint, alpha=0.85, glow=8)
    sprite.circle(20, 0, 9, fill=color, glow=14)


def _orb(sprite: Sprite, color: str) -> None:
    sprite.circle(0, 0, 34, stroke=color, line=5, glow=10)


COSTUMES = {
    "volt": Costume(
        "#ffdd2e",
        "M6-49L-10-33H-2L-6-25L12-39H3Z",
        "M-44 2l12-9l6 12l12-11l5 9l11-5",
        _burst,
        (330, 190),
        "#7a8cff",
    ),
    "ember": Costume(
        "#ff7040",
        "M-13-26Q-18-36-9-42Q-8-36-4-36Q-5-44 4-49Q3-41 9-38Q12-39 12-42Q19-33 13-26Z",
        "M-34 14Q4 12-2-36M-10-26l8-12l8 13",
        _wave,
        (150, 160),
        "#7fe8ff",
    ),
    "terra": Costume(
        "#cf9c62",
        "M-17-26V-35H-9V-30H-5V-39H5V-30H9V-35H17V-26ZM-24-4H-18V12H-24ZM18-4H24V12H18Z",
        "M-20-12h18v24h-18zM-20-4h10M-20 4h10",
        _boulder,
        (90, 90),
        "#cfe0f0",
    ),
    "nova": Costume(
        "#b78bff",
        "M0-50L3-42L11-42L5-37L7-29L0-34L-7-29L-5-37L-11-42L-3-42Z",
        "M-10-16V16M-26 0H6M-17-7l14 14M-3-7l-14 14",
        _stars,
        (140, 280),
        "#ffe070",
    ),
    "bramble": Costume(
        "#6edc52",
        "M0-26Q-18-27-16-43Q-2-42 0-29Q3-46 18-45Q19-28 0-26ZM-19-8L-26-2L-19 2Z",
        "M-46 0H2M-36 0l6-10M-24 0l6 10M-12 0l6-10",
        _lash,
        (440, 80),
        "#d873ff",
    ),
    "frost": Costume(
        "#8fe0ff",
        "M-16-26L-13-40L-7-31L0-49L7-31L13-40L16-26Z",
        "M-30 0l16-11L4 0l-18 11zM-46 0h16",
        _beam,
        (470, 90),
        "#ff8a5c",
    ),
    "aero": Costume(
        "#36e8bd",
        "M12-26Q8-44-22-44Q-14-39-11-36L-24-35Q-16-31-14-26Z",
        "M-22-26Q20 0-22 26Q0 0-22-26",
        _cyclone,
        (110, 170),
        "#ff9040",
    ),
    "pulse": Costume(
        "#6c9bff",
        "M-25-2V-20Q-24-39 0-39Q24-39 25-20V-2H18V-22Q16-33 0-33Q-16-33-18-22V-2Z",
        "M-26-10q8 10 0 20M-14-17q12 17 0 34M-2-24q16 24 0 48",
        _ring,
        (250, 190),
        "#d4f54a",
    ),
    "mimic": Costume(
        "#ff86dc", "M-16-26Q-14-36-24-41Q-6-45 0-31Q6-45 24-41Q14-36 16-26Z", twin="#a8ffb8"
    ),
    "lumen": Costume(
        "#fff0c2",
        "M-16-38A16 7 0 1 1 16-38A16 7 0 1 1-16-38ZM-10-38A10 3 0 1 0 10-38A10 3 0 1 0-10-38Z",
        "M-60 0H4M-12-7L4 0l-16 7",
        _ray,
        (330, 240),
        "#9a7bff",
    ),
}
for _key in HEROES:  # a stand-in, for a hero who has no costume yet
    COSTUMES.setdefault(_key, Costume("#7fe0d0", "M-12-26L0-46L12-26Z", "", _orb, (100, 100)))
COLORS = {key: costume.color for key, costume in COSTUMES.items()}
