"""Vector art. Each sprite is described once, and the host keeps it as a bitmap."""

from .arena import PANEL_CORNER, backdrop, claws, halo, health_slot
from .beasts import WHIRL, beast, eyes, frost
from .bosses import BOSS_COLORS, boss
from .nodes import PAINTS, SYMBOLS, cursor, node
from .relics import ICONS, flag, padlock

__all__ = [
    "BOSS_COLORS",
    "ICONS",
    "PAINTS",
    "PANEL_CORNER",
    "SYMBOLS",
    "WHIRL",
    "backdrop",
    "beast",
    "boss",
    "claws",
    "cursor",
    "eyes",
    "flag",
    "frost",
    "halo",
    "health_slot",
    "node",
    "padlock",
]
