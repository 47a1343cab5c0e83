"""Imports a bot's file, on the desktop or in the page."""

import sys
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import ClassVar
from zlib import crc32

from .faults import is_authors_file


class _Imports:
    """The modules and `sys.path` entries that one bot's code adds inside a `with` block.

    They are removed when another bot's code runs. So bots that share a process, as in a page or
    under a debugger, can each have their own helper modules with the same names.
    """

    active: ClassVar["_Imports | None"] = None

    def __init__(self, file: Path) -> None:
        self.helpers: dict[str, ModuleType] = {}
        self.file = file
        self.first: list[str] = []
        self.last = [str(file.parent)]  # so that a bot called random.py hides no library
        self.modules: set[str] = set()

    def __enter__(self) -> None:
        if (other := _Imports.active) is not self:
            if other:
                other._remove()
            sys.path[:] = [*self.first, *sys.path, *self.last]
            sys.modules.update(self.helpers)
            _Imports.active = self
        self.path = sys.path[:]
        if len(sys.modules) != len(self.modules):
            self.modules = set(sys.modules)

    def __exit__(self, *_: object) -> None:
        if sys.path != self.path:
            split = next((n for n, each in enumerate(sys.path) if each in self.path[:1]), 0)
            self.first[:0] = sys.path[:split]
            self.last += [each for each in sys.path[split:] if each not in self.path]
        if len(sys.modules) != len(self.modules):
            added = sys.modules.keys() - self.modules
            self.helpers |= {name: sys.modules[name] for name in added if self._is_helper(name)}

    def _remove(self) -> None:
        for name in self.helpers:
            sys.modules.pop(name, None)
        for entries, way in ((self.first, 1), (self.last, -1)):
            rest = sys.path[::way]
            for each in entries:
                if each in rest:
                    rest.remove(each)  # once, since the command may have the same entry
            sys.path[:] = rest[::way]

    def _is_helper(self, name: str) -> bool:
        names = getattr(sys.modules[name], "__dict__", {})
        place = names.get("__file__") or next(iter(names.get("__path__", ())), "")
        if name.partition(".")[0] in ("game", "pentarcade") or "site-packages" in place:
            return False
        folders = (Path(each).absolute() for each in (*self.first, *self.last))
        return any(is_authors_file(place, str(folder / self.file.name)) for folder in folders)


_imports: dict[ModuleType, _Imports] = {}


@cache
def import_file(file: Path) -> ModuleType:
    """Import a bot's file under a unique name, keeping its imports apart from other bots'."""
    module = ModuleType(f"bot_{crc32(bytes(file)):x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    with _imports.setdefault(module, _Imports(file)):
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    return module


def imports_of(kind: type) -> AbstractContextManager[None]:
    """The context manager to use whenever this bot's code runs."""
    homes = (each for each in _imports if any(it is kind for it in vars(each).values()))
    return _imports[home] if (home := next(homes, None)) else nullcontext()
