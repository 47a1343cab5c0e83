"""Computer players, which send the commands that a finger does."""

from .explorer import Explorer
from .linker import Linker

__all__ = ["Explorer", "Linker"]
