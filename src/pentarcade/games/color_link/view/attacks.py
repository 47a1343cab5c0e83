"""Draws each colour's attack as it flies to the enemy. art/blasts.py draws its impact."""

from collections.abc import Callable
from math import pi, sin
from random import Random
from typing import NamedTuple

from pentarcade import Frame, direction, lerp

from ..rules.board import Color
from .art import blasts
from .art.nodes import PAINTS
from .lair import Point

FLIGHT_TIME, SHOT_TIME = 0.16, 0.5  # seconds until it hits, and until it has gone
GRADES = (5, 8)  # a link this long has a larger attack
_FLAME = (("#ff4f7b", 1.0), ("#ff9a3d", 0.72), ("#fff3b0", 0.42))  # its layers, and their sizes


def grade_of(count: int) -> int:
    """Return the size of the attack for a link of this length: 1, 2 or 3."""
    return 1 + len([least for least in GRADES if count >= least])


class Shot(NamedTuple):
    color: Color
    path: list[Point]
    target: Point
    born: float

    @property
    def grade(self) -> int:
        return grade_of(len(self.path))


def _along(start: Point, end: Point, share: float, aside: float = 0) -> Point:
    """Return the point `share` of the way from start to end, on a curve that bends by `aside`."""
    (x, y), (end_x, end_y) = start, end
    dx, dy, _ = direction(end_x - x, end_y - y)
    aside *= sin(pi * share)  # none at either end
    return lerp(x, end_x, share) + dy * aside, lerp(y, end_y, share) - dx * aside


def draw(frame: Frame, shot: Shot, now: float) -> None:
    age = now - shot.born
    if age < SHOT_TIME:
        left = 1 - age / SHOT_TIME
        frame.line(shot.path, PAINTS[shot.color].pale, 8 * left * left, alpha=left)
        _ATTACKS[shot.color](frame, shot, age)


def _fireballs(frame: Frame, shot: Shot, age: float) -> None:
    for number, bend in enumerate((40, -60, 110, -120, 0)[: 2 * shot.grade - 1]):
        if 0 <= (share := (age - number * 0.03) / FLIGHT_TIME) <= 1:
            behind, head = (
                _along(shot.path[-1], shot.target, s, bend) for s in (share - 0.2, share)
            )
            angle = blasts.heading(behind, head)
            for color, size in _FLAME:
                frame.shape(blasts.FIREBALL, *head, color, size * (12 + 5 * shot.grade), angle)


def _icicles(frame: Frame, shot: Shot, age: float) -> None:
    """Draw one icicle from each node of the link."""
    paint, target = PAINTS[Color.BLUE], shot.target
    for number, node in enumerate(shot.path):
        if 0 <= (share := (age - number * 0.012) / FLIGHT_TIME) <= 1.6:
            tip, tail = _along(node, target, min(1, share)), _along(node, target, share / 1.6)
            frame.line((tail, tip), paint.neon, 2 + shot.grade, alpha=0.6)
            if share <= 1:
                size, angle = 20 + 10 * shot.grade, blasts.heading(node, target)
                frame.shape(blasts.ICICLE, *tip, paint.pale, size, angle)


def _vines(frame: Frame, shot: Shot, age: float) -> None:
    paint, grown, left = PAINTS[Color.GREEN], min(1, age / FLIGHT_TIME), 1 - age / SHOT_TIME
    for vine in range(shot.grade):
        shares = [grown * step / 20 for step in range(21)]
        sway = 18 + 12 * shot.grade
        stem = [
            _along(shot.path[-1], shot.target, s, sway * sin(s * 11 + vine * 2.1 - age * 8))
            for s in shares
        ]
        frame.line(stem, paint.neon, (4 + 2 * shot.grade) * left)
        for number, (x, y) in enumerate(stem[2::3]):
            frame.shape(blasts.LEAF, x, y, paint.pale, (16 + 4 * shot.grade) * left, number * 2.4)


def _lightning(frame: Frame, shot: Shot, age: float) -> None:
    paint, left = PAINTS[Color.YELLOW], 1 - age / SHOT_TIME
    kinks = Random(f"{shot.born} {min(2, int(age * 8))}")  # it strikes three times
    for fork in range(shot.grade):
        start = shot.path[-1 - fork * (len(shot.path) // 3)]
        bolt = [_along(start, shot.target, step / 9, kinks.uniform(-38, 38)) for step in range(10)]
        frame.line(bolt, paint.neon, (12 + 5 * shot.grade) * left, alpha=0.45 * left)
        frame.line(bolt, paint.pale, (4 + shot.grade) * left)


_ATTACKS: dict[Color, Callable[[Frame, Shot, float], None]] = {
    Color.RED: _fireballs,
    Color.BLUE: _icicles,
    Color.GREEN: _vines,
    Color.YELLOW: _lightning,
}
