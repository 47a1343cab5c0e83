"""Computer players. Units fight by themselves, so all that a player can choose is an army."""

from .drafter import Drafter
from .solver import Solver, Spectator

__all__ = ["Drafter", "Solver", "Spectator"]
