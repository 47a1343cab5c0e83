"""The rules: plain data in, events out. They know no pixel, key or clock."""

from .arena import COLUMNS, ROWS, Army, post
from .battle import Battle
from .daily import daily_puzzle, start_daily
from .draft import Draft
from .events import Attacked, Deploy, Died, Exploded, Hit
from .ladder import PUZZLES, start_puzzle
from .notation import BadCode, army_of
from .puzzle import (
    MOST_STARS,
    PRICES,
    Attempt,
    Puzzle,
    PuzzleDraft,
    Trial,
    buy_at_random,
    cost,
    rehearse,
)
from .sandbox import Setup, start
from .units import LUCKY_DAMAGE, RADIUS, STATS, Kind, Side, Unit

__all__ = [
    "COLUMNS",
    "LUCKY_DAMAGE",
    "MOST_STARS",
    "PRICES",
    "PUZZLES",
    "RADIUS",
    "ROWS",
    "STATS",
    "Army",
    "Attacked",
    "Attempt",
    "BadCode",
    "Battle",
    "Deploy",
    "Died",
    "Draft",
    "Exploded",
    "Hit",
    "Kind",
    "Puzzle",
    "PuzzleDraft",
    "Setup",
    "Side",
    "Trial",
    "Unit",
    "army_of",
    "buy_at_random",
    "cost",
    "daily_puzzle",
    "post",
    "rehearse",
    "start",
    "start_daily",
    "start_puzzle",
]
