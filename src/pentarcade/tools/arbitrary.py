"""Makes up values of a given type, sensible and not, to throw at a game's rules."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from math import inf, nan
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ..engine.simulate.rng import Rng


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


def arbitrary(kind: Any, rng: Rng) -> Any:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        return arbitrary(rng.choice(parts), rng)
    if origin is Literal:
        return rng.choice(parts)
    if origin is tuple and ... not in parts:
        return tuple(arbitrary(part, rng) for part in parts)
    if origin in (tuple, list):
        return origin(arbitrary(parts[0], rng) for _ in range(rng.integer(0, 5)))
    if isinstance(origin, type) and issubclass(origin, Enum):
        return rng.choice(list(origin))
    if isinstance(origin, type) and is_dataclass(origin):
        return origin(**{name: arbitrary(of, rng) for name, of in _field_types(origin).items()})
    if origin is int:
        return (
            rng.choice((-1, 7, 99, 10**9)) if rng.chance(0.1) else rng.integer(0, rng.integer(0, 5))
        )
    if origin is float:
        if rng.chance(0.15):
            return rng.choice((0.0, 1e300, -1e-300, inf, -inf, nan))
        return rng.choice((rng.uniform(-1, 1), rng.uniform(-30, 30), rng.uniform(0, 900)))
    if origin is str:
        return rng.choice(("", "a", "<b>", "한글"))
    if origin is bool:
        return rng.chance(0.5)
    if origin is NoneType:
        return None
    raise TypeError(f"a command must be plain data, which {kind} is not")
