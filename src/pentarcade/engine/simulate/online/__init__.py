"""Online duels. Each page plays its own copy of the match: see docs/architecture.md."""

from .room import RoomClient

__all__ = ["RoomClient"]
