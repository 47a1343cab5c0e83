"""The rules. They take commands and report events, and never draw or read a key or a clock.

Distances are logical pixels, and times are ticks.
"""

from . import arena, events, ladder
from .bodies import Tower, Troop
from .cards import CARDS, MELEE, Card, Kind
from .commands import Deploy
from .match import ALL_CROWNS, DURATION, FINAL_MINUTE, Battle, start
from .player import HAND_SIZE, MOST_ELIXIR

__all__ = [
    "ALL_CROWNS",
    "CARDS",
    "DURATION",
    "FINAL_MINUTE",
    "HAND_SIZE",
    "MELEE",
    "MOST_ELIXIR",
    "Battle",
    "Card",
    "Deploy",
    "Kind",
    "Tower",
    "Troop",
    "arena",
    "events",
    "ladder",
    "start",
]
