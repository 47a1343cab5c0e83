"""Computer players. Units fight by themselves, so all that a player can choose is an army."""

from .drafter import Drafter
from .duellist import Duellist
from .solver import Solver, Spectator
from .sprinter import Sprinter

__all__ = ["Drafter", "Duellist", "Solver", "Spectator", "Sprinter"]
