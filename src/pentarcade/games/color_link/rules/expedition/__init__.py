"""The roguelike run: the classic battle with relics, bosses, and links that stagger."""

from .bosses import BossId
from .checkpoint import Checkpoint
from .relics import RelicId
from .run import Expedition, Landed, Pick, Picked, start_expedition
from .volley import Volley

__all__ = [
    "BossId",
    "Checkpoint",
    "Expedition",
    "Landed",
    "Pick",
    "Picked",
    "RelicId",
    "Volley",
    "start_expedition",
]
