"""The draw list: a frame's picture as one run of numbers, read by the host in one crossing.

web/paint/list.ts is the other end of this format.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from struct import Struct
from typing import Literal

from .camera import Camera
from .music import Music
from .sprite import Color, Sprite

# Numbers in the list are floats wherever they can be: an int costs an allocation to pack.
CLEAR, CAMERA, SPRITE, CIRCLE, RECT, ARC = map(float, range(6))
LINE, POLYGON, TEXT, SHAPE, SPARKS, LIGHT, BARS = map(float, range(6, 13))
_ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
# Scores and timers make new strings without end, so the table of names is begun anew at this size.
_MOST_NAMES = 2048
_PRELOADED_A_FRAME = 2
_PIXELS = Camera()


class Shape:
    """A flat outline about (0, 0), filled in any colour. Make it once and draw it many times."""

    def __init__(self, points: Sequence[tuple[float, float]]) -> None:
        self._points = tuple(points)


class _Names(dict[Color | Sprite | Shape, float]):
    """Numbers each colour, string, sprite and shape, which the host is then told of once."""

    def __init__(self) -> None:
        self.new: list[object] = []

    def __missing__(self, thing: Color | Sprite | Shape) -> float:
        if isinstance(thing, Sprite):
            self.new.append(thing._describe())
        else:
            self.new.append(thing._points if isinstance(thing, Shape) else thing)
        self[thing] = number = float(len(self))
        return number


class Frame:
    """What to draw, back to front. Colours are CSS or (r, g, b); angles are clockwise radians.

    The Three.js renderer draws `clear`, `look`, `shape`, `circle`, `rect` and particles.
    """

    def __init__(self) -> None:
        # How far the clock is from the last tick to the next, from 0 to 1. Draw what moves at
        # lerp(previous, current, blend), and it is smooth at any refresh rate.
        self.blend = 1.0
        self._numbers: list[float] = []
        self._names = _Names()
        self._camera = _PIXELS
        self._music: tuple[Music, float] | None = None

    def music(self, music: Music, level: float = 0.0) -> None:
        """Have this loop playing, with the layers that `level` has reached, from 0 to 1.

        Say so every frame: it fades out after the first frame that does not.
        """
        self._music = music, music._reached(level)

    def clear(self, color: Color) -> None:
        """Fill the whole canvas."""
        self._numbers += (CLEAR, self._names[color])

    def look(self, camera: Camera) -> None:
        """Draw in this camera's units from here on. A frame begins in CSS pixels.

        Under Three.js this begins a layer. Within one, only like shapes are sure to keep order.
        """
        self._camera = camera
        self._numbers += (CAMERA, *camera)

    def lighten(self, on: bool) -> None:
        """While on, what is drawn adds its light to what is behind it."""
        self._numbers += (LIGHT, on)

    def sprite(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        scale: float = 1.0,
        angle: float = 0.0,
        alpha: float = 1.0,
        facing: int = 1,
    ) -> None:
        """Stamp a sprite by its centre. `facing` -1 mirrors it.

        It is sharpest and cheapest unscaled, upright and at whole numbers.
        """
        self._numbers += (SPRITE, self._names[sprite], alpha, x, y, scale, angle, facing)

    def sprites(self, crowd: Iterable[tuple[Sprite, float, float, int]]) -> None:
        """Stamp a crowd at once, each given as a sprite, x, y and the way that it faces."""
        numbers, names = self._numbers, self._names
        for sprite, x, y, facing in crowd:
            numbers += (SPRITE, names[sprite], 1.0, x, y, 1.0, 0.0, facing)

    def preload(self, sprites: Iterator[Sprite]) -> None:
        """Paint the next few for the present camera, so that their first stamp does not wait.

        Give it the same iterator every frame.
        """
        for sprite in islice(sprites, _PRELOADED_A_FRAME):
            self.sprite(sprite, 0.0, 0.0, alpha=0.0)

    def shape(
        self,
        shape: Shape,
        x: float,
        y: float,
        color: Color,
        scale: float = 1.0,
        angle: float = 0.0,
        alpha: float = 1.0,
    ) -> None:
        """Fill a shape."""
        names = self._names
        self._numbers += (SHAPE, names[color], alpha, x, y, scale, angle, names[shape])

    def shapes(self, crowd: Iterable[tuple[Shape, float, float, Color, float, float]]) -> None:
        """Fill a crowd at once, each given as a shape, x, y, colour, scale and angle."""
        numbers, names = self._numbers, self._names
        for shape, x, y, color, scale, angle in crowd:
            numbers += (SHAPE, names[color], 1.0, x, y, scale, angle, names[shape])

    def circle(self, x: float, y: float, radius: float, color: Color, alpha: float = 1.0) -> None:
        """Fill a circle."""
        self._numbers += (CIRCLE, self._names[color], alpha, x, y, radius)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: Color,
        alpha: float = 1.0,
        radius: float = 0.0,
    ) -> None:
        """Fill a rectangle from its top left corner, with corners rounded by `radius`."""
        self._numbers += (RECT, self._names[color], alpha, x, y, width, height, radius)

    def bars(
        self,
        bars: Sequence[tuple[float, float, float, float]],
        height: float,
        color: Color,
        back: Color,
    ) -> None:
        """Draw a crowd's health bars at once, each given as x, y, width and the share that is full.

        A bar is centred on (x, y), in a slot of the colour `back` that is 1 larger all round.
        """
        self._numbers += (BARS, self._names[color], 1.0, self._names[back], height, len(bars))
        self._numbers += chain.from_iterable(bars)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        line: float = 1.0,
        alpha: float = 1.0,
        start: float = 0.0,
        end: float = 7.0,
    ) -> None:
        """Stroke part of a circle, `line` wide; all of it unless told."""
        self._numbers += (ARC, self._names[color], alpha, x, y, radius, line, start, end)

    def line(
        self,
        points: Sequence[tuple[float, float]],
        color: Color,
        line: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """Stroke through the points, `line` wide, with round ends and joints."""
        self._numbers += (LINE, self._names[color], alpha, line, len(points))
        self._numbers += chain.from_iterable(points)

    def polygon(
        self, points: Sequence[tuple[float, float]], color: Color, alpha: float = 1.0
    ) -> None:
        """Fill an outline that changes from frame to frame."""
        self._numbers += (POLYGON, self._names[color], alpha, 0, len(points))
        self._numbers += chain.from_iterable(points)

    def text(
        self,
        text: object,
        x: float,
        y: float,
        size: float,
        color: Color,
        alpha: float = 1.0,
        align: Literal["left", "center", "right"] = "center",
        outline: Color = "",
    ) -> None:
        """Write `str(text)` in the canvas's CSS font, with its middle at height y."""
        names = self._names
        edge = names[outline] if outline else -1.0
        words = names[str(text)]
        self._numbers += (TEXT, names[color], alpha, x, y, size, words, _ALIGNMENTS[align], edge)

    def _take(self) -> bytes:
        """Hand the list over as 32-bit floats, and empty it."""
        packed = Struct(f"{len(self._numbers)}f").pack(*self._numbers)
        self._numbers.clear()
        return packed

    def _begin(self, forget: bool) -> bool:
        """Returns whether the host must forget its names, as on a resize."""
        self._camera, self._music = _PIXELS, None
        forget = forget or len(self._names) > _MOST_NAMES
        if forget:
            self._names.clear()
        return forget
