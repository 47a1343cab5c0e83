"""Finds and loads games: the bundled ones by name, others by folder or file."""

import importlib
import importlib.util
import os
import shlex
import subprocess
import sys
import sysconfig
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from ..builder.bundle import NOT_SHIPPED
from ..engine.present.game import Game
from ..engine.simulate.codec import BadCommand
from ..engine.simulate.text import Text
from ..errors import UserError as UserError
from ..kit.spelling import nearest
from .files import files_in

PACKAGE = Path(__file__).parent.parent
_LIBRARIES = (str(PACKAGE), *map(sysconfig.get_path, ("purelib", "platlib", "stdlib")))


@dataclass(frozen=True)
class Source:
    """A loaded game and where its files are."""

    game: Game
    package: ModuleType
    folder: Path  # the package's, or a one-file game's file
    project: Path | None  # a user's game's folder, which holds `folder` and assets/

    @property
    def name(self) -> str:
        """What to give `load`, for another process to load the same game."""
        return str(self.folder if self.folder.is_file() else self.project or self.game.id)

    @property
    def code(self) -> list[Path]:
        return [self.folder] if self.folder.is_file() else files_in(self.folder, ".py")

    @property
    def root(self) -> Path:
        """The folder in which its imports are looked up."""
        return self.project or PACKAGE.parent

    @property
    def has_page(self) -> bool:
        return (self.page_folder / "page.html").exists()

    @property
    def page_folder(self) -> Path:
        """Where page.html and the styles are: beside the Python, or in page/."""
        nested = (self.folder / "page").is_dir() and not (self.folder / "page.html").exists()
        return self.folder / "page" if nested else self.folder

    @property
    def asset_folder(self) -> Path:
        return (self.project or self.folder) / "assets"


def bundled_names() -> list[str]:
    return sorted(p.parent.name.replace("_", "-") for p in PACKAGE.glob("games/*/__init__.py"))


def load(name: str) -> Source:
    """Load a bundled game by its id, or an outside one by its folder or its file."""
    if name in bundled_names():
        package = importlib.import_module(f"pentarcade.games.{name.replace('-', '_')}")
        return Source(package.GAME, package, Path(package.__path__[0]), None)
    project, folder = locate(name)
    main = folder if folder.is_file() else folder / "__init__.py"
    try:
        package = _import_afresh(project, main)
    except Exception as error:
        if "null bytes" in str(error):  # as in UTF-16, and Python does not say where
            for file in [main] if main == folder else files_in(project, ".py"):
                if b"\0" in file.read_bytes():
                    raise UserError(f"{file} is not UTF-8 text: save it as UTF-8") from error
        raise UserError(describe(error, project)) from error
    if not isinstance(getattr(package, "GAME", None), Game):
        raise UserError(f"{main} must define GAME = Game(...)")
    if not isinstance(title := package.GAME.title, Text):
        raise UserError(f"{main}: a game's title is a Text, as in Text({str(title)!r})")
    return Source(package.GAME, package, folder, project)


def locate(name: str) -> tuple[Path, Path]:
    """An outside game's `Source.project` and `Source.folder`."""
    path = Path(name).resolve()
    if path.suffix == ".py" and path.is_file():
        return path.parent, path
    if path.suffix.lower() == ".py" and path.is_file():
        raise UserError(f"{name} must end in .py, in small letters: rename it {path.stem}.py")
    if (path / "game" / "__init__.py").is_file():
        return path, path / "game"
    raise UserError(
        f"{name} is not a game: give one of {', '.join(bundled_names())}, "
        "or a folder or file made by `pentarcade new`"
    )


def quoted(path: object) -> str:
    """A path, quoted for typing in a shell."""
    return subprocess.list2cmdline([str(path)]) if os.name == "nt" else shlex.quote(str(path))


def is_own(file: str, folder: Path) -> bool:
    """Whether a file is the author's own, and not a library's in a .venv inside their folder."""
    path = Path(file)
    return path.is_relative_to(folder) and not any(
        path.is_relative_to(other) and not folder.is_relative_to(other) for other in _LIBRARIES
    )


def describe(error: BaseException, folder: Path) -> str:
    """An exception in one line, with the last file and line that are the author's."""
    if isinstance(error, UserError) or (isinstance(error, BadCommand) and error.place):
        return str(error)
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = error.msg
    if isinstance(error, ModuleNotFoundError):
        message += f"; {NOT_SHIPPED}"
    if isinstance(error, AttributeError) and (meant := nearest(error.name or "", dir(error.obj))):
        message += f'; did you mean "{meant}"?' * (meant != error.name)
    own = [f"{file}, line {line}: " for file, line in places if is_own(file, folder)]
    return f"{own[-1] if own else ''}{type(error).__name__}: {message}"


_projects: list[Path] = []


def _import_afresh(project: Path, main: Path) -> ModuleType:
    """Import a user's game. Each is imported as `game`, so the previous one is unloaded first."""
    for old in _projects:
        sys.path.remove(str(old))
        for name, module in list(sys.modules.items()):
            top = old / name.partition(".")[0]
            file = Path(getattr(module, "__file__", None) or "")
            beside = file.is_relative_to(top) or file == top.with_suffix(".py")
            if name == "game" or (beside and is_own(str(file), old)):
                del sys.modules[name]
    _projects[:] = [project]
    if (project / "assets").is_dir():
        # Import the map reader now. A file beside the game could hide a standard module that it
        # needs.
        importlib.import_module("pentarcade.kit.tiled")
    sys.path.insert(0, str(project))
    importlib.invalidate_caches()
    # Python checks cached bytecode by size and whole seconds, so it could miss a quick edit.
    before = sys.dont_write_bytecode, sys.pycache_prefix
    sys.dont_write_bytecode, sys.pycache_prefix = True, str(project / ".no-bytecode")
    try:
        spec = importlib.util.spec_from_file_location("game", main)
        assert spec and spec.loader
        package = sys.modules["game"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(package)
        return package
    finally:
        sys.dont_write_bytecode, sys.pycache_prefix = before
        # Move it to the end, or a file such as attr.py beside the game would hide one of our
        # libraries.
        sys.path.remove(str(project))
        sys.path.append(str(project))
