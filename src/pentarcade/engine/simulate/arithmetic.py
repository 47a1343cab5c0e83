"""Arithmetic that gives exactly the same result on every machine."""

from collections.abc import Iterable
from math import sqrt
from typing import TypeVar

Number = TypeVar("Number", int, float)


def clamp(value: Number, low: Number, high: Number) -> Number:
    """`value`, kept between `low` and `high`."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    """The point `share` of the way from `start` to `end`."""
    return start + (end - start) * share


def direction(dx: float, dy: float) -> tuple[float, float, float]:
    """A vector's unit x, unit y and length. The zero vector gives three zeros."""
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length, length) if length else (0.0, 0.0, 0.0)


def total(values: Iterable[Number]) -> Number:
    """`sum` for rules and bots: the built-in rounds floats differently since Python 3.12."""
    result: Number = 0
    for value in values:
        result += value
    return result
