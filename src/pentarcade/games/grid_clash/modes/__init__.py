"""Each mode's own part of the screen. Presses return the reason if they did nothing."""

from .classic import Classic
from .draft import Draft
from .duel import Duel
from .puzzles import Daily, Puzzles

PARTS = {"classic": Classic, "puzzles": Puzzles, "daily": Daily, "draft": Draft, "duel": Duel}

__all__ = ["PARTS", "Classic"]
