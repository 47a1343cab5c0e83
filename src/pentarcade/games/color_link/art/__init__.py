"""Vector art. Each sprite is described once, and the host keeps it as a bitmap."""

from .arena import PANEL_CORNER, backdrop, claws, halo
from .beasts import aura, beast, eyes, frost
from .nodes import NODE_RADIUS, PAINTS, SYMBOLS, cursor, node

__all__ = [
    "NODE_RADIUS",
    "PAINTS",
    "PANEL_CORNER",
    "SYMBOLS",
    "aura",
    "backdrop",
    "beast",
    "claws",
    "cursor",
    "eyes",
    "frost",
    "halo",
    "node",
]
