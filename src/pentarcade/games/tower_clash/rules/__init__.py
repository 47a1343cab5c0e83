"""The rules: no pixel, key or clock. Distances are logical pixels, and times are ticks."""

from . import arena
from .battle import ALL_CROWNS, DURATION, FINAL_MINUTE, Battle, start
from .bodies import TOWER_RANGE, Tower, Troop, build_towers
from .cards import CARDS, CLASSIC_DECK, MELEE, Kind
from .messages import Deploy, Deployed, Died, FinalMinute, Fired, Struck, TowerFell, TroopEvent
from .player import HAND_SIZE, MOST_ELIXIR, Player

__all__ = [
    "ALL_CROWNS",
    "CARDS",
    "CLASSIC_DECK",
    "DURATION",
    "FINAL_MINUTE",
    "HAND_SIZE",
    "MELEE",
    "MOST_ELIXIR",
    "TOWER_RANGE",
    "Battle",
    "Deploy",
    "Deployed",
    "Died",
    "FinalMinute",
    "Fired",
    "Kind",
    "Player",
    "Struck",
    "Tower",
    "TowerFell",
    "Troop",
    "TroopEvent",
    "arena",
    "build_towers",
    "start",
]
