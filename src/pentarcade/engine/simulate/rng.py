"""Random numbers that are the same in every Python."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """A seeded generator. Each `stream` of a seed is independent of the others.

    Python promises only `Random.random()` across versions, so all else is built on that.
    """

    def __init__(self, seed: int, stream: str = "rules") -> None:
        self._key = f"{seed}/{stream}"
        self._draws = 0
        self._source = Random(self._key)

    def __repr__(self) -> str:
        return f"Rng({self._key} after {self._draws})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rng) and repr(self) == repr(other)

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        self._draws += 1
        return self._source.random()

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
