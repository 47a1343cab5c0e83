"""The rules: no pixel, key or clock. Distances are logical pixels, and times are ticks."""

from . import arena
from .battle import ALL_CROWNS, DURATION, FINAL_MINUTE, Battle, start
from .bodies import Tower, Troop, build_towers
from .cards import CARDS, MELEE, Kind
from .ladder import (
    DECK_SIZE,
    MOST_COPIES,
    RIVAL_DECKS,
    Challenge,
    Deck,
    LadderBattle,
    Rival,
    cards_of,
    classic_deck,
    start_ladder,
)
from .messages import Deploy, Deployed, Died, FinalMinute, Fired, Struck, TowerFell
from .player import HAND_SIZE, MOST_ELIXIR

__all__ = [
    "ALL_CROWNS",
    "CARDS",
    "DECK_SIZE",
    "DURATION",
    "FINAL_MINUTE",
    "HAND_SIZE",
    "MELEE",
    "MOST_COPIES",
    "MOST_ELIXIR",
    "RIVAL_DECKS",
    "Battle",
    "Challenge",
    "Deck",
    "Deploy",
    "Deployed",
    "Died",
    "FinalMinute",
    "Fired",
    "Kind",
    "LadderBattle",
    "Rival",
    "Struck",
    "Tower",
    "TowerFell",
    "Troop",
    "arena",
    "build_towers",
    "cards_of",
    "classic_deck",
    "start",
    "start_ladder",
]
