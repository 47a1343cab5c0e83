"""Which files in an author's folder belong to the game."""

import os
import unicodedata
from fnmatch import fnmatch
from pathlib import Path

# Hidden files, and what Python, editors, merges, Windows and macOS leave lying about.
STRAY = (
    *(".*", "__pycache__", "*.pyc"),
    *("*~", "#*#", "~$*", "*.swp", "*.bak", "*.tmp", "*___jb_*___", "*.orig", "*.rej"),
    *("thumbs.db", "desktop.ini", "*:zone.identifier", "__macosx", "icon\r"),
)


def is_stray(*names: str) -> bool:
    """Whether a path with these parts is, or lies in, something that is no part of a game."""
    return any(fnmatch(name.lower(), pattern) for name in names for pattern in STRAY)


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """All that is not stray, at any depth, in order. A missing folder has none."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_stray(name)]
        found += [Path(parent, n) for n in names if n.endswith(suffix) and not is_stray(n)]
    return sorted(file for file in found if file.is_file())


def composed(name: str) -> str:
    """A file's name as it is typed. macOS may store accents and Hangul in pieces."""
    return unicodedata.normalize("NFC", name)
