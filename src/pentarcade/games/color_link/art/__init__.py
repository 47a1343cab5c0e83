"""Vector art. Each sprite is described once, and the host keeps it as a bitmap."""

from .arena import PANEL_CORNER, backdrop, claws, halo
from .beasts import aura, beast, eyes, frost
from .bosses import BOSS_COLORS, boss
from .nodes import NODE_RADIUS, PAINTS, SYMBOLS, cursor, node
from .relics import ICONS, flag, padlock, wild_node

__all__ = [
    "BOSS_COLORS",
    "ICONS",
    "NODE_RADIUS",
    "PAINTS",
    "PANEL_CORNER",
    "SYMBOLS",
    "aura",
    "backdrop",
    "beast",
    "boss",
    "claws",
    "cursor",
    "eyes",
    "flag",
    "frost",
    "halo",
    "node",
    "padlock",
    "wild_node",
]
