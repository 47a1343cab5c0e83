"""The boxes and cameras of layout."""

from typing import NamedTuple

from ..simulate.arithmetic import clamp


class Box(NamedTuple):
    """A rectangle by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def center(self) -> tuple[float, float]:
        """The middle point."""
        return self.x + self.width / 2, self.y + self.height / 2


class Camera(NamedTuple):
    """Maps logical units to the canvas: `pixel = unit * scale + (x, y)`. The y axis points down."""

    x: float = 0
    y: float = 0
    scale: float = 1

    @staticmethod
    def fit(width: float, height: float, box: Box) -> "Camera":
        """The camera that centres a world of this size in `box`, as large as it fits."""
        scale = max(1e-6, min(box.width / width, box.height / height))
        x, y = box.center
        return Camera(x - width * scale / 2, y - height * scale / 2, scale)

    @staticmethod
    def on(x: float, y: float, box: Box, scale: float, within: Box | None = None) -> "Camera":
        """The camera with (x, y) in the middle of `box`, or as near as shows only `within`."""
        if within:
            x = _keep_inside(x, box.width / scale, within.x, within.width)
            y = _keep_inside(y, box.height / scale, within.y, within.height)
        return Camera(box.center[0] - x * scale, box.center[1] - y * scale, scale)

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        """Logical units to CSS pixels on the canvas."""
        return x * self.scale + self.x, y * self.scale + self.y

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """CSS pixels on the canvas to logical units."""
        return (x - self.x) / self.scale, (y - self.y) / self.scale


def _keep_inside(middle: float, seen: float, start: float, length: float) -> float:
    half = min(seen, length) / 2
    return clamp(middle, start + half, start + length - half)
