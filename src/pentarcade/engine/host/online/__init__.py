"""The room and the duel, as a page shows them. It loads when a room is entered."""

from .visit import obey

__all__ = ["obey"]
