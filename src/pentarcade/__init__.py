"""Browser games in Python. These names are the whole public API: see docs/api.md."""

from .engine.bots import Bot, Skill
from .engine.controls import Action, Pointer
from .engine.daily import Streak, date_of
from .engine.frame import Frame, Shape
from .engine.game import Game, Mode
from .engine.geometry import Box, Camera, clamp, direction, lerp, total
from .engine.match import TICKS_PER_SECOND, Command, Event, Match, Refused, seconds
from .engine.rng import Rng
from .engine.screen import Screen
from .engine.sound import Sound
from .engine.sprite import Gradient, Sprite
from .engine.table import simulate
from .engine.text import Text

__all__ = [
    "TICKS_PER_SECOND",
    "Action",
    "Bot",
    "Box",
    "Camera",
    "Command",
    "Event",
    "Frame",
    "Game",
    "Gradient",
    "Match",
    "Mode",
    "Pointer",
    "Refused",
    "Rng",
    "Screen",
    "Shape",
    "Skill",
    "Sound",
    "Sprite",
    "Streak",
    "Text",
    "clamp",
    "date_of",
    "direction",
    "lerp",
    "seconds",
    "simulate",
    "total",
]
