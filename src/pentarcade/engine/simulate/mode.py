"""A way to play a game, and as much of a game as a table needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from .bots import Bot, Skill
from .duel import Duel
from .match import Command, Event, Match
from .plain import from_plain
from .rng import Rng
from .text import BLANK, Text

_BARE_NUMBER = Text("{n}", "{n}")
_CLASSIC, _RECORD = Text("Classic", "클래식"), Text("Record", "기록")


@dataclass(kw_only=True, eq=False, repr=False)
class Mode:
    """One way to play a game."""

    title: Text = _CLASSIC
    about: Text = BLANK
    start: Callable[..., Match]  # start(seed), or start(seed, setup); ValueError for a bad setup
    bot: Callable[[int, Skill, Rng], Bot[Any]] | None = None  # takes a person's seat
    record: Text = _RECORD  # what `Screen.score` counts, such as "Best wave"
    setup: type | None = None  # a dataclass of plain data, with a default for every field
    rival: Callable[[Any, Rng], Bot[Any] | None] | None = None  # the computer in seat 1, if any
    samples: Sequence[object] = ()  # setups that `pentarcade check` tries besides the default
    daily: bool = False  # seeded by the UTC date
    # The record's figure, where it counts as soon as it is reached, such as the wave or the score.
    reached: Callable[[Any], int] | None = None
    fastest: bool = False  # the record is the quickest win, kept in ticks and shown as a time
    # checkpoint(match, event) gives the setup that goes on from here, if this is a place to save.
    checkpoint: Callable[[Any, Event], object] | None = None
    milestone: Text = _BARE_NUMBER  # names a saved run by `reached`, such as "Wave {n}"
    # Whether a daily match has done the day. It is asked at each checkpoint and at the end.
    streak: Callable[[Any], bool] | None = None
    duel: Duel | None = None  # lets two friends play it online
    builds: bool = False  # the player's part is to make the setup, so a challenge lets them
    # earlier[n] starts a match under version n + 1 of the rules, for the replays made with it.
    earlier: Sequence[Callable[..., Match]] = ()

    @property
    def _version(self) -> int:
        """Of the rules that `start` plays by."""
        return len(self.earlier) + 1

    def _beats(self, figure: int, record: int) -> bool:
        """0 stands for no record."""
        return figure < record if self.fastest and figure and record else figure > record

    def _shown(self, record: int) -> int | str:
        if not (self.fastest and record):
            return record
        return f"{record // 3600}:{record % 3600 / 60:05.2f}"

    def _read_setup(self, setup: object) -> object:
        """The setup dataclass, from itself, its plain form, or None for the default."""
        if self.setup is None:
            if setup:
                raise ValueError("this mode takes no setup")
            return None
        if isinstance(setup, self.setup):
            return setup
        return from_plain(self.setup, {} if setup is None else setup, "setup")


class Rulebook(Protocol):
    """A `Game`, less all that is drawn."""

    id: str
    modes: Mapping[str, Mode]
    commands: Sequence[type[Command]]


def find_mode(game: Rulebook, name: str) -> Mode:
    if name not in game.modes:
        raise ValueError(f"{game.id} has no mode {name!r}; it has {', '.join(game.modes)}")
    return game.modes[name]
