"""A way to play a game, and as much of a game as a table needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from .bots import Bot, Skill
from .match import Command, Match
from .rng import Rng
from .text import Text


@dataclass(kw_only=True, eq=False, repr=False)
class Mode:
    """One way to play a game."""

    title: Text
    about: Text
    start: Callable[..., Match]  # start(seed), or start(seed, setup); ValueError for a bad setup
    bot: Callable[[int, Skill, Rng], Bot[Any]]  # takes a person's seat
    record: Text  # what `Screen.score` counts, such as "Best wave"
    setup: type | None = None  # a dataclass of plain data, with a default for every field
    rival: Callable[[Any, Rng], Bot[Any] | None] | None = None  # the computer in seat 1, if any
    samples: Sequence[object] = ()  # setups that `pentarcade check` tries besides the default
    daily: bool = False  # seeded by the UTC date


class Rulebook(Protocol):
    """A `Game`, less all that is drawn."""

    id: str
    modes: Mapping[str, Mode]
    commands: Sequence[type[Command]]
