"""`Box` is a rectangle, and `Camera` converts a game's own units to pixels."""

from typing import NamedTuple

from ..simulate.arithmetic import clamp


class Box(NamedTuple):
    """A rectangle by its top left corner and its size."""

    x: float
    """Its left edge: in CSS pixels for a part of the screen, or else in the game's own units."""
    y: float
    """Its top edge, in the same units as x."""
    width: float
    """How wide it is, in the same units as x."""
    height: float
    """How tall it is, in the same units as x."""

    @property
    def center(self) -> tuple[float, float]:
        """The middle point."""
        return self.x + self.width / 2, self.y + self.height / 2


class Camera(NamedTuple):
    """Converts the game's units to canvas pixels: `pixel = unit * scale + (x, y)`.

    The y axis points down.
    """

    x: float = 0
    """Where the world's (0, 0) is, in CSS pixels from the canvas's left."""
    y: float = 0
    """Where the world's (0, 0) is, in CSS pixels from the canvas's top."""
    scale: float = 1
    """How many CSS pixels one of the game's units takes."""

    @staticmethod
    def fit(width: float, height: float, box: Box) -> "Camera":
        """The camera that centres a world in `box`, as large as it fits.

        `width` and `height` are in the game's units, and `box` is in CSS pixels.
        """
        scale = max(1e-6, min(box.width / width, box.height / height))
        x, y = box.center
        return Camera(x - width * scale / 2, y - height * scale / 2, scale)

    @staticmethod
    def on(x: float, y: float, box: Box, scale: float, within: Box | None = None) -> "Camera":
        """The camera with (x, y) in the middle of `box`. It stops at the edges of `within`.

        x, y and `within` are in the game's units. `scale` is CSS pixels to each unit.
        """
        if within:
            x = _keep_inside(x, box.width / scale, within.x, within.width)
            y = _keep_inside(y, box.height / scale, within.y, within.height)
        return Camera(box.center[0] - x * scale, box.center[1] - y * scale, scale)

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        """Convert the game's units to CSS pixels."""
        return x * self.scale + self.x, y * self.scale + self.y

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """Convert CSS pixels to the game's units."""
        return (x - self.x) / self.scale, (y - self.y) / self.scale


def _keep_inside(middle: float, seen: float, start: float, length: float) -> float:
    half = min(seen, length) / 2
    return clamp(middle, start + half, start + length - half)
