"""`Frame` collects a frame's drawing calls in one list of numbers, which the browser then paints.

web/paint/list.ts reads that list.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from struct import Struct
from typing import Any, Literal

from .camera import Camera
from .music import Music
from .sprite import Color, Sprite

# Numbers in the list are floats wherever they can be: an int costs an allocation to pack.
CLEAR, CAMERA, SPRITE, CIRCLE, RECT, ARC = map(float, range(6))
LINE, POLYGON, TEXT, SHAPE, SPARKS, LIGHT, BARS = map(float, range(6, 13))
GLOW, CROWD, GRID, MOVING, FIGURES = map(float, range(13, 18))
_ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
# Scores and timers keep making new strings, so `_Names` is emptied when it reaches this size.
_MOST_NAMES = 2048
_PRELOADED_A_FRAME = 1
_PIXELS = Camera()
_MEMBER = "shape, color, x, y, dx, dy, scale, angle, health, steps"
_FIGURE = "sprite, x, y, dx, dy, facing, rise, health, bar_color, bar_width, bar_rise"


class Shape:
    """A flat outline about (0, 0), filled in any colour. Make it once and draw it many times."""

    def __init__(self, points: Sequence[tuple[float, float]]) -> None:
        self._points = tuple(map(tuple, points))


_Member = tuple[Shape, Color, float, float, float, float, float, float, float, float]
_Figure = tuple[Sprite, float, float, float, float, int, float, float, Color, float, float]


class _Names(dict[Color | Sprite | Shape, float]):
    """Numbers each colour, string, sprite and shape, so that it is sent only once."""

    def __init__(self) -> None:
        self.new: list[object] = []

    def __missing__(self, thing: Color | Sprite | Shape) -> float:
        if isinstance(thing, Sprite):
            self.new.append(thing._send())
        else:
            self.new.append(thing._points if isinstance(thing, Shape) else thing)
        self[thing] = number = float(len(self))
        return number


class Frame:
    """What to draw, back to front. Colours are CSS or (r, g, b); angles are clockwise radians.

    Three.js draws all but sprites, text, `figures`, `bars`, `arc`, `line` and `polygon`.
    """

    def __init__(self) -> None:
        self._blend = 1.0
        self._first = False  # since the page opened or changed its size
        # Whether this frame has left motion between ticks to the browser, and has done any itself.
        self._moved_by_browser = self._moved_by_screen = False
        self._numbers: list[float] = []
        self._packed: list[bytes] = []  # what comes before `_numbers`
        self._names = _Names()
        self._numbering = object()  # replaced whenever `_names` is emptied
        self._camera = _PIXELS
        self._music: tuple[Music, float] | None = None

    @property
    def blend(self) -> float:
        """How far the clock is from the last tick to the next, from 0 to 1.

        Draw what moves at `lerp(previous, current, blend)`, and it is smooth on any display.
        `moving` does that for you, at less cost.
        """
        self._moved_by_screen = True
        return self._blend

    @blend.setter
    def blend(self, blend: float) -> None:
        self._blend = blend

    def music(self, music: Music, level: float = 0.0) -> None:
        """Play this music in a loop, with the layers that `level` has reached, from 0 to 1.

        Call it every frame. The music fades out when you stop.
        """
        self._music = music, music._reached(level)

    def clear(self, color: Color) -> None:
        """Fill the whole canvas."""
        self._numbers += (CLEAR, self._names[color])

    def look(self, camera: Camera) -> None:
        """Draw in this camera's units from here on. A frame begins in CSS pixels.

        With Three.js this begins a layer, where only shapes of one kind keep their order.
        """
        self._camera = camera
        self._numbers += (CAMERA, *camera)

    def moving(self, dx: float, dy: float) -> None:
        """Say that what is drawn next moved by (dx, dy) in the last tick, in the camera's units.

        Draw it where it is now, and the browser makes it move smoothly on any display. This holds
        until the next `moving`, `look` or `effects.draw`. If a frame never reads `blend`, the
        browser also draws the frames between two ticks by itself, without calling `draw`.
        """
        self._moved_by_browser = True
        self._numbers += (MOVING, 1.0 - self._blend, dx, dy)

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
        tint: Color = "",
    ) -> None:
        """Draw a sprite with its centre at (x, y), in the camera's units.

        `angle` is in radians, clockwise. A `scale` of 2 is twice the size. `alpha` is from 0
        (unseen) to 1 (solid). A `facing` of -1 mirrors it.
        `tint` multiplies its colours, so white takes on the tint and black stays black. Each new
        tint is painted once, so keep to a few.

        It is sharpest and cheapest unscaled and upright, and if it is small, at whole numbers.
        One that is over 250 CSS pixels each way is not smoothed while it is enlarged and faded.
        """
        if tint:
            sprite = sprite._tinted(tint)
        self._numbers += (SPRITE, self._names[sprite], alpha, x, y, scale, angle, facing)

    def sprites(self, crowd: Iterable[tuple[Sprite, float, float, int]]) -> None:
        """Draw many sprites at once, each given as a sprite, x, y and a facing of 1 or -1.

        Places and sizes are in the camera's units.
        """
        numbers, names = self._numbers, self._names
        for sprite, x, y, facing in crowd:
            numbers += (SPRITE, names[sprite], 1.0, x, y, 1.0, 0.0, facing)

    def figures(self, members: Sequence[_Figure], bar_height: float, bar_back: Color) -> None:
        """Draw many sprites that stand on the ground, the lowest in front, and their health bars.

        A member is `(sprite, x, y, dx, dy, facing, rise, health, bar_color, bar_width, bar_rise)`.
        It stands at (x, y), and (dx, dy) is its last tick's step, as for `moving`. Its sprite's
        centre is `rise` above that, and its bar is `bar_rise` above, as `bars` would draw it.
        A `bar_width` of 0 is no bar. Places and sizes are in the camera's units.
        """
        fields = self._fields(members, _FIGURE, named=(0, 8))
        lag = 1.0 - self._blend
        self._numbers += (FIGURES, self._names[bar_back], bar_height, lag, len(members))
        self._numbers += fields

    def preload(self, sprites: Iterator[Sprite]) -> None:
        """Prepare the next few sprites, so that drawing them later causes no delay.

        Give it the same iterator every frame.
        """
        # The first frame has the most to paint, and the player is waiting for it.
        for sprite in islice(sprites, 0 if self._first else _PRELOADED_A_FRAME):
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
        """Fill a shape about (x, y), in the camera's units.

        `angle` is in radians, clockwise. A `scale` of 2 is twice the size. `alpha` is from 0
        (unseen) to 1 (solid).
        """
        names = self._names
        self._numbers += (SHAPE, names[color], alpha, x, y, scale, angle, names[shape])

    def shapes(self, crowd: Iterable[tuple[Shape, float, float, Color, float, float]]) -> None:
        """Fill many shapes at once, each given as a shape, x, y, colour, scale and angle.

        Places are in the camera's units, and angles in radians, clockwise.
        """
        numbers, names = self._numbers, self._names
        for shape, x, y, color, scale, angle in crowd:
            numbers += (SHAPE, names[color], 1.0, x, y, scale, angle, names[shape])

    def crowd(
        self,
        members: Sequence[_Member],
        *,
        glow: float = 0.0,
        trail: Shape | None = None,
        light: Color = "",
        rim: bool = False,
        arrow: Shape | None = None,
    ) -> None:
        """Fill many moving shapes, and have the browser add their halos, trails and bars.

        A member is `(shape, color, x, y, dx, dy, scale, angle, health, steps)`. (dx, dy) is its
        last tick's step, by which it is drawn between ticks. A `health` under 1 shows as a bar
        above it. Places are in the camera's units, angles are in radians, clockwise, and shapes
        should be about 1 in radius.

        Its halo is `glow` times as large as it is, or less in a large crowd. Its `trail` is a shape
        that reaches from an x of 0 to -1, stretched over so many `steps`. Both have the colour
        `light`, or else the member's own. `rim` pales each edge. An `arrow`, which should point
        right, shows at the canvas's edge for up to 16 members that are beyond it.
        """
        if not members:
            return
        names, fields = self._names, self._fields(members, _MEMBER, named=(0, 1))
        self._numbers += (
            CROWD,
            1.0 - self._blend,
            glow,
            names[trail] if trail else -1.0,
            names[light] if light else -1.0,
            rim,
            names[arrow] if arrow else -1.0,
            len(members),
        )
        self._numbers += fields

    def glow(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        alpha: float = 1.0,
        stretch: float = 1.0,
        angle: float = 0.0,
    ) -> None:
        """Add a soft light that fades out at `radius`, or `stretch` times as far along `angle`.

        Places and sizes are in the camera's units. `angle` is in radians, clockwise. `alpha` is
        from 0 (unseen) to 1 (brightest).
        """
        self._numbers += (GLOW, self._names[color], alpha, x, y, radius * stretch, radius, angle)

    def circle(self, x: float, y: float, radius: float, color: Color, alpha: float = 1.0) -> None:
        """Fill a circle about its centre.

        Places and sizes are in the camera's units. `alpha` is from 0 (unseen) to 1 (solid).
        """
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
        """Fill a rectangle from its top left corner, with corners rounded by `radius`.

        Places and sizes are in the camera's units. `alpha` is from 0 (unseen) to 1 (solid).
        """
        self._numbers += (RECT, self._names[color], alpha, x, y, width, height, radius)

    def bars(
        self,
        bars: Sequence[tuple[float, float, float, float]],
        height: float,
        color: Color,
        back: Color,
    ) -> None:
        """Draw many health bars at once, each given as x, y, width and how full it is.

        A bar is centred on (x, y), in a slot of the colour `back` that is 1 larger all round.
        Places and sizes are in the camera's units. A share is from 0 to 1.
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
        """Stroke a circle, `line` wide, or the part of it from `start` to `end`.

        Those are in radians, clockwise from the right. Places and sizes are in the camera's units.
        `alpha` is from 0 (unseen) to 1 (solid).
        """
        self._numbers += (ARC, self._names[color], alpha, x, y, radius, line, start, end)

    def line(
        self,
        points: Sequence[tuple[float, float]],
        color: Color,
        line: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """Stroke through the points, `line` wide, with round ends and joints.

        Places and sizes are in the camera's units. `alpha` is from 0 (unseen) to 1 (solid).
        """
        self._numbers += (LINE, self._names[color], alpha, line, len(points))
        self._numbers += chain.from_iterable(points)

    def polygon(
        self, points: Sequence[tuple[float, float]], color: Color, alpha: float = 1.0
    ) -> None:
        """Fill an outline that changes from frame to frame.

        Places and sizes are in the camera's units. `alpha` is from 0 (unseen) to 1 (solid).
        """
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
        """Write `str(text)` in the canvas's CSS font, with its middle at height y.

        Places and sizes are in the camera's units. `alpha` is from 0 (unseen) to 1 (solid).
        """
        names = self._names
        edge = names[outline] if outline else -1.0
        words = names[str(text)]
        self._numbers += (TEXT, names[color], alpha, x, y, size, words, _ALIGNMENTS[align], edge)

    def _fields(
        self, members: Sequence[tuple[object, ...]], form: str, named: tuple[int, int]
    ) -> list[float]:
        """A moving crowd's fields in one list, with numbers for those at the places `named`."""
        fields, width = list[Any](chain.from_iterable(members)), form.count(",") + 1
        if len(fields) != width * len(members):
            raise ValueError(f"a member is ({form})")
        for place in named:
            fields[place::width] = map(self._names.__getitem__, fields[place::width])
        self._moved_by_browser = True
        return fields

    def _add_packed(self, packed: bytes) -> None:
        """Add numbers that are already packed as 32-bit floats."""
        self._packed += (Struct(f"{len(self._numbers)}f").pack(*self._numbers), packed)
        self._numbers.clear()

    def _take(self) -> bytes:
        """Return the list as 32-bit floats, and empty it."""
        self._add_packed(b"")
        packed = b"".join(self._packed)
        self._packed.clear()
        return packed

    def _begin(self, forget: bool) -> bool:
        """Start a frame. Returns whether the browser must forget the numbered names."""
        self._camera, self._music = _PIXELS, None
        self._moved_by_browser = self._moved_by_screen = False
        self._first = forget
        forget = forget or len(self._names) > _MOST_NAMES
        if forget:
            self._names.clear()
            self._numbering = object()
        return forget
