"""Which files in an author's folder belong to the game."""

import unicodedata
from fnmatch import fnmatch
from pathlib import Path

from ..kit.assets import walk

# Hidden files, and those that Python, editors, Git, Windows and macOS leave behind.
STRAY = (
    *(".*", "__pycache__", "*.pyc"),
    *("*~", "#*#", "~$*", "*.swp", "*.bak", "*.tmp", "*___jb_*___", "*.orig", "*.rej"),
    *("thumbs.db", "desktop.ini", "*:zone.identifier", "__macosx", "icon\r"),
)


def is_stray(*names: str) -> bool:
    """Whether any of these parts of a path matches `STRAY`."""
    return any(fnmatch(name.lower(), pattern) for name in names for pattern in STRAY)


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """The files in a folder at any depth, sorted, without stray ones. It may not exist."""
    return sorted(file for file in walk(folder, is_stray) if file.name.endswith(suffix))


def composed(name: str) -> str:
    """A file's name as it is typed. macOS may store accents and Hangul in pieces."""
    return unicodedata.normalize("NFC", name)


def write_atomically(file: Path, content: bytes) -> None:
    """Replace a file in one step, so that an interruption leaves the old one whole."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.pentarcade-draft")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
