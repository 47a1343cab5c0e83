"""Computer players. They send the same commands as a person does."""

from .explorer import Explorer
from .linker import Linker

__all__ = ["Explorer", "Linker"]
