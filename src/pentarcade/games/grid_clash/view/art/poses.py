"""The poses that a unit is painted in. It faces right, and angles are clockwise."""

from enum import Enum
from typing import NamedTuple


class Eyes(NamedTuple):
    """Two SVG paths that are drawn over the whites of the eyes."""

    pupils: str = ""
    lines: str = ""


def _pupils(y: float, r: float) -> str:
    return "".join(f"M{x} {y}a{r} {r} 0 1 0 .01 0Z" for x in (1.4, 12.9))


OPEN = Eyes(_pupils(-17, 2.7))
FIERCE = Eyes(_pupils(-16, 2.5), "M-5.5-21 4-17.5M8-17.5 17-21")
SHUT = Eyes(lines="M-3.5-14.5q3 2.5 6 0M8-14.5q3 2.5 6 0")
WINCING = Eyes(lines="M-3-17 2-14.5-3-12M13.5-17 8.5-14.5 13.5-12")
DIZZY = Eyes("M-2-18a1.7 1.7 0 1 0 .01 0ZM12.5-14a1.7 1.7 0 1 0 .01 0Z")
CROSSED = Eyes(lines="M-3-17l5 5m0-5-5 5M8.5-17l5 5m0-5-5 5")
GLAD = Eyes(lines="M-3.5-13q3-5.5 6 0M8-13q3-5.5 6 0")

Point = tuple[float, float]


class Stance(NamedTuple):
    eyes: Eyes = OPEN
    lean: float = 0
    shift: Point = (0, 0)  # of the body, from where the unit stands
    feet: tuple[Point, Point] = ((-8, 21), (9, 21))
    hand: Point = (21, 9)
    swing: float = 0.15  # of what is in the hand
    draw: int = 0  # 1 when wound up, and -1 when just let go
    free_hand: Point = (-21, 9)


_APART, _ON_LEFT, _ON_RIGHT = ((-13, 21), (13, 21)), ((-2, 21), (7, 17)), ((-8, 17), (3, 21))


class Pose(Enum):
    __hash__ = object.__hash__  # an Enum's own is Python code, and poses are looked up each frame

    STAND = Stance()
    BREATHE = Stance(shift=(0, 1), hand=(21, 10), swing=0.22, free_hand=(-21.5, 10))
    BLINK = Stance(SHUT)
    STRIDE = Stance(lean=0.1, feet=_APART, swing=0.25, free_hand=(-23, 4))
    LEFT_STEP = Stance(lean=0.03, shift=(0, -3), feet=_ON_LEFT, swing=0)
    RIGHT_STEP = Stance(lean=0.14, shift=(0, -3), feet=_ON_RIGHT, swing=0, free_hand=(-18, 13))
    WIND_UP = Stance(FIERCE, -0.22, (-3, 1), _APART, (22, 1), -0.4, 1, (-23, 3))
    CHARGE = Stance(FIERCE, -0.14, (-2, -2), _ON_LEFT, (22, 0), -0.3, 1, (-23, 6))
    STRIKE = Stance(FIERCE, 0.26, (3, 0), ((-14, 18), (13, 21)), (24, 0), 1.2, -1, (-22, -2))
    RECOVER = Stance(FIERCE, 0.12, (1, 1), _APART, (21, 8), 1.6, -1)
    FLINCH = Stance(WINCING, -0.36, (-4, -1), ((-9, 21), (15, 17)), (23, 4), 0.7, 0, (-23, -5))
    STUNNED = Stance(DIZZY, -0.16, (0, 2), _APART, (19, 14), 1.3, 0, (-19, 15))
    CHEER = Stance(GLAD, -0.08, (0, -2), ((-12, 19), (12, 19)), (24, -3), 0.3, 0, (-23, -11))
    FALLEN = Stance(CROSSED, 0, (0, 0), ((-4, 25), (14, 22)), (24, -2), 0, 0, (-23, -7))
