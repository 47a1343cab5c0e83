"""Turns a battle and its events into pictures, effects and sound."""

from .scene import View, camera

__all__ = ["View", "camera"]
