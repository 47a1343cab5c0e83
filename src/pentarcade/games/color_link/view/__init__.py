"""Turns a battle and its events into pictures, effects and sound."""

from .arena import View
from .expedition import ExpeditionView

__all__ = ["ExpeditionView", "View"]
