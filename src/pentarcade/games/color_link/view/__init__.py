"""Turns a battle and its events into pictures, effects and sound."""

from .arena import View

__all__ = ["View"]
