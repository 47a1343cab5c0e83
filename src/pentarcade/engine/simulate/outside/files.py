"""Imports a bot's file, on the desktop or in the page."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from zlib import crc32

_folders: list[Path] = []  # of the bots loaded so far, the latest first


@cache
def import_file(file: Path) -> ModuleType:
    """Under a name of its own, since two entrants' files may have the same one."""
    _look_first_in(file.parent)
    module = ModuleType(f"bot_{crc32(bytes(file)):x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    return module


def _look_first_in(folder: Path) -> None:
    """Let a bot import what lies beside it, even where another's helper has the same name."""
    names = {each.stem for each in folder.iterdir()} - {"game", "pentarcade"}
    for name, module in list(sys.modules.items()):
        if (top := name.partition(".")[0]) in names:
            file = Path(getattr(module, "__file__", None) or "")
            others = [other / top for other in _folders if other != folder]
            if any(file.with_name(file.stem).is_relative_to(each) for each in others if file.name):
                del sys.modules[name]
    if not _folders:
        sys.meta_path.append(_Beside())  # last, so that a bot called random.py hides no library
    _folders[:] = dict.fromkeys([folder, *_folders])


class _Beside:
    """Finds modules in the bots' folders. Workers inherit `sys.path`, in an order not their own."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return None if path else PathFinder.find_spec(name, list(map(str, _folders)))
