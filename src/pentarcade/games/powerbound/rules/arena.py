"""The arenas' measures. x runs from the left edge, and y is the height above the ground."""

from math import inf
from typing import NamedTuple

from pentarcade import TICKS_PER_SECOND

from .commands import Move

WIDTH = 1280
MIDDLE = WIDTH / 2
BODY_WIDTH, BODY_HEIGHT = 38, 54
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
        return self.left - BODY_WIDTH / 2 < x < self.right + BODY_WIDTH / 2


class Arena(NamedTuple):
    """Where fighters can stand and go. The ground is the top of a solid tower."""

    ground: Platform
    platforms: tuple[Platform, ...]  # the highest first
    starts: tuple[float, float]
    walls: tuple[float, float] = (-inf, inf)
    air_moves: tuple[Move, ...] = ()  # the jumps that can be made in mid-air, once each

    def surface_under(self, x: float, y: float) -> Platform | None:
        """The nearest at or below a point."""
        for platform in self.platforms:
            if y >= platform.top and platform.spans(x):
                return platform
        return self.ground if y >= 0 and self.ground.spans(x) else None

    def floor_under(self, x: float, y: float) -> float:
        surface = self.surface_under(x, y)
        return surface.top if surface else PIT

    def room(self, x: float, y: float) -> tuple[float, float]:
        """How far left and right a fighter here can go. Below the ground, the tower is a wall."""
        if y >= 0:
            return self.walls
        if x < MIDDLE:
            return -inf, self.ground.left - BODY_WIDTH / 2
        return self.ground.right + BODY_WIDTH / 2, inf


LOW = Platform(0.18 * WIDTH, 0.44 * WIDTH, 95.0)
HIGH = Platform(0.60 * WIDTH, 0.86 * WIDTH, 145.0)
WALLED = Arena(Platform(-inf, inf, 0.0), (HIGH, LOW), (320.0, 960.0), (LEFT_WALL, RIGHT_WALL))
