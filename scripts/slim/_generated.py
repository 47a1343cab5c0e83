"""Spares `dataclass` and `NamedTuple` the compiling of the methods that they write as text.

That is a third of a game's import. So scripts/precompile.py compiles those of Pentarcade's own
classes, and has each module begin by calling `expect`. Any other text is compiled as usual.
"""

import collections
import dataclasses
import marshal
from types import CodeType
from typing import Any

_compiled: dict[str, CodeType] = {}


def expect(table: bytes) -> None:
    _compiled.update(marshal.loads(table))


def _exec(text: str, *scopes: Any) -> None:
    exec(_compiled.get(text, text), *scopes)


def _eval(text: str, *scopes: Any) -> Any:
    return eval(_compiled.get(text, text), *scopes)


vars(dataclasses)["exec"] = _exec
vars(collections)["eval"] = _eval
