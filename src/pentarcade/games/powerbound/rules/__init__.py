"""The rules. They take commands and report events, and never draw or read a key or a clock.

Distances are logical pixels, and times are ticks.
"""

from .commands import COSTS, Hold, Move, Press
from .fighter import Fighter
from .hazards import Stage
from .heroes import HEROES, POWERS, SPECIALS
from .match import Bout, Setup
from .series import start

__all__ = [
    "COSTS",
    "HEROES",
    "POWERS",
    "SPECIALS",
    "Bout",
    "Fighter",
    "Hold",
    "Move",
    "Press",
    "Setup",
    "Stage",
    "start",
]
