"""Random numbers that are the same in every Python."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from random import Random
from struct import Struct
from typing import TypeVar

T = TypeVar("T")
_WORDS = Struct("625I")
_MARK_EVERY = 128  # draws


class Rng:
    """A seeded generator. Each `stream` of a seed is independent of the others.

    Python promises only `Random.random()` across versions, so all else is built on that.
    """

    def __init__(self, seed: int, stream: str = "rules") -> None:
        self._key = f"{seed}/{stream}"
        self._draws = 0
        self._mark = (0, b"")  # a count of draws, and the generator's words at that count

    @cached_property
    def _source(self) -> Random:
        """Made at the first draw, which most snapshots never come to."""
        source, (draws, words) = Random(self._key), self._mark
        if words:
            source.setstate((Random.VERSION, _WORDS.unpack(words), None))
        for _ in range(self._draws - draws):
            source.random()
        return source

    def __getstate__(self) -> dict[str, object]:
        """Copying the generator's 625 words is slow, so copies share a recent mark."""
        if self._draws - self._mark[0] > _MARK_EVERY:
            self._mark = (self._draws, _WORDS.pack(*self._source.getstate()[1]))
        return {name: value for name, value in vars(self).items() if name != "_source"}

    def __repr__(self) -> str:
        return f"Rng({self._key} after {self._draws})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rng) and repr(self) == repr(other)

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        number = self._source.random()
        self._draws += 1
        return number

    def uniform(self, low: float, high: float) -> float:
        """A number between `low` and `high`."""
        return low + (high - low) * self.random()

    def integer(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self.random() < probability

    def choice(self, options: Sequence[T]) -> T:
        """One of the options."""
        return options[self.integer(0, len(options) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """A new list of the items in random order."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.integer(0, last)
            result[last], result[other] = result[other], result[last]
        return result

    def direction(self) -> tuple[float, float]:
        """A unit vector at a uniform angle, found without `sin` and `cos`."""
        while True:
            x, y = self.uniform(-1, 1), self.uniform(-1, 1)
            length = sqrt(x * x + y * y)
            if 0.01 < length <= 1:
                return x / length, y / length
