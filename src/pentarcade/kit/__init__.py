"""Sheets, tile maps and data files, sent only to a game that uses them: see docs/pixels.md."""

from .assets import read_asset
from .sheet import Sheet
from .tiles import TileMap

__all__ = ["Sheet", "TileMap", "read_asset"]
