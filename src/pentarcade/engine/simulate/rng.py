"""Random numbers that are the same in every Python."""

from collections.abc import MutableSequence, Sequence
from functools import cached_property
from math import sqrt
from random import Random
from struct import Struct
from typing import TypeVar

T = TypeVar("T")
_WORDS = Struct("625I")
_SAVE_EVERY = 128  # draws


class Rng:
    """A seeded generator. Each `stream` of a seed is independent of the others."""

    def __init__(self, seed: int, stream: str = "rules") -> None:
        self._key = f"{seed}/{stream}"
        self._draws = 0
        self._saved = (0, b"")  # a count of draws, and the generator's state at that count

    @cached_property
    def _source(self) -> Random:
        """The generator. It is created on first use, since most copies of a match never need it."""
        source, (draws, words) = Random(self._key), self._saved
        if words:
            source.setstate((Random.VERSION, _WORDS.unpack(words), None))
        for _ in range(self._draws - draws):
            source.random()
        return source

    def __getstate__(self) -> dict[str, object]:
        """For pickling. The generator's state is slow to copy, so copies share a recent one."""
        if self._draws - self._saved[0] > _SAVE_EVERY:
            self._saved = (self._draws, _WORDS.pack(*self._source.getstate()[1]))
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

    def randint(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included, as `random.randint` gives."""
        return self.randrange(low, high + 1)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        """One of the numbers that `range` gives for these arguments, so never `stop` itself."""
        numbers = range(0, start, step) if stop is None else range(start, stop, step)
        if not numbers:
            raise ValueError(f"there is no number to pick in {numbers}")
        # Not len(), which in a browser stops at 2**31.
        return numbers[self.integer(0, (numbers[-1] - numbers.start) // step)]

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

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Put the items of a list in random order, in place."""
        for place, item in enumerate(self.shuffled(items)):
            items[place] = item

    def sample(self, population: Sequence[T], k: int) -> list[T]:
        """A new list of `k` of the items, in random order. None is picked twice."""
        if not 0 <= k <= len(population):
            raise ValueError(f"cannot pick {k} of {len(population)} items")
        picked = []
        swapped: dict[int, int] = {}  # a shuffle's first k steps, with no copy of a long range
        for place in range(k):
            other = self.integer(place, len(population) - 1)
            picked.append(population[swapped.get(other, other)])
            swapped[other] = swapped.get(place, place)
        return picked

    def direction(self) -> tuple[float, float]:
        """A unit vector at a uniform angle, found without `sin` and `cos`."""
        while True:
            x, y = self.uniform(-1, 1), self.uniform(-1, 1)
            length = sqrt(x * x + y * y)
            if 0.01 < length <= 1:
                return x / length, y / length
