"""Sprites: pictures that the browser paints once, and then copies wherever they are drawn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypedDict, Unpack

Color = str | tuple[float, ...]  # CSS, or (r, g, b) and perhaps an alpha, each from 0 to 255
_MOST_TINTS = 64  # remembered for one sprite


class Gradient(NamedTuple):
    """Evenly spaced colours along a line, or, if `radial`, outward from its start to its end."""

    colors: tuple[Color, ...]
    """Two or more, from the start to the end."""
    start: tuple[float, float]
    """The place of the first colour, in the sprite's own units."""
    end: tuple[float, float]
    """The place of the last colour, in the sprite's own units."""
    radial: bool = False
    """Whether the colours are rings about the start."""


class Style(TypedDict, total=False):
    """How a sprite's shapes are painted."""

    fill: Color | Gradient
    """What it is filled with."""
    stroke: Color
    """The colour of its outline."""
    line: float
    """The outline's width in the sprite's own units; 1 unless given."""
    alpha: float
    """From 0 (unseen) to 1 (solid)."""
    glow: float
    """How far a soft light spreads, in the sprite's own units. Leave room for it."""
    glow_color: Color
    """That light's colour, if not the shape's own."""


class Sprite:
    """A picture of `width` by `height` in the game's units, with (0, 0) at its centre.

    Make one in a function under `functools.cache`, and finish it before it is first drawn.
    The browser paints it once and then copies it, so detail and glow do not slow a frame.

    With a `file`, it is that image from assets/, stretched to the size. For pixel art, give
    `smooth=False`. A backdrop is quicker to draw with `opaque=True`, which makes it black wherever
    it is not painted.
    """

    def __init__(
        self,
        width: float,
        height: float,
        *,
        file: str = "",
        smooth: bool = True,
        opaque: bool = False,
    ) -> None:
        self.width = width
        """How wide it is at a scale of 1, in the camera's units."""
        self.height = height
        """How tall it is at a scale of 1, in the camera's units."""
        self._file = file
        self._smooth = smooth
        self._opaque = opaque
        self._cut: tuple[int, ...] = ()  # the part of the file, for a sheet's frame
        self._steps: list[tuple[object, ...]] = []
        self._drawn = False
        self._tint: Color = ""
        self._tints: dict[Color, Sprite] = {}

    def image(self, art: "str | Sprite", x: float, y: float, width: float, height: float) -> None:
        """Paint an image from assets/, or another sprite, from its top left corner.

        Places and sizes are in the sprite's own units, from its centre.
        """
        if isinstance(art, str):
            art = Sprite(width, height, file=art, smooth=self._smooth)
        self._paint("image", art._describe(), x, y, width, height)

    def path(self, outline: str, **style: Unpack[Style]) -> None:
        """Paint an SVG path, such as "M0 0 L10 0 Q10 10 0 10 Z"."""
        self._paint("path", outline, style)

    def ellipse(self, x: float, y: float, rx: float, ry: float, **style: Unpack[Style]) -> None:
        """Paint an ellipse about (x, y), in the sprite's own units from its centre."""
        arc, left = f"A{rx} {ry} 0 1 0", f"{x - rx} {y}"
        self._paint("path", f"M{left} {arc} {x + rx} {y} {arc} {left}Z", style)

    def circle(self, x: float, y: float, radius: float, **style: Unpack[Style]) -> None:
        """Paint a circle about (x, y), in the sprite's own units from its centre."""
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
        """Paint a rectangle from its top left corner, with corners rounded by `radius`.

        Places and sizes are in the sprite's own units, from its centre.
        """
        self._paint("rect", (x, y, width, height, max(0, radius)), style)

    def polygon(self, points: Sequence[tuple[float, float]], **style: Unpack[Style]) -> None:
        """Paint a closed outline through points, in the sprite's own units from its centre."""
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
        """Within this block, paint about (x, y), in the sprite's own units.

        `angle` is in radians, clockwise. A `scale` of 2 is twice the size. A `facing` of -1
        mirrors.
        """
        self._paint("move", x, y, angle, scale * facing, scale)
        yield
        self._paint("back")

    def _paint(self, *step: object) -> None:
        if self._drawn:
            raise RuntimeError(
                "this sprite has already been drawn, so it can no longer change: "
                "make another Sprite for the new picture"
            )
        self._steps.append(step)

    def _tinted(self, color: Color) -> "Sprite":
        if color not in self._tints:
            self._drawn = True
            if len(self._tints) >= _MOST_TINTS:
                del self._tints[next(iter(self._tints))]
            tinted = self._tints[color] = Sprite(self.width, self.height)
            vars(tinted).update(vars(self), _tint=color, _tints={})
        return self._tints[color]

    def _send(self) -> dict[str, object]:
        """Describe it for the browser, which keeps the picture as it is now."""
        self._drawn = True
        return self._describe()

    def _describe(self) -> dict[str, object]:
        return {
            "width": self.width,
            "height": self.height,
            "file": self._file,
            "smooth": self._smooth,
            "opaque": self._opaque,
            "cut": self._cut,
            "tint": self._tint,
            "steps": self._steps,
        }
