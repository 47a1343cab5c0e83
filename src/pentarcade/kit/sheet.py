"""Sprite sheets."""

from collections.abc import Sequence

from ..engine.present.sprite import Sprite


def frames_along(length: int, size: int, margin: int, spacing: int) -> int:
    """How many frames fit across an image, or down it. web/kit/images.ts does the same sum.

    The right or bottom margin never counts as a frame, but an image may leave it out.
    """
    room, step = length - margin + spacing, size + spacing
    return max(0, min(room // step, -((margin - room) // step)))


class Sheet:
    """An image from assets/, cut into frames of `width` by `height` pixels.

    `sheet[n]` is a `Sprite` of that size. Frames count from 0, along each row and then down.
    """

    def __init__(
        self,
        file: str,
        width: int,
        height: int,
        *,
        margin: int = 0,
        spacing: int = 0,
        smooth: bool = False,
    ) -> None:
        """`margin` is the image's border and `spacing` the gap between frames, in pixels."""
        if min(width, height) < 1 or min(margin, spacing) < 0:
            raise ValueError(f"a frame is at least 1 by 1, with no negative gap, in {file}")
        self._file, self._smooth = file, smooth
        self._grid = (width, height, margin, spacing)
        self._frames: dict[int, Sprite] = {}

    __iter__ = None  # only the page knows how many frames there are

    def __getitem__(self, number: int) -> Sprite:
        if number not in self._frames:
            if not isinstance(number, int) or number < 0:
                raise IndexError(f"a sheet's frames are whole numbers from 0, not {number!r}")
            sprite = Sprite(*self._grid[:2], file=self._file, smooth=self._smooth)
            sprite._cut = (int(number), *self._grid)
            self._frames[number] = sprite
        return self._frames[number]

    def animate(
        self, frames: Sequence[int], time: float, fps: float = 8, *, loop: bool = True
    ) -> Sprite:
        """The one of `frames` that shows after `time` seconds. Without `loop`, the last stays."""
        step = int(max(0, time) * fps)
        return self[frames[step % len(frames) if loop else min(step, len(frames) - 1)]]
