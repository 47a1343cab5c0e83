"""Each card's picture, facing right with its feet at (0, 0)."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

from pentarcade import Gradient, Sprite

from ...rules import CARDS
from . import paint
from .paint import GILT, GOLD, INK, WOOD, Tones, ball, limb, solid

CREAM = Tones("#fffdf0", "#fbeec6", "#dcbd83")
MOUTH = "#5c1426"
FLAME = Tones("#fff7b0", "#ffc02e", "#ff6a1f")


class Pose(NamedTuple):
    """One frame of a creature's motion."""

    swing: float = 0  # of its legs or wings, from -1 to 1
    rise: float = 0  # a quarter of a stride ahead of the swing
    blow: float = 0  # -1 wound up, 1 at full stretch
    scowl: bool = False  # the red side scowls, so that colour is not the only difference


Painter = Callable[[Sprite, Tones, Pose], None]


class Look(NamedTuple):
    """How a kind of troop is drawn."""

    paint: Painter
    tones: tuple[Tones, Tones]  # by side
    width: float  # of the sprite, which holds every pose
    height: float  # from its feet to its health bar
    pace: int  # ticks a frame of its walk
    panel: str  # the colour behind it on its card


LOOKS: dict[str, Look] = {}


def look(
    own: Tones, other: Tones, *, size: tuple[float, float], pace: int, panel: str
) -> Callable[[Painter], None]:
    """Makes a function the picture of the card that it is named after."""
    return lambda f: LOOKS.update({f.__name__: Look(f, (own, other), *size, pace, panel)})


def _eyes(art: Sprite, x: float, y: float, apart: float, size: float, pose: Pose) -> None:
    for side in (-1, 1):
        _eye(art, x + side * apart, y, size, side, pose)


def _eye(art: Sprite, x: float, y: float, size: float, side: int, pose: Pose) -> None:
    art.ellipse(x, y, size, size * 1.15, fill="#fff", stroke=INK, line=0.8)
    art.circle(x + size * 0.3, y + size * 0.1, size * 0.5, fill=INK)
    _brow(art, x, y, size, side, pose)


def _beads(art: Sprite, x: float, y: float, apart: float, pose: Pose) -> None:
    """Small dark eyes."""
    for side in (-1, 1):
        art.ellipse(x + side * apart, y, 1.7, 2.4, fill=INK)
        art.circle(x + side * apart + 0.5, y - 0.9, 0.7, fill="#fff")
        _brow(art, x + side * apart, y - 0.6, 2.1, side, pose)


def _brow(art: Sprite, x: float, y: float, size: float, side: int, pose: Pose) -> None:
    if pose.scowl or pose.blow:
        outer, inner = x + side * size * 1.1, x - side * size
        art.path(f"M{outer} {y - size * 1.5}L{inner} {y - size * 0.75}", stroke=INK, line=1.4)


def _mouth(art: Sprite, x: float, y: float, pose: Pose) -> None:
    if pose.blow > 0:
        art.ellipse(x, y + 0.6, 2.2, 1.9, fill=MOUTH)
    else:
        bend = -1.6 if pose.scowl else 2.4
        art.path(f"M{x - 2} {y + pose.scowl}q2 {bend} 4 0", stroke=INK, line=1)


def _feet(art: Sprite, apart: float, size: float, color: str, pose: Pose) -> None:
    for side in (1, -1):
        x = side * (apart + pose.swing * size * 0.7)
        y = -size * 0.4 - max(0, side * pose.rise) * size * 0.6
        art.ellipse(x, y, size, size * 0.65, fill=color, stroke=INK, line=1.2)


