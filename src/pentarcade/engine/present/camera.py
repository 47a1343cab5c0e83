"""The boxes and cameras of layout."""

from typing import NamedTuple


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

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        """Logical units to CSS pixels on the canvas."""
        return x * self.scale + self.x, y * self.scale + self.y

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """CSS pixels on the canvas to logical units."""
        return (x - self.x) / self.scale, (y - self.y) / self.scale
