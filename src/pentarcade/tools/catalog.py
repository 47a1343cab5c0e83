"""Finds and loads games: the bundled ones by name, others by folder."""

import importlib
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from ..engine.present.game import Game
from .files import files_in

PACKAGE = Path(__file__).parent.parent


class UserError(Exception):
    """A mistake that the command line reports in one line, without a traceback."""


@dataclass(frozen=True)
class Source:
    """A loaded game and where its files are."""

    game: Game
    package: ModuleType
    folder: Path  # the package's
    project: Path | None  # an outside game's folder, which holds game/ and assets/

    @property
    def page_folder(self) -> Path:
        """Where page.html and the styles are: beside the Python, or in page/."""
        return self.folder if (self.folder / "page.html").exists() else self.folder / "page"

    @property
    def asset_folder(self) -> Path:
        return (self.project or self.folder) / "assets"


def bundled_names() -> list[str]:
    return sorted(p.parent.name.replace("_", "-") for p in PACKAGE.glob("games/*/__init__.py"))


def load(name: str) -> Source:
    """Load a bundled game by its id, or an outside one by its folder."""
    if name in bundled_names():
        package = importlib.import_module(f"pentarcade.games.{name.replace('-', '_')}")
        return Source(package.GAME, package, Path(package.__path__[0]), None)
    project = Path(name).resolve()
    if not (project / "game" / "__init__.py").is_file():
        raise UserError(
            f"{name} is not a game: give one of {', '.join(bundled_names())}, "
            "or a folder made by `pentarcade new`"
        )
    try:
        package = _import_afresh(project)
    except Exception as error:
        if "null bytes" in str(error):  # as in UTF-16, and Python does not say where
            for file in files_in(project, ".py"):
                if b"\0" in file.read_bytes():
                    raise UserError(f"{file} is not UTF-8 text: save it as that") from error
        raise UserError(describe(error, project)) from error
    if not isinstance(getattr(package, "GAME", None), Game):
        raise UserError(f"{project / 'game' / '__init__.py'} must define GAME = Game(...)")
    return Source(package.GAME, package, project / "game", project)


def describe(error: BaseException, folder: Path) -> str:
    """An exception in one line, with the last file and line that are the author's."""
    if isinstance(error, UserError):
        return str(error)
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = error.msg
    own = [f"{file}, line {line}: " for file, line in places if Path(file).is_relative_to(folder)]
    return f"{own[-1] if own else ''}{type(error).__name__}: {message}"


_projects: list[Path] = []


def _import_afresh(project: Path) -> ModuleType:
    """Every outside game's package is called `game`, so the last one has to make room."""
    for old in _projects:
        sys.path.remove(str(old))
        for name, module in list(sys.modules.items()):
            top = old / name.partition(".")[0]
            file = Path(getattr(module, "__file__", None) or "")
            if file.is_relative_to(top) or file == top.with_suffix(".py"):
                del sys.modules[name]
    _projects[:] = [project]
    sys.path.insert(0, str(project))
    importlib.invalidate_caches()
    # Cached bytecode goes by whole seconds and size, and would hide a quick one-digit edit.
    before = sys.dont_write_bytecode, sys.pycache_prefix
    sys.dont_write_bytecode, sys.pycache_prefix = True, str(project / ".no-bytecode")
    try:
        return importlib.import_module("game")
    finally:
        sys.dont_write_bytecode, sys.pycache_prefix = before
