"""Effects that the browser animates. Each is packed once, so a frame only copies its bytes."""

from struct import Struct

from .frame import Frame, Shape
from .sprite import Color

Names = tuple[Color | Shape, ...]


class PackedEffects:
    """Effects of one kind. Each is some colours or shapes, then numbers, `width` fields in all."""

    def __init__(self, width: int, most: int) -> None:
        self._pack, self._most = Struct(f"{width}f").pack, most
        self._new: list[tuple[float, Names, tuple[float, ...]]] = []
        self._packed: list[tuple[float, Names, tuple[float, ...], bytes]] = []
        self._numbering: object = None  # the frame's `_numbering` when `_packed` was made

    def add(self, end: float, names: Names, numbers: tuple[float, ...]) -> None:
        self._new.append((end, names, numbers))
        del self._new[: -self._most]

    def clear(self) -> None:
        self._new, self._packed = [], []

    def write(self, frame: Frame, now: float) -> None:
        """Add to the frame the time, and the count and fields of the effects still running."""
        if self._numbering is not frame._numbering:
            self._numbering = frame._numbering
            self._new, self._packed = [each[:3] for each in self._packed] + self._new, []
        packed = [each for each in self._packed if each[0] > now]
        if self._new:
            number = frame._names.__getitem__
            for end, names, numbers in self._new:
                if end > now:
                    packed.append((end, names, numbers, self._pack(*map(number, names), *numbers)))
            del packed[: -self._most], self._new[:]
        self._packed = packed
        frame._numbers += (now if packed else 0.0, len(packed))  # so a still picture stays the same
        if packed:
            frame._add_packed(b"".join([each[3] for each in packed]))
