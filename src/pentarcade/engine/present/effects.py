"""Particles, stamps, floating text and camera moves: the view's own, with no say in the match."""

from math import cos, exp, sin, tau
from random import getrandbits
from typing import NamedTuple

from ..simulate.arithmetic import lerp
from .camera import Box, Camera
from .frame import SPARKS, Frame, Shape
from .sprite import Color, Sprite

_MOST_AT_ONCE = 200
_SHAKE_TIME = 0.3
_CLOSING_TIME = 0.7


class _Burst(NamedTuple):
    born: float
    life: float
    x: float
    y: float
    speed: float
    gravity: float
    color: Color
    fan: tuple[float, ...]  # square, count, seed, size, angle, spread: the host deals the particles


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


class Effects:
    """A screen's `effects`. Each is a function of its age, so none needs updating."""

    def __init__(self) -> None:
        self._now = 0.0
        self._calm = False
        self._bursts: list[_Burst] = []
        self._labels: list[_Label] = []
        self._shake = (0.0, 0.0)  # its strength and when it ends
        self._stamps: tuple[list[_Stamp], list[_Stamp]] = ([], [])  # over the figures, and under
        self._followed: tuple[float, Camera] | None = None  # when `follow` last answered, and what
        self._closing: float | None = None  # when `close_in` was first asked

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
    ) -> None:
        """Throw particles from a point, in a fan `spread` radians wide about `angle`."""
        fan = (float(square), float(count), float(getrandbits(24)), size, angle, spread)
        self._bursts.append(_Burst(self._now, life, x, y, speed, gravity, color, fan))
        del self._bursts[:-_MOST_AT_ONCE]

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
        """Float text upward by `rise` as it fades."""
        self._labels.append(_Label(self._now, life, x, y, rise, color, str(text), size, outline))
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

        It grows from `start` of its scale in `opening` seconds, or else over its whole life.
        Those that are `under` the figures are drawn by `draw(frame, under=True)`.
        """
        born, stamps = self._now + delay, self._stamps[under]
        start, opening = 1 if self._calm else start, opening or life
        stamps.append(
            _Stamp(born, life, art, x, y, scale, start, opening, angle, alpha, rise, color)
        )
        del stamps[:-_MOST_AT_ONCE]

    def follow(self, camera: Camera, pace: float = 9) -> Camera:
        """A camera that glides after this one, closing in faster at a higher `pace`.

        Call it once a frame. A new match begins with no glide.
        """
        if self._followed:
            then, last = self._followed
            share = 1 - exp((then - self._now) * pace)
            camera = Camera(*(lerp(old, new, share) for old, new in zip(last, camera, strict=True)))
        self._followed = (self._now, camera)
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
        """For an ending: the camera as it eases in, to have (x, y) in the middle of `box`.

        Call it once a frame. `within` is as for `Camera.on`. Reduced motion gets a cut and no zoom.
        """
        if self._calm:
            return Camera.on(x, y, box, camera.scale, within)
        if self._closing is None:
            self._closing = self._now
        share = 1 - max(0.0, 1 - (self._now - self._closing) / _CLOSING_TIME) ** 3
        goal = Camera.on(x, y, box, camera.scale * zoom, within)
        return Camera(*(lerp(old, new, share) for old, new in zip(camera, goal, strict=True)))

    def shake(self, pixels: float) -> None:
        """Jolt the camera that `shaken` returns, unless the player asked for reduced motion."""
        if not self._calm and pixels > self._tremor():
            self._shake = (pixels, self._now + _SHAKE_TIME)

    def shaken(self, camera: Camera) -> Camera:
        """The camera, moved by the present shake."""
        tremor = self._tremor()
        if not tremor:
            return camera
        dx, dy = sin(self._now * 91) * tremor, cos(self._now * 73) * tremor
        return Camera(camera.x + dx, camera.y + dy, camera.scale)

    def clear(self) -> None:
        """Remove every effect. A new match does this by itself."""
        self._bursts, self._labels, self._shake = [], [], (0.0, 0.0)
        self._stamps, self._followed, self._closing = ([], []), None, None

    def draw(self, frame: Frame, *, under: bool = False) -> None:
        """Draw the effects through the frame's present camera, or only the stamps `under`."""
        if self._stamps[under]:
            self._draw_stamps(frame, self._stamps[under])
        if under:
            return
        now, numbers, names = self._now, frame._numbers, frame._names
        frame.look(frame._camera)
        self._bursts = [burst for burst in self._bursts if now - burst.born < burst.life]
        for born, life, x, y, speed, gravity, color, fan in self._bursts:
            age = now - born
            spent = age / life
            reach = speed * age * (1.0 - 0.4 * spent)  # drag
            numbers += (SPARKS, names[color], 1.0 - spent * spent)
            numbers += fan
            numbers += (x, y + gravity * age * age / 2.0, reach)
        self._labels = [label for label in self._labels if now - label.born < label.life]
        for born, life, x, y, rise, color, text, size, outline in self._labels:
            left = 1 - (now - born) / life
            y -= rise * (1 - left * left)
            frame.text(text, x, y, size, color, min(1, left * 2.5), outline=outline)

    def _draw_stamps(self, frame: Frame, stamps: list[_Stamp]) -> None:
        now = self._now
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
        return strength * max(0, end - self._now) / _SHAKE_TIME
