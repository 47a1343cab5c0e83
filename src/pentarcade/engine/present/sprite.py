"""Art that the host paints once and then stamps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypedDict, Unpack

Color = str | tuple[float, ...]  # CSS, or (r, g, b) and perhaps an alpha, each from 0 to 255


class Gradient(NamedTuple):
    """Evenly spaced colours along a line, or, if `radial`, outward from its start to its end."""

    colors: tuple[Color, ...]
    start: tuple[float, float]
    end: tuple[float, float]
    radial: bool = False


class Style(TypedDict, total=False):
    """How a figure is painted."""

    fill: Color | Gradient
    stroke: Color
    line: float  # the stroke's width, 1 unless given
    alpha: float
    glow: float  # how far a soft light spreads; leave room for it in the sprite's size
    glow_color: Color


class Sprite:
    """A picture of `width` by `height` logical units, with (0, 0) at its centre.

    Make one in a function under `functools.cache`, and finish it before it is first drawn.
    The host keeps it as a bitmap at the screen's density, so detail and glow cost nothing a frame.
    """

    def __init__(self, width: float, height: float, *, file: str = "", smooth: bool = True) -> None:
        """`file` is an image from assets/, stretched to the size. Pixel art is not `smooth`."""
        self.width = width
        self.height = height
        self._file = file
        self._smooth = smooth
        self._cut: tuple[int, ...] = ()  # the part of the file, for a sheet's frame
        self._steps: list[tuple[object, ...]] = []

    def image(self, art: "str | Sprite", x: float, y: float, width: float, height: float) -> None:
        """Paint an image from assets/, or another sprite, from its top left corner."""
        if isinstance(art, str):
            art = Sprite(width, height, file=art, smooth=self._smooth)
        self._steps.append(("image", art._describe(), x, y, width, height))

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
            "smooth": self._smooth,
            "cut": self._cut,
            "steps": self._steps,
        }
