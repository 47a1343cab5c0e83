"""Watching, sharing and taking up replays. It loads when the first match ends or a link opens."""

from .desk import code_of, keep, obey

__all__ = ["code_of", "keep", "obey"]
