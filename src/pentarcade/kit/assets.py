"""Data files in a game's assets/, read alike on the desktop and in the browser."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from unicodedata import normalize

from .spelling import hint

# The page downloads these separately. Everything else in assets/ is packed with the game's code.
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".bmp", ".ico", ".tga")
SOUNDS = (".wav", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".aac", ".flac", ".webm")
MEDIA = (*IMAGES, *SOUNDS, ".mp4", ".woff", ".woff2", ".ttf", ".otf", ".psd", ".xcf", ".aseprite")
BAKED = ".baked"  # the suffix of the JSON that a build converts a Tiled map to


def read_asset(name: str) -> str:
    """The text of a UTF-8 file in the game's assets/, such as a level, JSON or CSV."""
    if name.lower().endswith(MEDIA):
        raise ValueError(f"{name} is not text: give images to Sprite or Sheet, and sounds to Sound")
    try:
        return find(name, callers_assets()).read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"assets/{name} is not UTF-8 text: save it as UTF-8") from error


def find(name: str, folder: Path) -> Path:
    """Find a file by its exact name. Case matters in the browser, even on Windows or macOS."""
    files = _files(folder)
    if found := files.get(normalize("NFC", name)):
        return found
    if (folder.parent / "game/assets" / name).is_file():
        raise FileNotFoundError(f'"{name}" is in game/assets/: move assets/ to lie beside game/')
    raise FileNotFoundError(f'assets/ has no file named "{name}"{hint(name, files)}')


def reader(folder: Path) -> Callable[[str], bytes | None]:
    """A function that reads files for tiled.py, by their path from the folder above assets/."""
    files = _files(folder)

    def read(name: str) -> bytes | None:
        inside = name.startswith("assets/")
        file = files.get(name.removeprefix("assets/")) if inside else folder.parent / name
        return file.read_bytes() if file and file.is_file() else None

    return read


def walk(
    folder: Path, skip: Callable[[str], bool], within: tuple[Path, ...] = ()
) -> Iterator[Path]:
    """Every file whose name is not skipped. It follows links, unless they would make a loop."""
    real = Path(os.path.realpath(folder))
    if os.path.isdir(folder) and not any(each.is_relative_to(real) for each in within):
        for name in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            if skip(name):
                continue
            if os.path.isfile(path := folder / name):
                yield path
            else:
                yield from walk(path, skip, (*within, real))


def _files(folder: Path) -> dict[str, Path]:
    files = walk(folder, lambda name: name.startswith("."))
    return {normalize("NFC", file.relative_to(folder).as_posix()): file for file in files}


def callers_assets() -> Path:
    """The assets/ folder of the game that is calling, whatever the working directory is."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    package, file = frame.f_globals.get("__package__"), frame.f_globals.get("__file__", "prompt")
    depth = package.count(".") + 1 if package else 0
    if package and package.startswith("pentarcade.games."):
        depth -= 3  # a bundled game's is inside its package
    return Path(file).absolute().parents[depth] / "assets"
