"""Visual effects: particles, fading pictures, floating text and camera moves.

They never change the match.
"""

from math import cos, exp, sin, tau
from random import getrandbits
from typing import NamedTuple, Protocol

from ..simulate.arithmetic import lerp
from .camera import Box, Camera
from .frame import GRID, MOVING, SPARKS, Frame, Shape
from .packed import PackedEffects
from .sprite import Color, Sprite

_MOST_AT_ONCE = 200
_MOST_RIPPLES, _MOST_CELLS = 48, 10_000
_ROUND, _SQUARE = -1.0, -2.0  # particles, as web/paint/sparks.ts knows them
_SHAKE_TIME = 0.3
_CLOSING_TIME = 0.7


class _Label(NamedTuple):
    born: float
    life: float
    x: float
    y: float
    rise: float
    color: Color
    text: str
    size: float
    outline: Color


class _Stamp(NamedTuple):
    born: float
    life: float
    art: Sprite | Shape
    x: float
    y: float
    scale: float
    start: float
    opening: float
    angle: float
    alpha: float
    rise: float
    color: Color


class _Surroundings(Protocol):
    time: float

    @property
    def calm(self) -> bool: ...
    @property
    def box(self) -> Box: ...


class Effects:
    """A screen's `effects`. Start one, and `draw` animates it until it ends."""

    def __init__(self, screen: _Surroundings) -> None:
        self._screen = screen
        self._bursts = PackedEffects(width=14, most=_MOST_AT_ONCE)
        self._labels: list[_Label] = []
        self._ripples = PackedEffects(width=7, most=_MOST_RIPPLES)
        self._shake = (0.0, 0.0)  # its strength and when it ends
        self._stamps: tuple[list[_Stamp], list[_Stamp]] = ([], [])  # normal ones, and `under` ones
        self._followed: tuple[float, Box, Camera] | None = None  # the last result of `follow`
        self._closing: float | None = None  # when `close_in` was first called

    def burst(
        self,
        x: float,
        y: float,
        color: Color,
        count: int = 12,
        *,
        speed: float = 160,
        size: float = 3,
        life: float = 0.5,
        gravity: float = 0,
        square: bool = False,
        angle: float = 0,
        spread: float = tau,
        shape: Shape | None = None,
    ) -> None:
        """Throw particles from a point, in a fan `spread` radians wide about `angle`.

        `angle` is in radians, clockwise from the right, and `life` is in seconds. Places and sizes
        are in the camera's units, `speed` is those units a second, and `gravity` is added to it
        downward each second. Particles are round, `square`, or tumbling copies of `shape`.
        """
        # Without a shape, the colour fills the shape's field, and `kind` says what to draw.
        now, kind = self._screen.time, 0.0 if shape else _SQUARE if square else _ROUND
        fields = (
            kind,
            now,
            life,
            x,
            y,
            gravity,
            speed,
            count,
            getrandbits(24),
            size,
            angle,
            spread,
        )
        self._bursts.add(now + life, (color, shape or color), fields)

    def label(
        self,
        text: object,
        x: float,
        y: float,
        color: Color,
        *,
        size: float = 20,
        life: float = 1,
        rise: float = 40,
        outline: Color = "#000a",
    ) -> None:
        """Float text upward by `rise` as it fades, over `life` seconds.

        Places and sizes are in the camera's units.
        """
        self._labels.append(
            _Label(self._screen.time, life, x, y, rise, color, str(text), size, outline)
        )
        del self._labels[:-_MOST_AT_ONCE]

    def stamp(
        self,
        art: Sprite | Shape,
        x: float,
        y: float,
        life: float = 0.4,
        *,
        scale: float = 1,
        start: float = 0.5,
        opening: float | None = None,
        angle: float = 0,
        alpha: float = 1,
        rise: float = 0,
        delay: float = 0,
        color: Color = "#fff",
        under: bool = False,
    ) -> None:
        """Show a sprite, or a shape in `color`, that swells, rises by `rise` and fades.

        It starts at `start` times its scale, and grows for `opening` seconds, or else for its whole
        life. With `under`, only `draw(frame, under=True)` draws it, so it can go behind things.

        `life` and `delay` are in seconds. Places and sizes are in the camera's units. `angle` is in
        radians, clockwise. A `scale` of 2 is twice the size. `alpha` is from 0 (unseen) to 1
        (solid).
        """
        born, stamps = self._screen.time + delay, self._stamps[under]
        start, opening = 1 if self._screen.calm else start, opening or life
        stamps.append(
            _Stamp(born, life, art, x, y, scale, start, opening, angle, alpha, rise, color)
        )
        del stamps[:-_MOST_AT_ONCE]

    def ripple(
        self, x: float, y: float, color: Color, radius: float, *, push: float = 0, life: float = 1
    ) -> None:
        """Spread a colour over the floor that `draw_grid` draws, to fade over `life` seconds.

        With a `push`, a bright ring runs ahead and bends the lines that far, unless motion is
        reduced. Places and sizes are in the camera's units.
        """
        push, end = 0.0 if self._screen.calm else push, self._screen.time + life
        self._ripples.add(end, (color,), (x, y, radius, push, life, end))

    def draw_grid(self, frame: Frame, box: Box, cell: float, color: Color) -> None:
        """Draw a floor of squares, `cell` wide, that fills `box` and shows each `ripple`.

        Places and sizes are in the camera's units. The lines add their light to what is behind
        them. There can be up to 10,000 squares.
        """
        columns, rows = round(box.width / cell), round(box.height / cell)
        if not (columns > 0 and 0 < columns * rows <= _MOST_CELLS):
            raise ValueError(f"a grid has 1 to 10,000 squares, not {columns} by {rows}")
        frame._numbers += (GRID, frame._names[color], box.x, box.y, cell, columns, rows)
        self._ripples.write(frame, self._screen.time)

    def follow(self, camera: Camera, pace: float = 9) -> Camera:
        """A camera that glides after this one, closing in faster at a higher `pace`.

        Call it once a frame. A new match begins with no glide.
        """
        now, box = self._screen.time, self._screen.box
        # The last camera is in pixels, so it is no use once the canvas has changed size.
        if self._followed and self._followed[1] == box:
            then, _, (x, y, scale) = self._followed
            share = 1 - exp((then - now) * pace)
            camera = Camera(
                lerp(x, camera.x, share), lerp(y, camera.y, share), lerp(scale, camera.scale, share)
            )
        self._followed = (now, box, camera)
        return camera

    def close_in(
        self,
        camera: Camera,
        x: float,
        y: float,
        box: Box,
        zoom: float = 1.4,
        within: Box | None = None,
    ) -> Camera:
        """For an ending: a camera that zooms in until (x, y) is in the middle of `box`.

        Call it once a frame. x, y and `within` are in the camera's units, as for `Camera.on`.
        Reduced motion gets a cut and no zoom.
        """
        if self._screen.calm:
            return Camera.on(x, y, box, camera.scale, within)
        if self._closing is None:
            self._closing = self._screen.time
        share = 1 - max(0.0, 1 - (self._screen.time - self._closing) / _CLOSING_TIME) ** 3
        goal = Camera.on(x, y, box, camera.scale * zoom, within)
        return Camera(*(lerp(old, new, share) for old, new in zip(camera, goal, strict=True)))

    def shake(self, pixels: float) -> None:
        """Jolt the camera that `shaken` returns by so many CSS pixels, unless motion is reduced."""
        if not self._screen.calm and pixels > self._tremor():
            self._shake = (pixels, self._screen.time + _SHAKE_TIME)

    def shaken(self, camera: Camera) -> Camera:
        """The camera, moved by the present shake."""
        tremor = self._tremor()
        if not tremor:
            return camera
        dx, dy = sin(self._screen.time * 91) * tremor, cos(self._screen.time * 73) * tremor
        return Camera(camera.x + dx, camera.y + dy, camera.scale)

    def clear(self) -> None:
        """Remove every effect. A new match does this by itself."""
        self._bursts.clear()
        self._ripples.clear()
        self._labels, self._shake = [], (0.0, 0.0)
        self._stamps, self._followed, self._closing = ([], []), None, None

    def draw(self, frame: Frame, *, under: bool = False) -> None:
        """Draw the effects through the frame's present camera, or only the stamps `under`."""
        frame._numbers += (MOVING, 0.0, 0.0, 0.0)
        if self._stamps[under]:
            self._draw_stamps(frame, self._stamps[under])
        if under:
            return
        now = self._screen.time
        frame.look(frame._camera)
        frame._numbers.append(SPARKS)
        self._bursts.write(frame, now)
        self._labels = [label for label in self._labels if now - label.born < label.life]
        for born, life, x, y, rise, color, text, size, outline in self._labels:
            left = 1 - (now - born) / life
            y -= rise * (1 - left * left)
            frame.text(text, x, y, size, color, min(1, left * 2.5), outline=outline)

    def _draw_stamps(self, frame: Frame, stamps: list[_Stamp]) -> None:
        now = self._screen.time
        stamps[:] = [stamp for stamp in stamps if now - stamp.born < stamp.life]
        for born, life, art, x, y, scale, start, opening, angle, alpha, rise, color in stamps:
            if born <= now:
                spent, closed = (now - born) / life, 1.0 - (now - born) / opening
                if closed > 0.0:
                    scale *= 1.0 - (1.0 - start) * closed * closed
                if rise:
                    y -= rise * spent * (2.0 - spent)
                alpha *= 1.0 - spent * spent
                if isinstance(art, Sprite):
                    frame.sprite(art, x, y, scale, angle, alpha)
                else:
                    frame.shape(art, x, y, color, scale, angle, alpha)

    def _tremor(self) -> float:
        strength, end = self._shake
        return strength * max(0, end - self._screen.time) / _SHAKE_TIME
