"""The rules: commands come in, a tick passes, events go out."""

from .bout import ROUND_TIME, Bout
from .commands import COSTS, Hold, Move, Press
from .events import Acted, HazardStirred, Hurt, RoundEnded
from .fighter import Fighter
from .hazards import DANGERS, WARNING, Hazard, Stage
from .heroes import POWERS, Hero
from .setup import Setup, start
from .specials import SPECIALS, Blast

__all__ = [
    "COSTS",
    "DANGERS",
    "POWERS",
    "ROUND_TIME",
    "SPECIALS",
    "WARNING",
    "Acted",
    "Blast",
    "Bout",
    "Fighter",
    "Hazard",
    "HazardStirred",
    "Hero",
    "Hold",
    "Hurt",
    "Move",
    "Press",
    "RoundEnded",
    "Setup",
    "Stage",
    "start",
]
