"""Unpacks a game's bundle, and makes importable the modules that builder/bundle.py added to it."""

import marshal
import os
import sys
from importlib import import_module, reload
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location
from typing import ClassVar
from zipimport import zipimporter

ADDED = "/lib/added"
# Each is reloaded in place as the real module, since other modules hold references to it.
STAND_INS = ("_colorize", "inspect", "asyncio", "pyodide.webloop")


class AddedModules:
    """Finds them even where the rest of their package is in another download."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, ["/".join([ADDED, *name.split(".")[:-1]])])
        return spec if spec and spec.loader else None  # a bare folder is no module


class CompiledGame(SourcelessFileLoader):
    """Imports a bundled game's bytecode from memory, which is quicker than through files."""

    home = ""
    files: ClassVar[dict[str, bytes]] = {}

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{cls.home}/{name.replace('.', '/')}"
        for path in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if path in cls.files:
                return spec_from_file_location(name, path, loader=cls(name, path))
        return None

    def get_data(self, path: str) -> bytes:
        return self.files.get(path) or super().get_data(path)


def install(bundle: str, home: str) -> None:
    # Into real files, which a game may open by path. zipfile would be one more download.
    archive = zipimporter(bundle)
    added = False
    for name in archive._get_files():  # type: ignore[attr-defined]
        if name.endswith("/"):
            continue
        content = archive.get_data(name)
        is_added = name.startswith("_added/")
        added |= is_added
        if is_added and name.endswith(".tables"):
            _restore_tables(content)
            continue
        if name.endswith(".pyc") and name.startswith("game/"):
            CompiledGame.files[f"{home}/{name}"] = content
            continue
        path = ADDED + name.removeprefix("_added") if is_added else f"{home}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)
    sys.path_importer_cache.pop(home, None)  # it may have listed the folder while that was empty
    if CompiledGame.files:
        CompiledGame.home = home
        sys.meta_path.insert(0, CompiledGame)
    if added:
        sys.meta_path.insert(0, AddedModules)
        _replace_stand_ins()


def _restore_tables(content: bytes) -> None:
    """Puts an East Asian codec's tables back where scripts/trim left zeros."""
    memory = import_module("pyodide_js")._module.HEAPU8
    for address, table in marshal.loads(content):
        memory.subarray(address, address + len(table)).assign(table)


def _replace_stand_ins() -> None:
    for name in STAND_INS:
        if AddedModules.find_spec(name):
            module = reload(import_module(name))
            if name == "pyodide.webloop":
                module._initialize_event_loop()
