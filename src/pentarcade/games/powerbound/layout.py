"""Fits the arena to the window. In world units the ground is at y = 0, and up is negative."""

from math import exp

from pentarcade import Box, Camera, clamp, lerp

from .rules import Fighter
from .rules.arena import MIDDLE, WIDTH

HEADROOM = 420  # the least height above the ground that is always in view
NARROW = 700  # CSS pixels; below this the whole arena would make the fighters specks
CLOSEST, MARGIN = 520, 280  # the narrowest view, and what it adds to the gap between the fighters
EASE = 6  # a second


class Lens:
    """Shows the whole arena, or on a narrow screen follows the fight."""

    def __init__(self) -> None:
        self.middle, self.span = MIDDLE, float(WIDTH)

    def follow(self, fighters: list[Fighter], elapsed: float) -> None:
        first, second = fighters
        span = clamp(abs(first.x - second.x) + MARGIN, CLOSEST, WIDTH)
        share = 1 - exp(-EASE * elapsed)
        self.span = lerp(self.span, span, share)
        self.middle = lerp(self.middle, (first.x + second.x) / 2, share)

    def camera(self, area: Box, calm: bool) -> Camera:
        """`area` is the room above the floor."""
        close = area.width < NARROW and not calm
        span = self.span if close else WIDTH
        scale = max(0.01, min(area.width / span, area.height / HEADROOM))
        half = min(MIDDLE, area.width / scale / 2)
        middle = clamp(self.middle, half, WIDTH - half)
        return Camera(area.center[0] - middle * scale, area.y + area.height, scale)
