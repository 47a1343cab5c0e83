"""`Bench` is what the editor calls to load, build and check a project. It answers in JSON."""

import gc
import json
import sys
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import ZipFile

from ..builder.archives import unzipped
from ..builder.project import Project
from ..kit import dev
from .folder import Folder
from .maps import bake_maps
from .problems import MOST_PROBLEMS, Problem, problem_of, shortened
from .stage import Stage
from .time_limit import TimeLimit

# The builder never reads these files, so empty ones will do.
NOT_SENT = ("licenses.txt", "hangul.woff2", "engine.zip", "templates/icon.png")


class NeedsLibrary(Exception):
    """The project needs a module that is in the second download."""


@contextmanager
def asking_for_the_library() -> Iterator[None]:
    """Raise `NeedsLibrary` if the builder looks for a module that the first download lacks."""
    try:
        yield
    except KeyError as error:
        if "in the archive" in str(error):
            raise NeedsLibrary from error
        raise


class Bench:
    def __init__(
        self,
        home: str,
        parts: dict[str, bytes],
        allow: Callable[[float], None],
        report: Callable[[str], None],
    ) -> None:
        """`allow` sets the time limit. `report` is called with each error while the game plays."""
        self.parts = dict.fromkeys(NOT_SENT, b"") | parts
        self.time_limit = TimeLimit(allow)
        self.folder = Folder(home, self.time_limit.renew)
        self.stage = Stage(self.time_limit, lambda error: report(json.dumps(self._problem(error))))
        self.package: ModuleType | None = None  # the last version that loaded without an error
        self.has_library = False
        self._assets_changed = False
        self._page = ""  # its HTML, while that was built from the present files
        self._checker: Any = None  # made when needed, since the checks take a while to import

    @property
    def project(self) -> Project:
        assert self.package
        return Project(self.package.GAME, vars(self.package), self.folder.files)

    def write(self, name: str, content: Any = None) -> None:
        """`content` is a JavaScript array. Without it, the file is deleted."""
        self._assets_changed |= name.startswith("assets/")
        self.folder.write(name, None if content is None else content.to_bytes())

    def add_part(self, name: str, content: Any) -> None:
        """Add a file that only the playable zip needs. `content` is a JavaScript array."""
        self.parts[name] = content.to_bytes()

    def load(self) -> str:
        """Import the game. If one is playing, the new one takes its place."""

        def load() -> None:
            self._page = ""
            self.folder.compile()
            if self._assets_changed:
                bake_maps(self.folder)
                self._assets_changed = False
            with self.folder.imported() as package:
                if self.stage.runtime:
                    self.stage.swap(package.GAME)
            self.package = package

        return self.attempt(load)

    def page(self, relay: str | None = None) -> str:
        def page() -> object:
            from .page import page_of  # Jinja takes a while to import

            with asking_for_the_library():
                built = page_of(self.project, self.parts, relay)
            self._page = built["html"]
            return built

        return self.attempt(page)

    def boot(self, start: str) -> Stage:
        self.stage.boot(self.project.game, start)
        return self.stage

    def open_replay(self, code: str) -> None:
        self.stage.first_inputs.append(["replay", "open", code])

    def check(self) -> str:
        def check() -> list[Problem]:
            from .mistakes import Checker

            self._checker = checker = self._checker or Checker(self.folder, self.time_limit)
            found = checker.in_the_code()
            if self._page:
                found += checker.in_the_page(self.project, self._page)
            return [
                shortened(
                    Problem(file=p.file, line=p.line, level=p.level, kind="", text=p.text, calls=[])
                )
                for p in found[:MOST_PROBLEMS]
            ]

        return self.attempt(check)

    def call(self, module: str, name: str, argument: str) -> str:
        """Call `name(bench, argument)` in a module of this package, for an editor panel."""
        return self.attempt(
            lambda: getattr(import_module(f".{module}", __package__), name)(
                self, json.loads(argument)
            )
        )

    def add_library(self, library: str, home: str) -> None:
        """Make the whole standard library importable, from the zip at this path."""
        self.time_limit.extend()
        self.parts["library.zip"], self.has_library = Path(library).read_bytes(), True
        with ZipFile(library, "w") as bundle, ZipFile(BytesIO(self.parts["library.zip"])) as whole:
            for name in whole.namelist():
                bundle.writestr(f"_added/{name}", whole.read(name))
        sys.path_importer_cache.clear()
        sys.modules["_bundle"].install(library, home)  # from scripts/slim
        Path(library).unlink()

    def tidy(self) -> None:
        """Free the earlier versions of the game, whose classes are the keys of caches."""
        self.time_limit.extend()
        engine = [m for name, m in sys.modules.items() if name.startswith("pentarcade.engine.")]
        caches = [v for m in engine for v in vars(m).values() if hasattr(type(v), "cache_clear")]
        for clear in (*(each.cache_clear for each in caches), *vars(typing)["_cleanups"]):
            clear()
        gc.collect()

    def attempt(self, work: Callable[[], object]) -> str:
        """Run `work`, and return JSON that has `value`, `problem` or `needsLibrary`."""
        self.time_limit.extend()
        try:
            return json.dumps({"value": work()})
        except BaseException as error:
            self.time_limit.extend()
            if not self.has_library and _may_be_in_the_library(error):
                return json.dumps({"needsLibrary": True})
            return json.dumps({"problem": self._problem(error)})

    def _problem(self, error: BaseException) -> Problem:
        self.time_limit.extend()
        return problem_of(error, self.folder)


def _may_be_in_the_library(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return (error.name or "").partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}
    return isinstance(error, NeedsLibrary) or type(error) is LookupError  # an unknown encoding


def start(
    home: str,
    parts: str,
    library: str,
    allow: Callable[[float], None],
    report: Callable[[str], None],
) -> Bench:
    """The first function that the iframe calls. `parts` and `library` are the paths of zips."""
    dev.install()
    files = unzipped(Path(parts).read_bytes()) | {"library.zip": Path(library).read_bytes()}
    gc.freeze()  # so that garbage collection skips all that is loaded by now
    gc.enable()
    return Bench(home, files, allow, report)
