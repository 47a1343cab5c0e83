"""Random commands, for `pentarcade check` to test the rules with, and for modes with no bot."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from math import inf, nan
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from .bots import Bot, Skill
from .match import Command, Match
from .rng import Rng


class RandomBot(Bot[Match]):
    """The bot for a mode that has none. It sends the game's commands at random."""

    def __init__(self, seat: int, skill: Skill, rng: Rng, kinds: Sequence[type[Command]]) -> None:
        super().__init__(seat, skill, rng)
        self.kinds = kinds

    def act(self, match: Match) -> list[Command]:
        if self.kinds and self.rng.chance(0.6 / self.skill.reaction):
            return [arbitrary(self.rng.choice(self.kinds), self.rng, extreme=False)]
        return []


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


def arbitrary(kind: Any, rng: Rng, extreme: bool = True) -> Any:
    """A random value of this type. With `extreme`, it may be huge, infinite or odd."""
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        return arbitrary(rng.choice(parts), rng, extreme)
    if origin is Literal:
        return rng.choice(parts)
    if origin is tuple and ... not in parts:
        return tuple(arbitrary(part, rng, extreme) for part in parts)
    if origin in (tuple, list):
        return origin(arbitrary(parts[0], rng, extreme) for _ in range(rng.integer(0, 5)))
    if isinstance(origin, type) and issubclass(origin, Enum):
        return rng.choice(list(origin))
    if isinstance(origin, type) and is_dataclass(origin):
        types = _field_types(origin)
        return origin(**{name: arbitrary(of, rng, extreme) for name, of in types.items()})
    if origin in (int, float) and not extreme:
        # The number may be a direction, a slot or a place, so try values that suit each.
        most = 600 if origin is float else 5
        return origin(rng.integer(-1, 1) if rng.chance(0.6) else rng.integer(0, most))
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
