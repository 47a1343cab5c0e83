"""Cached sprites and the colours that go with them."""

from .heroes import COLORS, CRESTS, INK, SIDE_COLORS, aura, body, shield
from .stages import THEMES, backdrop, ledge, thumbnail

__all__ = [
    "COLORS",
    "CRESTS",
    "INK",
    "SIDE_COLORS",
    "THEMES",
    "aura",
    "backdrop",
    "body",
    "ledge",
    "shield",
    "thumbnail",
]
