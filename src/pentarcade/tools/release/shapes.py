"""Describes a type annotation as plain data, its "shape", to compare with the next release's."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from itertools import cycle, islice
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ...engine.simulate.plain import to_plain

Shape = Any  # a name from SAMPLES, or a dict as `shape_of` makes it
SAMPLES: dict[str, list[Any]] = {
    "int": [1],
    "float": [1.5],
    "str": ["a"],
    "bool": [True],
    "null": [None],
    "any": [1, "a", [1], {"a": 1}],
}
_NAMES = {int: "int", float: "float", str: "str", bool: "bool", NoneType: "null", None: "null"}


def shape_of(kind: Any, within: tuple[object, ...] = ()) -> Shape:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin is Literal or (isinstance(origin, type) and issubclass(origin, Enum)):
        return {"one_of": to_plain(parts or list(origin))}  # type: ignore[arg-type]
    if is_dataclass(origin) and kind not in within:
        given = dict(zip(getattr(origin, "__parameters__", ()), parts, strict=False))
        hints = {name: given.get(hint, hint) for name, hint in get_type_hints(origin).items()}
        known = [each for each in fields(origin) if each.init]
        return {
            "fields": {f.name: shape_of(hints[f.name], (*within, kind)) for f in known},
            "required": [f.name for f in known if f.default is f.default_factory is MISSING],
        }
    inner = [shape_of(part, within) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return {"any_of": inner}
    if origin is tuple and parts and ... not in parts:
        return {"tuple": inner}
    if origin in (list, tuple, Sequence):
        return {"list": inner[0] if inner else "any"}
    if origin in (dict, Mapping):
        return dict(zip(("keys", "values"), inner or ["str", "any"], strict=True))
    return _NAMES.get(origin, "any")


def samples(shape: Shape) -> list[Any]:
    """Values that between them use every field, option and alternative."""
    match shape:
        case {"one_of": options}:
            return list(options)
        case {"any_of": shapes}:
            return [sample for each in shapes for sample in samples(each)]
        case {"list": item}:
            return [samples(item)]
        case {"tuple": items}:
            return [list(row) for row in _rows(items)]
        case {"keys": keys, "values": values}:
            return [{str(key): value} for key, value in _rows([keys, values])]
        case {"fields": named}:
            return [dict(zip(named, row, strict=True)) for row in _rows(named.values())] or [{}]
    return SAMPLES[shape]


def _rows(shapes: Any) -> list[tuple[Any, ...]]:
    columns = list(map(samples, shapes))
    return list(islice(zip(*map(cycle, columns), strict=False), max(map(len, columns), default=0)))


def mismatches(value: Any, shape: Shape, where: str) -> Iterator[str]:
    """Each reason why a stored value could not be read as this shape."""
    match shape, value:
        case "any", _:
            pass
        case {"one_of": options}, _:
            if value not in options:
                yield f"{where} can no longer be {json.dumps(value)}"
        case {"any_of": shapes}, _:
            reasons = [list(mismatches(value, each, where)) for each in shapes]
            yield from reasons[0] if all(reasons) else ()
        case {"list": item}, list() | tuple():
            for each in value:
                yield from mismatches(each, item, f"{where}[]")
        case {"tuple": items}, list() | tuple() if len(items) == len(value):
            for number, pair in enumerate(zip(value, items, strict=True)):
                yield from mismatches(*pair, f"{where}[{number}]")
        case {"keys": keys, "values": values}, dict():
            for key, item in value.items():
                yield from mismatches(key, keys, f"a key of {where}")
                yield from mismatches(item, values, f"{where}[]")
        case {"fields": named, "required": required}, dict():
            yield from (f"{where}.{name} has no default" for name in required if name not in value)
            for name, item in value.items():
                if name in named:
                    yield from mismatches(item, named[name], f"{where}.{name}")
                else:
                    yield f"{where}.{name} is gone"
        case _:
            found = _NAMES.get(type(value))
            if found != shape and (found, shape) != ("int", "float"):
                yield f"{where} has another type"
