"""Watching, sharing and challenging replays. It is imported when first needed."""

from .requests import code_of, handle

__all__ = ["code_of", "handle"]
