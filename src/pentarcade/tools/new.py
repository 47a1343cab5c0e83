"""Starts an author's game from the starter, or from a bundled game."""

import ast
import re
import secrets
import shutil
import unicodedata
import zlib
from pathlib import Path

from .catalog import PACKAGE, UserError, bundled_names, load
from .files import composed, is_stray

STARTER = PACKAGE / "starter"


def new_game(folder: Path, origin: str | None) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} already exists and is not empty")
    if origin is not None and origin not in bundled_names():
        raise UserError(f"cannot copy {origin}: give one of {', '.join(bundled_names())}")
    name = composed(folder.resolve().name)
    package = folder / "game"
    source = load(origin).folder if origin else STARTER / "game"
    shutil.copytree(source, package, ignore=lambda _, names: list(filter(is_stray, names)))
    shutil.copyfile(STARTER / "test_game.py", folder / "test_game.py")
    (folder / "assets").mkdir()

    init = package / "__init__.py"
    # Strangers' games share an origin, and so its storage, on hosts such as itch.io.
    address = _id_for(name)
    names = (
        f'id="{address}",\n    save_key="{address}-{secrets.token_hex(4)}",  # never change this'
    )
    init.write_text(re.sub(r'\bid="[^"]+",', names, init.read_text("utf-8"), count=1), "utf-8")
    _set_title(package / "text.py", re.sub(r"[-_\s]+", " ", name).title())


def _id_for(name: str) -> str:
    """One that no bundled game has, so that they can stand in one site."""
    latin = unicodedata.normalize("NFKD", name).lower()
    words = re.findall(r"[a-z0-9]+", latin)
    if not words or not name.isascii():
        words += ["game", f"{zlib.crc32(name.encode()):x}"]
    joined = "-".join(words)
    return f"my-{joined}" if joined in (*bundled_names(), "static") else joined


def _set_title(file: Path, title: str) -> None:
    source = file.read_text("utf-8")
    lines = source.splitlines(keepends=True)
    for node in ast.parse(source).body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "TITLE":
            lines[node.lineno - 1 : node.end_lineno] = [f"TITLE = Text({title!r})\n"]
    file.write_text("".join(lines), "utf-8")
