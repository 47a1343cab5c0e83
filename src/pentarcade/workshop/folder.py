"""A project's files as a real folder, from which its game can be imported again and again."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from ..builder.project import Files
from ..engine.present.game import Game
from ..engine.simulate.text import Text
from ..errors import UserError


class Folder:
    def __init__(self, home: str, before_module: Callable[[], None]) -> None:
        """`before_module` is called as each of the project's modules is about to run."""
        self.home, self.before_module = f"{home}/", before_module
        self.files: Files = {}
        self._code: dict[str, CodeType] = {}  # by path, until that file changes

    def write(self, name: str, content: bytes | None) -> None:
        """Write a file, or delete it if `content` is None."""
        path = self.home + name
        self._code.pop(name, None)
        if content is None or name not in self.files:
            for listed in [each for each in sys.path_importer_cache if self._holds(f"{each}/")]:
                del sys.path_importer_cache[listed]
        if content is not None:
            self.files[name] = content
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
        elif self.files.pop(name, None) is not None:
            os.remove(path)
            while (path := os.path.dirname(path)).startswith(self.home) and not os.listdir(path):
                os.rmdir(path)  # or Python would take it for a package

    def name_of(self, path: str) -> str | None:
        """The project's name for a file in a traceback, if it is one of the project's."""
        name = path.removeprefix(self.home)
        return name if name in self.files else None

    def compile(self) -> None:
        """Compile what has changed, so that a syntax error shows before anything runs."""
        for name in self.files:
            if name.endswith(".py") and (name == "game.py" or name.startswith("game/")):
                self.code(name)

    def code(self, name: str) -> CodeType:
        if name not in self._code:
            source, path = self.files[name], self.home + name
            self._code[name] = compile(source, path, "exec", dont_inherit=True)
        return self._code[name]

    @contextmanager
    def imported(self) -> Iterator[ModuleType]:
        """Import `game` again. If that or the block raises, the previous version is restored."""
        last = self._take_modules()
        if self not in sys.meta_path:
            sys.meta_path.insert(0, self)
        try:
            if not self.files.keys() & {"game.py", "game/__init__.py"}:
                raise UserError("a project needs the file game/__init__.py")
            package = import_module("game")
            main = self.name_of(package.__file__ or "")
            if not isinstance(getattr(package, "GAME", None), Game):
                raise UserError(f"{main}, line 1: this file must define GAME = Game(...)")
            if not isinstance(package.GAME.title, Text):
                raise UserError(f'{main}, line 1: a game\'s title is a Text, as in Text("Hop")')
            yield package
        except BaseException:
            self._take_modules()
            sys.modules.update(last)
            raise

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """For `sys.meta_path`: the project's modules, with the code that is compiled already."""
        stem = name.replace(".", "/")
        own = next((f for f in (f"{stem}/__init__.py", f"{stem}.py") if f in self.files), None)
        spec = own and PathFinder.find_spec(name, [os.path.dirname(self.home + stem)])
        if not (own and spec):
            return None
        spec.loader = _Loader(name, self, own)
        return spec

    def _holds(self, path: str) -> bool:
        return path.startswith(self.home)

    def _take_modules(self) -> dict[str, ModuleType]:
        def place(module: ModuleType) -> str:
            spec = getattr(module, "__dict__", {}).get("__spec__")
            return str(spec and (spec.origin or [*(spec.submodule_search_locations or ()), ""][0]))

        own = [name for name, module in list(sys.modules.items()) if self._holds(place(module))]
        return {name: sys.modules.pop(name) for name in own}


class _Loader(SourceFileLoader):
    def __init__(self, module: str, folder: Folder, file: str) -> None:
        super().__init__(module, folder.home + file)
        self._folder, self._file = folder, file

    def get_code(self, fullname: str) -> CodeType:
        code = self._folder.code(self._file)
        self._folder.before_module()
        return code
