"""Turns a run and its events into shapes, effects and sound."""

from .arena import View, draw_title
from .ascent import AscentView

__all__ = ["AscentView", "View", "draw_title"]
