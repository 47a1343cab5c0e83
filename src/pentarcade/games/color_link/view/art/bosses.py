"""The bosses' bodies. They share the beast's proportions and eyes."""

from functools import cache
from math import cos, sin, tau

from pentarcade import Gradient, Shape, Sprite

from ...rules.board import Color
from ...rules.expedition.bosses import BossId
from .beasts import DARK, canvas, mirrored, skin
from .nodes import PAINTS, paint_node

BOSS_COLORS: dict[str, str] = {
    BossId.GOLEM: "#9fb0d0",
    BossId.WARDEN: "#2fd6c8",
    BossId.TITAN: "#ff8a3d",
    BossId.MAW: "#e84fd0",
    BossId.QUEEN: "#ffd542",
}
# Twelve beams, 1 long, that shine behind the crown.
RAYS = Shape(
    [
        (far * cos(n * tau / 24), far * sin(n * tau / 24))
        for n in range(24)
        for far in ((1, 0.1) if n % 2 else (0.1, 1))
    ]
)


@cache
def boss(kind: BossId, trick: BossId, armor: Color | None, size: float) -> Sprite:
    with canvas(200, size) as sprite:
        sprite.circle(0, 0, 44, fill=PAINTS[armor].neon if armor else BOSS_COLORS[trick], glow=44)
        if kind is BossId.QUEEN:
            _queen(sprite, BOSS_COLORS[trick], armor)
        elif kind is BossId.GOLEM:
            _golem(sprite, armor)
        else:
            {BossId.WARDEN: _warden, BossId.TITAN: _titan, BossId.MAW: _maw}[kind](sprite)
    return sprite


@cache
def crown(size: float) -> Sprite:
    with canvas(150, size) as sprite, sprite.moved(0, 4, scale=1.35):
        _crown(sprite)
    return sprite


@cache
def emblem() -> Sprite:
    """The picture on the button that offers an expedition."""
    with canvas(150, 1) as sprite, sprite.moved(0, 8):
        _queen(sprite, BOSS_COLORS[BossId.MAW], None)
        mirrored(sprite, "M6-7L30-19Q32 3 18 3Q8 3 6-7Z", DARK, DARK)
    return sprite


def _crown(sprite: Sprite) -> None:
    gold = Gradient(("#fff6c9", "#ffd542", "#e08a13"), (0, -30), (0, 22))
    outline = "M-30 20L-38-18L-17 0L0-30L17 0L38-18L30 20Q0 12-30 20Z"
    sprite.path(outline, fill=gold, stroke="#fff6c9", line=2, glow=12, glow_color="#ffb420")
    for x, paint in zip((-21, -7, 7, 21), PAINTS.values(), strict=True):
        sprite.circle(x, 7 + abs(x) / 10, 4.2, fill=paint.neon, stroke=paint.ink)


def _queen(sprite: Sprite, mask: str, armor: Color | None) -> None:
    """Her mask has the colour of the boss whose trick she is using."""
    for plume in (
        "M30-30Q62-40 70-62Q74-24 46-4Z",
        "M40-6Q64-8 74-22Q70 14 42 22Z",
        "M38 20Q56 26 68 20Q56 48 24 42Z",
    ):
        mirrored(sprite, plume, "#2a1458", mask)
    face = "M0-48Q46-46 46-4Q44 34 0 60Q-44 34-46-4Q-46-46 0-48Z"
    sprite.path(face, fill=skin("#8f6be0", "#43208f", "#1c0c45"), stroke="#d9c4ff", line=2)
    visor = "M0-16Q22-34 52-30Q48 14 20 13Q6 12 0 20Q-6 12-20 13Q-48 14-52-30Q-22-34 0-16Z"
    sprite.path(visor, fill=skin("#fff", mask, mask), stroke="#fff", line=1.5)
    if armor:
        _gem(sprite, armor, y=42)
    else:
        sprite.path("M-15 30Q0 36 15 30Q8 43 0 43Q-8 43-15 30Z", fill="#ff7eb6", glow=6)
    with sprite.moved(0, -54, scale=0.85):
        _crown(sprite)


def _golem(sprite: Sprite, armor: Color | None) -> None:
    plates = (PAINTS[armor].neon, PAINTS[armor].pale) if armor else ("#8795b5", "#e4ebfa")
    corners = [(54 * sin(n * tau / 6), 54 * cos(n * tau / 6)) for n in range(6)]
    sprite.polygon(corners, fill=skin("#d5def0", "#8795b5", "#3d4763"), stroke="#e4ebfa", line=2)
    sprite.path("M-30 22L-20 28L-22 37M34-18L27-25M22 36L27 24", stroke="#3d4763", line=2)
    for plate in ("M4-62L54-33L42-25L4-47Z", "M57-27V30L44 22V-20Z", "M54 35L4 63V49L42 27Z"):
        mirrored(sprite, plate, *plates)
    sprite.path("M-16 24V17H-5V24H5V17H16V24", stroke=DARK, line=4)
    if armor:
        _gem(sprite, armor, y=-38)


def _gem(sprite: Sprite, armor: Color, y: float) -> None:
    """Shows the armour's symbol as well as its colour."""
    with sprite.moved(0, y, scale=0.62):
        sprite.circle(0, 0, 31, fill=DARK)
        paint_node(sprite, armor)


def _warden(sprite: Sprite) -> None:
    hood = "M0-66Q50-44 52 8L58 52L36 43L20 60L0 48L-20 60L-36 43L-58 52L-52 8Q-50-44 0-66Z"
    sprite.path(hood, fill=skin("#2fb8b0", "#136a78", "#0a2f45"), stroke="#8ff5ea", line=2)
    mask = "M0-40Q38-30 38 0Q36 30 0 42Q-36 30-38 0Q-38-30 0-40Z"
    sprite.path(mask, fill=skin("#e6fffb", "#8fe3dc", "#2f9aa3"), stroke=DARK, line=3)
    sprite.circle(0, 16, 6, fill=DARK)
    sprite.path("M-2 18L-5 33H5L2 18Z", fill=DARK)


def _titan(sprite: Sprite) -> None:
    mirrored(sprite, "M24-38Q50-40 46-80Q84-36 44-12Z", "#ffe2b8", "#fff6e6")
    sprite.circle(0, 0, 51, fill=skin("#ffc27a", "#f2622a", "#8f1620"), stroke="#ffd2a1", line=2)
    sprite.path("M3-46L-6-33H4L-2-21", stroke="#fff3b0", line=3, glow=8)
    sprite.path("M-24 30Q0 10 24 30Q0 38-24 30Z", fill=DARK)
    mirrored(sprite, "M13 33L22 11L27 31Z", "#fff6e6", "#ffe2b8")


def _maw(sprite: Sprite) -> None:
    for tentacle in range(-2, 3):
        with sprite.moved(angle=tentacle * 0.62):
            sprite.path("M-9-46Q-14-62 6-72Q0-58 9-46Z", fill="#a51f9c", stroke="#ffb0f0")
    body = skin("#ffb0f0", "#d63bbf", "#62126e")
    sprite.ellipse(0, 2, 56, 52, fill=body, stroke="#ffc9f5", line=2)
    sprite.path("M-44 8Q0 18 44 8Q38 47 0 48Q-38 47-44 8Z", fill=DARK)
    sprite.ellipse(0, 40, 16, 6, fill="#ff4f7b")
    for x, y in ((7, 13), (21, 12), (34, 10)):
        mirrored(sprite, f"M{x - 6} {y}L{x} {y + 13}L{x + 6} {y - 1}Z", "#fff", "#ffc9f5")
