"""`pentarcade new`: copies a starter or a bundled game, or turns a one-file game into a folder."""

import ast
import json
import re
import secrets
import shutil
import unicodedata
import zlib
from pathlib import Path

from .catalog import PACKAGE, UserError, bundled_names, load
from .files import composed, files_in, is_stray
from .packing import own_files
from .release import record_file

STARTER = PACKAGE / "starter"
PLATFORMER = STARTER / "platformer/game.py"


def new_game(target: Path, origin: str | None) -> None:
    """`target` is a folder, or a file if it ends in .py."""
    if target.suffix == ".py":
        return _new_file(target, origin)
    if target.suffix.lower() == ".py":
        raise UserError(f"{target} must end in .py, in small letters")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UserError(f"{target} already exists and is not empty")
    name, init = composed(target.resolve().name), target / "game/__init__.py"
    if origin == "platformer":
        _copy({init: PLATFORMER} | _assets_of(PLATFORMER, target))
        _rename(init, name)
    elif origin and origin.endswith(".py"):
        name = _file_to_folder(origin, target)
    elif origin is None or origin in bundled_names():
        source = load(origin).folder if origin else STARTER / "game"
        shutil.copytree(source, init.parent, ignore=lambda _, names: list(filter(is_stray, names)))
        if (init.parent / "assets").is_dir():  # a bundled game keeps them inside its package
            (init.parent / "assets").rename(target / "assets")
        _rename(init, name)
        _set_title(init.with_name("text.py"), _title_for(name))
    else:
        choices = ", ".join([*bundled_names(), "platformer"])
        raise UserError(f"cannot copy {origin}: give one of {choices}, or a game's .py file")
    (target / "assets").mkdir(exist_ok=True)
    shutil.copyfile(STARTER / "test_game.py", target / "test_game.py")
    readme = (STARTER / "README.md").read_text("utf-8")
    (target / "README.md").write_text(readme.format(title=_title_for(name)), "utf-8")


def _new_file(file: Path, origin: str | None) -> None:
    if origin not in (None, "platformer"):
        raise UserError(f"only platformer fits in one file: to copy {origin}, name a folder")
    if origin:
        _copy({file: PLATFORMER} | _assets_of(PLATFORMER, file.parent))
    else:
        _copy({file: STARTER / "one_file.py"})
    _rename(file, composed(file.stem))


def _file_to_folder(origin: str, folder: Path) -> str:
    """It keeps its id and save_key, so that players keep their records. Returns its title."""
    source = load(origin)
    assert source.project is not None
    copies = {folder / name: file for name, file in own_files(source).items() if name != "game.py"}
    if (record := record_file(source)).exists():
        copies[folder / "released.json"] = record
    _copy({folder / "game/__init__.py": source.folder} | copies | _assets_of(source.folder, folder))
    return source.game.title.en


def _assets_of(file: Path, folder: Path) -> dict[Path, Path]:
    return {
        folder / each.relative_to(file.parent): each for each in files_in(file.parent / "assets")
    }


def _copy(sources: dict[Path, Path]) -> None:
    """Copy each file to its target. If any target exists, nothing is copied."""
    for target in sources:
        if target.exists() or target.is_symlink():
            raise UserError(f"{target} already exists")
    for target, source in sources.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)


def _rename(file: Path, name: str) -> None:
    # The key is random, since all games on a host such as itch.io share one browser storage.
    address = _id_for(name)
    key = f'save_key="{address}-{secrets.token_hex(4)}",  # never change this'
    code = file.read_text("utf-8")
    gap = "\n    " if "\n    id=" in code else " "
    code = re.sub(r'\bid="[^"]+",', f'id="{address}",{gap}{key}', code, count=1)
    title = f"title=pa.Text({json.dumps(_title_for(name), ensure_ascii=False)})"
    file.write_text(re.sub(r'title=pa\.Text\("\w+"\)', lambda _: title, code), "utf-8")


def _title_for(name: str) -> str:
    return re.sub(r"[-_\s]+", " ", name).title()


def _id_for(name: str) -> str:
    """An id for a game of this name.

    It differs from the bundled games', so they can share a site.
    """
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
