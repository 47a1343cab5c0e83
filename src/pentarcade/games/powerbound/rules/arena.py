"""The arena's measures. x runs from the left edge, and y is the height above the ground."""

from typing import NamedTuple

from pentarcade import TICKS_PER_SECOND

WIDTH = 1280
MIDDLE = WIDTH / 2
BODY_WIDTH, BODY_HEIGHT = 38, 54
LEFT_WALL, RIGHT_WALL = 40.0, WIDTH - 40.0  # as far as a fighter's centre goes
STARTS = (320.0, 960.0)
TICK = 1 / TICKS_PER_SECOND  # speeds are in pixels a second


class Platform(NamedTuple):
    """A ledge that is solid from above only."""

    left: float
    right: float
    top: float

    def spans(self, x: float) -> bool:
        """Whether a fighter at `x` has a foot on it."""
        return self.left - BODY_WIDTH / 2 < x < self.right + BODY_WIDTH / 2


LOW = Platform(0.18 * WIDTH, 0.44 * WIDTH, 95.0)
HIGH = Platform(0.60 * WIDTH, 0.86 * WIDTH, 145.0)
PLATFORMS = (LOW, HIGH)


def floor_under(x: float, y: float) -> float:
    """The height of the nearest surface at or below a point."""
    for platform in PLATFORMS:
        if y >= platform.top and platform.spans(x):
            return platform.top
    return 0.0
