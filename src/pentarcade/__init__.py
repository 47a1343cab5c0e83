"""Browser games in Python. These names are the whole public API: see docs/api.md."""

from typing import TYPE_CHECKING

from .engine.present.camera import Box, Camera
from .engine.present.controls import Action, Pointer
from .engine.present.flow import Flow, FlowScreen
from .engine.present.frame import Frame, Shape
from .engine.present.game import Game
from .engine.present.music import Music
from .engine.present.progress import Run, Streak, date_of
from .engine.present.screen import Screen
from .engine.present.sound import Sound
from .engine.present.sprite import Gradient, Sprite
from .engine.simulate.arithmetic import clamp, direction, lerp, total
from .engine.simulate.bots import Bot, Skill
from .engine.simulate.duel import Choice, Duel
from .engine.simulate.match import TICKS_PER_SECOND, Command, Event, Match, Refused, seconds
from .engine.simulate.mode import Mode, Ranked
from .engine.simulate.points import points_for
from .engine.simulate.rng import Rng
from .engine.simulate.table import simulate
from .engine.simulate.text import Text
from .engine.simulate.trigonometry import atan2, cos, sin
from .engine.simulate.vec import Vec

if TYPE_CHECKING:
    from .kit import Sheet, TileMap, read_asset
else:

    def __getattr__(name):
        """Import the kit on first use, since only games that use it download it."""
        if name not in __all__:
            raise AttributeError(f"module 'pentarcade' has no attribute {name!r}")
        from . import kit

        return getattr(kit, name)


__all__ = [
    "TICKS_PER_SECOND",
    "Action",
    "Bot",
    "Box",
    "Camera",
    "Choice",
    "Command",
    "Duel",
    "Event",
    "Flow",
    "FlowScreen",
    "Frame",
    "Game",
    "Gradient",
    "Match",
    "Mode",
    "Music",
    "Pointer",
    "Ranked",
    "Refused",
    "Rng",
    "Run",
    "Screen",
    "Shape",
    "Sheet",
    "Skill",
    "Sound",
    "Sprite",
    "Streak",
    "Text",
    "TileMap",
    "Vec",
    "atan2",
    "clamp",
    "cos",
    "date_of",
    "direction",
    "lerp",
    "points_for",
    "read_asset",
    "seconds",
    "simulate",
    "sin",
    "total",
]
