"""Each mode's own part of the screen. Presses return the reason if they did nothing."""

from typing import Any

from .classic import Classic
from .draft import Draft
from .duel import Duel
from .puzzles import Daily, Puzzles

PARTS: dict[str, type[Classic[Any]]] = {
    "classic": Classic,
    "puzzles": Puzzles,
    "daily": Daily,
    "draft": Draft,
    "duel": Duel,
}

__all__ = ["PARTS", "Classic"]
