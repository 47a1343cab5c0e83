"""What only authors' games use, so the bundled games are not sent it: see docs/pixels.md."""

from .assets import read_asset
from .sheet import Sheet
from .tiles import TileMap

__all__ = ["Sheet", "TileMap", "read_asset"]
