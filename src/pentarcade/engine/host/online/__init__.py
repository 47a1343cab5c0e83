"""Shows online rooms and duels. It is imported when the player enters a room."""

from .duel import handle

__all__ = ["handle"]
