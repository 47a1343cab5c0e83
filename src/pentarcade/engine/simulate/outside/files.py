"""Imports a bot's file, on the desktop or in the page."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from zlib import crc32

_folders: list[Path] = []  # of the bots loaded so far, the one whose turn it is first
_names: dict[Path, set[str]] = {}  # what each folder offers to import
_shelves: dict[Path, dict[str, ModuleType]] = {}  # its modules that gave way to another's


@cache
def import_file(file: Path) -> ModuleType:
    """Under a name of its own, since two entrants' files may have the same one."""
    if not _folders:
        sys.meta_path.append(_Beside())  # last, so that a bot called random.py hides no library
    _names[file.parent] = {each.stem for each in file.parent.iterdir()} - {"game", "pentarcade"}
    look_first_in(file.parent)
    module = ModuleType(f"bot_{crc32(bytes(file)):x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    return module


def folder_of(file: str) -> Path | None:
    """The bots' folder that holds this file."""
    return next((each for each in Path(file).parents if each in _names), None)


def look_first_in(folder: Path | None) -> None:
    """Let a bot import what lies beside it, even where another's helper has the same name."""
    if folder is None or _folders[:1] == [folder]:
        return
    others = [each for each in _folders if each != folder]
    for top in sys.modules.keys() & _names[folder]:
        for other in others:
            if top in _names[other]:
                _shelve(top, other)
    sys.modules.update(_shelves.pop(folder, {}))
    _folders[:] = [folder, *others]


def _shelve(top: str, folder: Path) -> None:
    """Put a module or package away until its folder's next turn, if it came from there."""
    module = sys.modules.get(top)
    inside = getattr(module, "__path__", ())
    if getattr(module, "__file__", None) == f"{folder / top}.py" or str(folder / top) in inside:
        names = [name for name in sys.modules if name.partition(".")[0] == top] if inside else [top]
        _shelves.setdefault(folder, {}).update({name: sys.modules.pop(name) for name in names})


class _Beside:
    """Finds modules in the bots' folders. Workers inherit `sys.path`, in an order not their own."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return None if path else PathFinder.find_spec(name, list(map(str, _folders)))
