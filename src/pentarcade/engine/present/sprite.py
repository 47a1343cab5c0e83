"""Vector art that the host paints once and then stamps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypedDict, Unpack


class Gradient(NamedTuple):
    """Evenly spaced colours along a line, or, if `radial`, outward from its start to its end."""

    colors: tuple[str, ...]
    start: tuple[float, float]
    end: tuple[float, float]
    radial: bool = False


class Style(TypedDict, total=False):
    """How a figure is painted. Colours are CSS colours."""

    fill: str | Gradient
    stroke: str
    line: float  # the stroke's width, 1 unless given
    alpha: float
    glow: float  # how far a soft light spreads; leave room for it in the sprite's size
    glow_color: str


class Sprite:
    """A picture of `width` by `height` logical units, with (0, 0) at its centre.

    Make one in a function under `functools.cache`, and finish it before it is first drawn.
    The host keeps it as a bitmap at the screen's density, so detail and glow cost nothing a frame.
    """

    def __init__(self, width: float, height: float, *, file: str = "") -> None:
        """With `file`, the picture is that image from the game's assets/, stretched to the size."""
        self.width = width
        self.height = height
        self._file = file
        self._steps: list[tuple[object, ...]] = []

    def path(self, outline: str, **style: Unpack[Style]) -> None:
        """Paint an SVG path, such as "M0 0 L10 0 Q10 10 0 10 Z"."""
        self._steps.append(("path", outline, style))

    def ellipse(self, x: float, y: float, rx: float, ry: float, **style: Unpack[Style]) -> None:
        """Paint an ellipse about its centre."""
        arc = f"A{rx} {ry} 0 1 0"
        self.path(f"M{x - rx} {y} {arc} {x + rx} {y} {arc} {x - rx} {y}Z", **style)

    def circle(self, x: float, y: float, radius: float, **style: Unpack[Style]) -> None:
        """Paint a circle about its centre."""
        self.ellipse(x, y, radius, radius, **style)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        **style: Unpack[Style],
    ) -> None:
        """Paint a rectangle from its top left corner, with corners rounded by `radius`."""
        self._steps.append(("rect", (x, y, width, height, max(0, radius)), style))

    def polygon(self, points: Sequence[tuple[float, float]], **style: Unpack[Style]) -> None:
        """Paint a closed outline."""
        self.path("M" + "L".join(f"{x} {y}" for x, y in points) + "Z", **style)

    @contextmanager
    def moved(
        self,
        x: float = 0,
        y: float = 0,
        *,
        angle: float = 0,
        scale: float = 1,
        facing: Literal[1, -1] = 1,
    ) -> Iterator[None]:
        """Within this block, paint about (x, y): turned in radians, scaled, and mirrored by -1."""
        self._steps.append(("move", x, y, angle, scale * facing, scale))
        yield
        self._steps.append(("back",))

    def _describe(self) -> dict[str, object]:
        return {
            "width": self.width,
            "height": self.height,
            "file": self._file,
            "steps": self._steps,
        }
