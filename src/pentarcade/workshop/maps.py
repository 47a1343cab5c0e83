"""Converts a project's Tiled maps to JSON, as a build does."""

from ..kit.assets import BAKED
from ..kit.tiled import MAPS, bake
from .folder import Folder


def bake_maps(folder: Folder) -> None:
    """Write each map's JSON beside it."""
    files = folder.files
    maps = [name for name in files if name.startswith("assets/") and name.lower().endswith(MAPS)]
    wanted = {name + BAKED: bake(name, files.get).encode() for name in maps}
    for name in {*wanted, *(name for name in files if name.endswith(BAKED))}:
        folder.write(name, wanted.get(name))
