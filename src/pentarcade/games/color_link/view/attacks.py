"""Each colour's attack, on its way from the link to the enemy. art/blasts.py has its impact."""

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


def grade_of(count: int) -> int:
    """1, 2 or 3."""
    return 1 + len([least for least in GRADES if count >= least])


class Shot(NamedTuple):
    color: Color
    path: list[Point]
    target: Point
    born: float

    @property
    def grade(self) -> int:
        return grade_of(len(self.path))

    def along(self, share: float, bend: float = 0, start: int = -1) -> Point:
        """A point on the way from a node to the target, on an arc that bulges by `bend`."""
        (x, y), (end_x, end_y) = self.path[start], self.target
        dx, dy, _ = direction(end_x - x, end_y - y)
        aside = bend * sin(pi * share)
        return lerp(x, end_x, share) + dy * aside, lerp(y, end_y, share) - dx * aside


def draw(frame: Frame, shot: Shot, now: float) -> None:
    age = now - shot.born
    if age < SHOT_TIME:
        left = 1 - age / SHOT_TIME
        frame.line(shot.path, PAINTS[shot.color].pale, 8 * left * left, alpha=left)
        _ATTACKS[shot.color](frame, shot, age)


def _fireballs(frame: Frame, shot: Shot, age: float) -> None:
    for number, bend in enumerate((40, -60, 110, -120, 0)[: 2 * shot.grade - 1]):
        head = (age - number * 0.03) / FLIGHT_TIME
        for step in range(8, -1, -1):  # the tail first
            if 0 <= (share := head - step * 0.06) <= 1:
                radius = (11 + 5 * shot.grade) * (1 - step / 10)
                color = "#fff3b0" if step == 0 else "#ff9a3d" if step < 4 else "#ff4f7b"
                frame.circle(*shot.along(share, bend), radius, color, alpha=1 - step / 11)


def _icicles(frame: Frame, shot: Shot, age: float) -> None:
    """One from each node of the link."""
    paint = PAINTS[Color.BLUE]
    for node in range(len(shot.path)):
        if 0 <= (share := (age - node * 0.012) / FLIGHT_TIME) <= 1.6:
            (x, y), tail = shot.along(min(1, share), start=node), shot.along(share / 1.6, 0, node)
            frame.line((tail, (x, y)), paint.neon, 2 + shot.grade, alpha=0.6)
            if share <= 1:
                angle = blasts.heading(shot.path[node], shot.target)
                frame.shape(blasts.ICICLE, x, y, paint.pale, 20 + 10 * shot.grade, angle)


def _vines(frame: Frame, shot: Shot, age: float) -> None:
    paint, grown, left = PAINTS[Color.GREEN], min(1, age / FLIGHT_TIME), 1 - age / SHOT_TIME
    for vine in range(shot.grade):
        shares = [grown * step / 20 for step in range(21)]
        sway = 18 + 12 * shot.grade
        stem = [shot.along(s, sway * sin(s * 11 + vine * 2.1 - age * 8)) for s in shares]
        frame.line(stem, paint.neon, (4 + 2 * shot.grade) * left)
        for number, (x, y) in enumerate(stem[2::3]):
            frame.shape(blasts.LEAF, x, y, paint.pale, (16 + 4 * shot.grade) * left, number * 2.4)


def _lightning(frame: Frame, shot: Shot, age: float) -> None:
    paint, left = PAINTS[Color.YELLOW], 1 - age / SHOT_TIME
    kinks = Random(f"{shot.born} {min(2, int(age * 8))}")  # it strikes three times
    for fork in range(shot.grade):
        start = -1 - fork * (len(shot.path) // 3)
        bolt = [shot.along(step / 9, kinks.uniform(-38, 38), start) for step in range(10)]
        frame.line(bolt, paint.neon, (12 + 5 * shot.grade) * left, alpha=0.45 * left)
        frame.line(bolt, paint.pale, (4 + shot.grade) * left)


_ATTACKS: dict[Color, Callable[[Frame, Shot, float], None]] = {
    Color.RED: _fireballs,
    Color.BLUE: _icicles,
    Color.GREEN: _vines,
    Color.YELLOW: _lightning,
}
