"""The rules: commands come in, a tick passes, events go out."""

from .bout import ROUND_TIME, Bout
from .commands import COSTS, Hold, Move, Press
from .events import Acted, HazardStirred, Hurt, RoundEnded
from .fighter import Fighter
from .hazards import DANGERS, WARNING, Hazard, Stage
from .heroes import POWERS, Hero
from .ladder import RUNGS, Climb, Medal, medal_for, rival_of, start_climb
from .sets import RoundBegan, Series
from .setup import Setup, start
from .specials import SPECIALS, Blast

__all__ = [
    "COSTS",
    "DANGERS",
    "POWERS",
    "ROUND_TIME",
    "RUNGS",
    "SPECIALS",
    "WARNING",
    "Acted",
    "Blast",
    "Bout",
    "Climb",
    "Fighter",
    "Hazard",
    "HazardStirred",
    "Hero",
    "Hold",
    "Hurt",
    "Medal",
    "Move",
    "Press",
    "RoundBegan",
    "RoundEnded",
    "Series",
    "Setup",
    "Stage",
    "medal_for",
    "rival_of",
    "start",
    "start_climb",
]