@look(paint.GREEN, paint.RED, size=(62, 41), pace=4, panel="#e9b15c")
def mudling(art: Sprite, skin: Tones, pose: Pose) -> None:
    _feet(art, 5.5, 4.4, skin.dark, pose)
    with art.moved(0, -16 - abs(pose.rise) * 1.6, angle=pose.swing * 0.08 + pose.blow * 0.2):
        with art.moved(-1, -12, angle=-pose.swing * 0.3):
            solid(art, "M0 0Q-1-8-8-7Q-7-1 0-2Q2-10 8-8Q7-2 0-1Z", skin.light, 1.1)
        ball(art, 0, 0, 13.5, 13, skin)
        for x, y, size in ((-9, 2, 1.9), (-6, 7.5, 1.4), (-8.5, -4, 1.1)):
            art.circle(x, y, size, fill=skin.dark, alpha=0.7)
        art.ellipse(3, -0.5, 8.6, 7.6, fill=CREAM.lit(3, -0.5, 11), stroke=skin.dark)
        _beads(art, 3.6, -1.8, 3.4, pose)
        _mouth(art, 3.8, 2.8, pose)
        with art.moved(
            13, 5 + min(0, pose.blow) * 13, angle=0.35 + pose.blow * 0.9 + pose.swing * 0.2
        ):
            solid(art, "M-1.3 3L-3.4-12Q0-18 3.4-12L1.3 3Z", WOOD.downward(-16, 3), 1.2)
            ball(art, 0, 0, 3.4, 3.4, skin)
        ball(art, -11.5 - pose.swing * 1.5, 6, 3.2, 3.2, skin)


@look(paint.OCHRE, paint.PURPLE, size=(52, 41), pace=4, panel="#4fae8a")
def archer(art: Sprite, cap: Tones, pose: Pose) -> None:
    _feet(art, 3.6, 3.2, CREAM.dark, pose)
    with art.moved(-1, -2 - abs(pose.rise) * 1.4, angle=pose.swing * 0.06 - pose.blow * 0.08):
        solid(art, "M-6-20Q-9-6-7-2Q0 2 7-2Q9-6 6-20Z", CREAM.lit(0, -9, 11))
        _beads(art, 1.6, -12, 3, pose)
        _mouth(art, 1.6, -7.4, pose)
        with art.moved(0, -19, angle=-0.12 - pose.swing * 0.07):
            solid(art, "M-15 1Q-15-15 0-15Q15-15 15 1Q0 5-15 1Z", cap.lit(0, -5, 16))
            for x, y, size in ((-8, -5, 2.9), (1, -10, 2.6), (8.5, -4, 2.4), (0, -2, 1.6)):
                art.ellipse(x, y, size, size * 0.8, fill=CREAM.light)
        with art.moved(12, -9, angle=0 if pose.blow else 0.25 + pose.swing * 0.12):
            pull = min(0, pose.blow) * 6
            art.path(f"M0-10L{pull} 0L0 10", stroke="#fff", line=0.9)
            limb(art, "M0-10Q10 0 0 10", WOOD.light, 1.7)
            if pose.blow <= 0:
                limb(art, f"M{pull} 0h11", CREAM.light, 0.7)
                art.circle(pull + 11, 0, 2, fill="#d9ff6b", stroke=INK, line=0.9)


@look(paint.BROWN, paint.BRICK, size=(68, 50), pace=7, panel="#79b4e6")
def boulder(art: Sprite, stone: Tones, pose: Pose) -> None:
    def fist(x: float, y: float) -> None:
        with art.moved(x, y):
            solid(art, "M-7-3L-3-8L4-7.5L8-2L6 6L-1 8L-7 4Z", stone.lit(0, 0, 9))
            art.path("M-2 7V3M2.5 6.5V2.5", stroke=INK, line=1, alpha=0.7)

    heave = min(0, pose.blow) * 22 + max(0, pose.blow) * 5
    _feet(art, 9, 6.4, stone.dark, pose._replace(swing=pose.swing * 0.6))
    with art.moved(0, -23 - abs(pose.rise) * 1.4, angle=pose.swing * 0.07 + pose.blow * 0.13):
        fist(21 + pose.blow * 3, 8 + heave - pose.swing * 2.5)
        solid(
            art,
            "M-20-4L-14-17L-2-22L12-19L20-8L21 6L13 18L-10 19L-19 10Z",
            stone.lit(0, 0, 23),
            1.7,
        )
        art.path("M-13-16L-2-20.5L11-18L6-12L-7-11Z", fill="#fff", alpha=0.22)
        art.path("M-18 9.5L-9.5 18L12.5 17L20 6L9 12L-6 12Z", fill=INK, alpha=0.2)
        for x, y, size in (
            (-12, -6, 3.8),
            (-7, 5, 2.6),
            (-5, -15, 2.2),
            (12, -14, 2),
            (15, 9, 1.8),
        ):
            art.ellipse(x, y, size, size * 0.8, fill=stone.dark, stroke="#231a2b55", line=0.8)
        art.path("M3-21L1-16L4-13M-19 3L-14 4L-13 9", stroke=INK, line=0.9, alpha=0.6)
        slant = 2.5 if pose.scowl or pose.blow else 0
        art.path(f"M-3-8L7 {slant - 8}L17-8L16 0L7-1L-2 0Z", fill=INK)
        for eye in (2.4, 11.8):
            art.circle(eye, -3.6, 2.1, fill="#fff3a6", glow=3, glow_color=GOLD)
        jaw = 9 + max(0, pose.blow) * 4
        art.path(f"M0 6L7 5L14 6L12 {jaw}H2Z", fill=INK)
        art.path(f"M2 {jaw}l1.5-4.5l2 4.5M8.5 {jaw}l2-4.5l1.5 4.5", fill=CREAM.light)
        fist(-18 + max(0, pose.blow) * 17, 9 + heave + pose.swing * 2.5)


