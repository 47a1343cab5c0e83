"""The arenas' layout. x runs from the left edge, and y is the height above the ground."""

from math import inf
from typing import NamedTuple

from pentarcade import TICKS_PER_SECOND

from .commands import Move

WIDTH = 1280
MIDDLE = WIDTH / 2
BODY_WIDTH, BODY_HEIGHT = 38, 54
HALF_BODY = BODY_WIDTH / 2
LEFT_WALL, RIGHT_WALL = 40.0, WIDTH - 40.0  # as far as a fighter's centre goes
PIT = -1000.0  # the height of the floor where there is none
TICK = 1 / TICKS_PER_SECOND  # speeds are in pixels a second


class Platform(NamedTuple):
    """A ledge that is solid from above only."""

    left: float
    right: float
    top: float

    def spans(self, x: float) -> bool:
        """Whether a fighter at `x` has a foot on it."""
        return self.left - HALF_BODY < x < self.right + HALF_BODY


class Arena(NamedTuple):
    """Where fighters can stand and go. The ground is the top of a solid tower."""

    ground: Platform
    platforms: tuple[Platform, ...]  # the highest first
    starts: tuple[float, float]
    walls: tuple[float, float] = (-inf, inf)
    air_moves: tuple[Move, ...] = ()  # the jumps that can be made in mid-air, once each

    def surface_under(self, x: float, y: float) -> Platform | None:
        """The nearest surface at or below a point, or None over a pit."""
        for platform in self.platforms:
            if y >= platform.top and platform.spans(x):
                return platform
        return self.ground if y >= 0 and self.ground.spans(x) else None

    def floor_under(self, x: float, y: float) -> float:
        """The height of `surface_under`. It repeats that code because it runs on every tick."""
        for left, right, top in self.platforms:
            if y >= top and left - HALF_BODY < x < right + HALF_BODY:
                return top
        left, right, top = self.ground
        return top if y >= top and left - HALF_BODY < x < right + HALF_BODY else PIT

    def room(self, x: float, y: float) -> tuple[float, float]:
        """How far left and right a fighter here can go. Below the ground, the tower is a wall."""
        if y >= 0:
            return self.walls
        if x < MIDDLE:
            return -inf, self.ground.left - HALF_BODY
        return self.ground.right + HALF_BODY, inf


LOW = Platform(0.18 * WIDTH, 0.44 * WIDTH, 95.0)
HIGH = Platform(0.60 * WIDTH, 0.86 * WIDTH, 145.0)
WALLED = Arena(Platform(-inf, inf, 0.0), (HIGH, LOW), (320.0, 960.0), (LEFT_WALL, RIGHT_WALL))
