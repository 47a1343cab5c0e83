"""Converts dataclasses to and from plain data, meaning JSON's types, for replays and saves."""

import json
import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import accumulate
from math import isfinite
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from .rng import Rng

_hints = cache(get_type_hints)
DEEPEST = 100  # how deeply lists and objects may be nested


class TooDeep(ValueError):
    pass


def read_json(text: str) -> Any:
    """Parse untrusted JSON.

    Depth is checked first, since a stack overflow kills a browser's Python.
    """
    if text.count("[") + text.count("{") > DEEPEST:
        unquoted = re.sub(r"\\.", "", text, flags=re.DOTALL).split('"')[::2]
        steps = (1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", "".join(unquoted)))
        if any(depth > DEEPEST for depth in accumulate(steps)):
            raise TooDeep(f"it is nested more than {DEEPEST} deep")
    return json.loads(text)


def to_plain(value: object) -> Any:
    """`value` as JSON's types. Anything that has no fixed plain form is a `TypeError`."""
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str | int) else value.name
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple | deque):
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(to_plain(key)): to_plain(item) for key, item in value.items()}
    if isinstance(value, Rng):
        return repr(value)
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(
        f"a {type(value).__name__} is not plain data: "
        "use dataclasses, lists, tuples, dicts, enums, numbers, strings and Rng"
    )


def plain_as(kind: Any, value: object, where: str) -> Any:
    """`value` as plain data. Raises `ValueError` if `from_plain` would not restore it."""
    try:
        plain = to_plain(value)
        again = from_plain(kind, plain, where)
    except TypeError as error:
        raise ValueError(f"{where} cannot be recorded, since {error}") from None
    _require_same(value, again, where)
    return plain


def _require_same(value: Any, again: Any, where: str) -> None:
    """Raise `ValueError` if they differ. A list may become a tuple, and a dict a dataclass."""
    if is_dataclass(value) and type(again) is type(value):
        for field in fields(value):
            name = field.name
            _require_same(getattr(value, name), getattr(again, name), f"{where}.{name}")
    elif isinstance(value, list | tuple) and isinstance(again, list | tuple):
        for number, pair in enumerate(zip(value, again, strict=True)):
            _require_same(*pair, f"{where}[{number}]")
    elif isinstance(value, dict) and isinstance(again, dict) and value.keys() == again.keys():
        for key in value:
            _require_same(value[key], again[key], f"{where}.{key}")
    elif value != again and not (isinstance(value, dict) and is_dataclass(again)):
        raise ValueError(f"{where} is {value!r}, but its annotation reads it back as {again!r}")


def digest(value: object) -> str:
    """A fingerprint of a state, comparable within one release."""
    from hashlib import sha256  # here, since it slows start-up and only tools ask for a digest

    return sha256(json.dumps(to_plain(value)).encode()).hexdigest()[:16]


def from_plain(kind: Any, data: object, where: str) -> Any:
    """Build `kind` from plain data, or raise a `ValueError` that names the wrong field."""
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Any, object):
        return data
    if origin in _CONTAINERS:
        origin, any_parts = _CONTAINERS[origin]
        parts = parts or (() if kind == tuple[()] else any_parts)
    if origin in (Union, UnionType):
        return _first_that_fits(parts, data, where)
    if origin is Literal:
        return _one_of(parts, data, where)
    if isinstance(origin, type) and issubclass(origin, Enum):
        return _one_of(tuple(origin), data, where)
    if is_dataclass(origin):
        return _record(origin, parts, _expect(dict, data, where), where)
    if origin is dict:
        return {
            from_plain(parts[0], key, where): from_plain(parts[1], item, f"{where}.{key}")
            for key, item in _expect(dict, data, where).items()
        }
    if origin in (list, tuple):
        items = _expect(list, data, where)
        kinds = parts if origin is tuple and ... not in parts else parts[:1] * len(items)
        if len(kinds) != len(items):
            raise ValueError(f"{where} must have {len(kinds)} items, not {len(items)}")
        return origin(from_plain(kinds[n], item, f"{where}[{n}]") for n, item in enumerate(items))
    if origin is float and type(data) is int and abs(data) < 1e300:
        return float(data)
    if origin not in _NAMES:
        name = getattr(origin, "__name__", origin)
        raise ValueError(f"{where} is annotated as {name}, which is not plain data")
    return _expect(origin, data, where)


# For each container: the type to build, and its items' types if the annotation gives none.
_CONTAINERS: dict[object, tuple[type, tuple[Any, ...]]] = {
    list: (list, (Any,)),
    Sequence: (list, (Any,)),
    tuple: (tuple, (Any, ...)),
    dict: (dict, (str, Any)),
    Mapping: (dict, (str, Any)),
}
_NAMES = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    NoneType: "null",
}


def _expect(kind: type, data: object, where: str) -> Any:
    if type(data) is not kind or (isinstance(data, float) and not isfinite(data)):
        raise ValueError(f"{where} must be {_NAMES[kind]}, not {json.dumps(data)[:40]}")
    return data


def _one_of(options: tuple[object, ...], data: object, where: str) -> object:
    for option in options:
        plain = to_plain(option)
        if plain == data and (type(data) is str or json.dumps(plain) == json.dumps(data)):
            return option
    names = ", ".join(str(to_plain(option)) for option in options)
    raise ValueError(f"{where} must be one of {names}, not {json.dumps(data)[:40]}")


def _first_that_fits(kinds: tuple[Any, ...], data: object, where: str) -> Any:
    if data is None and NoneType in kinds:
        return None
    errors = []
    for kind in kinds:
        try:
            return from_plain(kind, data, where)
        except ValueError as error:
            errors.append(error)
    raise errors[0]


def _record(kind: Any, parts: tuple[Any, ...], data: dict[str, object], where: str) -> Any:
    known = {field.name: field for field in fields(kind)}
    for name in data:
        if name not in known:
            raise ValueError(f"{where} has no field {name!r}; it has {', '.join(known)}")
    for name, field in known.items():
        if name not in data and field.default is MISSING and field.default_factory is MISSING:
            raise ValueError(f"{where} lacks {name!r}")
    given = dict(zip(getattr(kind, "__parameters__", ()), parts, strict=False))  # as in Run[Setup]
    hints = {name: given.get(hint, hint) for name, hint in _hints(kind).items()}
    return kind(**{key: from_plain(hints[key], data[key], f"{where}.{key}") for key in data})