@look(paint.CYAN, paint.RED, size=(56, 44), pace=2, panel="#5753b8")
def bat(art: Sprite, fur: Tones, pose: Pose) -> None:
    with art.moved(0, -23 + pose.swing * 1.8 + max(0, pose.blow) * 5, angle=pose.blow * 0.3):
        solid(art, "M-2 6L-6 13L-2 12.5L-4 19L4 10L0 10.5L2 6Z", GOLD, 1)
        for facing in (1, -1):
            flap = -pose.swing * 0.55 + pose.blow * 0.55
            with art.moved(facing=1 if facing > 0 else -1), art.moved(5, -1, angle=flap):
                solid(art, "M0-2L8-10L20-4L15-1L14 5L9 2L5 7L0 4Z", fur.downward(-16, 6), 1.3)
                art.path("M8-9L13.5 3M8-9L5.5 5", stroke=INK, line=0.8, alpha=0.5)
        solid(art, "M-8-3L-8-15L-2.5-8H2.5L8-15L8-3L6.5 5L0 9.5L-6.5 5Z", fur.lit(0, -2, 12))
        art.path("M-6.5-11.5L-4-8L-6.5-6ZM6.5-11.5L4-8L6.5-6Z", fill=fur.dark)
        _eyes(art, 0.5, -1.5, 3.3, 2.7, pose)
        art.path(f"M-2.5 3.5h6l-3 {2 + max(0, pose.blow) * 3}Z", fill=MOUTH)
        art.path("M-2.5 3.4l1 3l1-3M1.5 3.4l1 3l1-3", fill="#fff")


@look(paint.PINK, paint.CYAN, size=(30, 27), pace=2, panel="#9ccf5a")
def mite(art: Sprite, shell: Tones, pose: Pose) -> None:
    for n, x in enumerate((-5, 0, 5)):
        step = pose.swing * (2.2 if n % 2 else -2.2)
        art.path(
            f"M{x * 0.7} -6L{x * 1.5 + step / 2} -3.5L{x * 1.6 + step} 0", stroke=INK, line=1.6
        )
    with art.moved(0, -9.5 - abs(pose.rise) * 1.4, angle=pose.blow * 0.35):
        for tip in (-3 - pose.swing, 5 - pose.swing):
            art.path(f"M{tip / 3} -6Q{tip / 3} -12 {tip} -12", stroke=INK, line=1)
            art.circle(tip, -12, 1.5, fill=shell.light, stroke=INK, line=0.8)
        ball(art, 0, 0, 8, 7.4, shell)
        art.path("M-3.5-6Q-6.5 0-3.5 6", stroke=shell.dark, line=1.3)
        _eyes(art, 2.8, -1.2, 2.5, 2.3, pose)
        bite = 1 - pose.blow * 0.6
        for side in (-1, 1):
            solid(art, f"M{3 + side * bite * 2 - 1.2} 3.5l1.2 4l1.2-4Z", "#fff", 0.7)


