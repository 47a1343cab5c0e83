"""Chooses the standard modules that a game needs beyond those that every page has.

scripts/precompile.py writes the modules to library.zip, and their index to library.json.
"""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from .archives import opened
from .project import Files, Parts
from .scan import ANY_ENCODING, Scan

# Code with one of these may import anything, so it is sent the whole library.
IMPORTS_ANYTHING = {
    *("import_module", "__import__", "find_spec", "exec()", "eval()"),
    *("run_module", "run_path", "resolve_name", "dictConfig", "fileConfig"),
}
# What a built-in, or a module that every page has, imports without its source saying so.
IMPORTED_FOR = {
    "strptime": "_strptime",
    "runtime_checkable": "inspect",
    "invalidate_caches": "importlib.metadata",
    "help()": "pydoc",
    "breakpoint()": "pdb",
}
# As the first line of a Python or XML file says it, or a key in JSON.
_DECLARED_ENCODING = re.compile(rb"""(?:coding|charset)["']?\s*[:=]\s*["']?([-\w.]+)""")


class Library:
    """The standard modules that a game can be sent, and what each of them imports."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self._index = parts, _index(parts["library.json"])
        self.importable: set[str] = set(self._index["importable"])

    def needed_by(self, scans: Iterable[Scan], texts: Iterable[bytes] = ()) -> set[str]:
        """The modules that this code needs. `texts` are files that may declare an encoding."""
        scans, modules = list(scans), self._index["modules"]
        words = {word for each in scans for word in each.words}
        waiting = {name for each in scans for found in each.imports for name in found.modules}
        waiting |= {IMPORTED_FOR[word] for word in words & IMPORTED_FOR.keys()}
        unpickles = "pickle" in waiting and words & {"load", "loads", "Unpickler"}
        if words & IMPORTS_ANYTHING or unpickles:
            waiting |= modules.keys()
        if ANY_ENCODING in words or waiting & {"email", "encodings"}:
            waiting |= {name for name in modules if name.startswith("encodings.")}
        strings = {text for each in scans for text in each.strings}
        strings |= {name.decode() for text in texts for name in _DECLARED_ENCODING.findall(text)}
        waiting |= {self._encoding(text) for text in strings}

        reached: set[str] = set()
        while waiting := (waiting & modules.keys()) - reached:
            reached |= waiting
            words.update(word for name in waiting for word in modules[name]["words"])
            # A function's own imports count once any code that is sent names that function.
            waiting = {
                imported
                for name in reached
                for function, imports in modules[name]["imports"].items()
                if not function or function in words
                for imported in imports
            }
        return {name for name in reached if modules[name]["file"]}

    def files(self, modules: Iterable[str]) -> Files:
        names = [self._index["modules"][name]["file"] for name in modules]
        return {name: opened(self._parts["library.zip"]).read(name) for name in names}

    def _encoding(self, text: str) -> str:
        name = re.sub(r"[^a-z0-9.]+", "_", text.lower()).strip("_")
        aliases = self._index["aliases"]
        return f"encodings.{aliases.get(name) or aliases.get(name.replace('.', '_'), name)}"


@lru_cache(maxsize=1)
def _index(content: bytes) -> Any:
    return json.loads(content)
