"""Two pages that play one match, each by its own table. docs/online.md says how."""

from .room import Room

__all__ = ["Room"]
