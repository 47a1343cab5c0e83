"""Powerbound Arena, in its walled arena and in stocks."""

from collections.abc import Iterator

from .. import Figure
from . import classic, stocks


def figures() -> Iterator[Figure]:
    yield from classic.figures()
    yield from stocks.figures()