@look(paint.GREEN, paint.PURPLE, size=(74, 50), pace=9, panel="#e58bb0")
def snail(art: Sprite, skin: Tones, pose: Pose) -> None:
    reach, tail = pose.swing * 1.8 + pose.blow * 5, -28 + pose.swing * 2
    top = -29 + pose.blow * 4
    for side in (1, -1):
        x, y = 19 + reach * 1.4 + side * 5 + pose.rise * side, top - 11 + side * pose.swing
        limb(
            art, f"M{18 + reach + side * 2.5} {top + 3}Q{x - side} {y + 7} {x} {y}", skin.main, 2.2
        )
        _eye(art, x, y, 3.6, side, pose)
    solid(
        art,
        f"M{tail} 0Q-20-10-6-11L8-12Q{9 + reach} {top} {18 + reach} {top}"
        f"Q{28 + reach} {top} {26 + reach} -15Q23-7 26-1Q24 4 17 2.5Q11 5 5 2.5"
        f"Q-1 5-7 2.5Q-15 5 {tail} 0Z",
        skin.downward(-30, 6),
        1.6,
    )
    art.path("M-20 0Q0-3.5 22-1.5", stroke=skin.light, line=1.4, alpha=0.7)
    _mouth(art, 21 + reach, top + 9, pose)
    art.ellipse(15.5 + reach, top + 8.5, 2.2, 1.4, fill="#ff8fa3", alpha=0.75)
    with art.moved(
        -6 + pose.blow * 2, -22 - pose.rise * 0.7, angle=pose.swing * 0.05 + pose.blow * 0.2
    ):
        art.circle(0, 0, 18, fill=CREAM.lit(0, 0, 18))
        turns = [(n / 20 * tau + 1.2, 0.34 * n) for n in range(2, 50)]
        spiral = "M" + "L".join(f"{cos(a) * r:.1f} {sin(a) * r:.1f}" for a, r in turns)
        art.path(spiral, stroke="#e6c88d", line=4.2)
        art.path(spiral, stroke="#8f5f2c", line=1.8)
        art.path("M-13-8Q-10-13.5-4-15", stroke="#fff", line=1.8)
        art.circle(0, 0, 18, stroke=INK, line=1.7)


@look(paint.ORANGE, paint.RED, size=(60, 41), pace=4, panel="#3f7fb5")
def fox(art: Sprite, fur: Tones, pose: Pose) -> None:
    _feet(art, 5.5, 3.6, "#5a2b22", pose)
    with art.moved(1, -14 - abs(pose.rise) * 2, angle=pose.blow * 0.18):
        with art.moved(-9, 5, angle=pose.swing * 0.18):
            solid(
                art,
                "M2 2Q-15 4-14-9Q-14-14-11-22Q-9-17-7-16L-5-19Q0-12-2-7Z",
                FLAME.downward(-24, -2),
            )
            art.path("M1 1.2Q-14 3-13.3-8L-10-5.5L-8-10L-5.5-6L-2.5-8Z", fill=fur.main)
        for x, lean in ((-6, -0.25), (6.5, 0.25)):
            with art.moved(x, -8, angle=lean):
                solid(art, "M-5 1L0-13L5 1Z", fur.main)
                art.path("M-2.3-1L0-8L2.3-1Z", fill="#5a2b22")
        ball(art, 0, 0, 12.5, 11.5, fur)
        solid(art, "M-5 4Q1 0 6 1L15 2Q14 10 4 10.5Q-2 10.5-5 4Z", GILT.downward(-2, 15), 1)
        art.ellipse(14, 2.4, 2.2, 1.8, fill=INK)
        _eyes(art, 3, -3, 4.2, 2.9, pose)
        _mouth(art, 7, 6, pose)
        if pose.blow > 0:
            heat = Gradient(FLAME, (0, 0), (16, 0))
            with art.moved(9, 7, scale=pose.blow):
                art.path("M0 0Q6-6 15-7L12-3L18 0L12 2L15 6Q6 6 0 0Z", fill=heat, glow=3)


def _stand_in(art: Sprite, skin: Tones, pose: Pose) -> None:
    """For a card that has no picture of its own yet."""
    with art.moved(pose.blow * 3, -14 - abs(pose.swing) * 2):
        solid(art, "M-5-9L0-19L5-9Z", GILT.main)
        ball(art, 0, 0, 12, 12, skin)
        _eyes(art, 2, -2, 4, 2.8, pose)
        _mouth(art, 3, 5, pose)


for _kind in CARDS:
    LOOKS.setdefault(_kind, Look(_stand_in, (paint.CYAN, paint.PURPLE), 40, 38, 4, "#2f6f6a"))
