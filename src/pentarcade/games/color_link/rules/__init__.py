"""The rules know no pixel, key or clock: commands come in, a tick passes, events go out."""

from .battle import MAX_HP, Battle, start_classic
from .board import CELLS, COLORS, COLUMNS, NEIGHBORS, ROWS, Color, Path, cell_at, place_of
from .messages import Attacked, Begin, Extend, Hurt, Linked, Refilled, Release, WaveBegan
from .strike import SHORTEST_LINK, Strike

__all__ = [
    "CELLS",
    "COLORS",
    "COLUMNS",
    "MAX_HP",
    "NEIGHBORS",
    "ROWS",
    "SHORTEST_LINK",
    "Attacked",
    "Battle",
    "Begin",
    "Color",
    "Extend",
    "Hurt",
    "Linked",
    "Path",
    "Refilled",
    "Release",
    "Strike",
    "WaveBegan",
    "cell_at",
    "place_of",
    "start_classic",
]
