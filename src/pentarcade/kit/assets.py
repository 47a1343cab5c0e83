"""Data files in a game's assets/, read alike on the desktop and in the browser."""

import sys
from pathlib import Path
from unicodedata import normalize

from .spelling import hint

# The page fetches these by address. All else in assets/ travels with the game's code.
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".bmp", ".ico", ".tga")
SOUNDS = (".wav", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".aac", ".flac", ".webm")
MEDIA = (*IMAGES, *SOUNDS, ".mp4", ".woff", ".woff2", ".ttf", ".otf", ".psd", ".xcf", ".aseprite")
BAKED = ".baked"  # ends the name of what a build makes of a Tiled map


def read_asset(name: str) -> str:
    """The text of a UTF-8 file in the game's assets/, such as a level, JSON or CSV."""
    if name.lower().endswith(MEDIA):
        raise ValueError(f"{name} is not text: give images to Sprite or Sheet, and sounds to Sound")
    try:
        return find(name, callers_assets()).read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"assets/{name} is not UTF-8 text: save it as that") from error


def find(name: str, folder: Path) -> Path:
    """By its exact name, since the browser minds case where Windows and macOS do not."""
    files = {
        normalize("NFC", file.relative_to(folder).as_posix()): file
        for file in folder.rglob("[!.]*")
        if file.is_file()
    }
    if found := files.get(normalize("NFC", name)):
        return found
    if (folder.parent / "game/assets" / name).is_file():
        raise FileNotFoundError(f'"{name}" is in game/assets/: move assets/ to lie beside game/')
    raise FileNotFoundError(f'assets/ has no file named "{name}"{hint(name, files)}')


def callers_assets() -> Path:
    """The assets/ beside the calling game's package or file, so that no working folder matters."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    package, file = frame.f_globals.get("__package__"), frame.f_globals.get("__file__", "prompt")
    return Path(file).absolute().parents[package.count(".") + 1 if package else 0] / "assets"
