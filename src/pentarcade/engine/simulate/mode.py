"""`Mode` describes one way to play a game, and `Ranked` gives it a board in clubs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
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
class Ranked:
    """How a mode's matches are ranked on a club's board.

    `Ranked()` alone ranks by the record. The server replays each match, so the rules must be
    portable.
    """

    figure: Callable[[Any], int] | None = None
    """`figure(match)` gives the number to rank by, highest first. The default is the record."""
    label: Text | None = None
    """The text for a figure, such as "{n} stars". The default is `Mode.milestone`."""
    tiebreak: Callable[[Any], int] | None = None
    """`tiebreak(match)` orders equal figures, the greatest first."""
    legal: Callable[[Any], bool] | None = None
    """`legal(setup)` says whether the board accepts a setup. The default is `Mode.ordinary`."""
    revision: int = 1
    """Add 1 when the rival or the figure changes, so that earlier results are marked."""


@dataclass(kw_only=True, eq=False, repr=False)
class Mode:
    """One way to play a game."""

    title: Text = _CLASSIC
    """Its name in the menus."""
    about: Text = BLANK
    """One line about it."""
    start: Callable[..., Match]
    """`start(seed)` makes the match, or `start(seed, setup)` if the mode has a setup.

    It raises `ValueError` for a setup that makes no sense.
    """
    flow: type | None = None
    """A `Flow` subclass: the mode's own HUD, buttons and menus."""
    bot: Callable[[int, Skill, Rng], Bot[Any]] | None = None
    """The `Bot` class that takes a person's seat in `sim`, `check` and `?autoplay`.

    Without one, commands are sent at random.
    """
    record: Text = _RECORD
    """The label of its record, such as "Best wave"."""
    setup: type | None = None
    """What a match starts from: a dataclass of plain data, with a default for every field."""
    rival: Callable[[Any, Rng], Bot[Any] | None] | None = None
    """`rival(match, rng)` gives the computer for seat 1, or None if a person sits there."""
    samples: Sequence[object] = ()
    """Setups that `pentarcade check` tries besides the default."""
    daily: bool = False
    """Whether the seed is the UTC day, so that everyone plays the same match."""
    reached: Callable[[Any], int] | None = None
    """`reached(match)` gives the score so far, such as the wave. A new best is saved at once.

    Without it, `Screen.score` is called at the end. A bot's play never sets a record.
    """
    fastest: bool = False
    """Whether the record is the quickest win, kept in ticks and shown as a time.

    The page also gets the match's `time`.
    """
    checkpoint: Callable[[Any, Event], object] | None = None
    """`checkpoint(match, event)` returns a setup to continue from, if this event saves the run.

    Otherwise it returns None. The progress needs a field `runs: dict[str, Run[YourSetup]]`. `play`
    then continues the run, `restart` asks before erasing it, and it ends with its match.

    Changing what a checkpoint holds changes the rules for replays: see `earlier`.
    """
    milestone: Text = _BARE_NUMBER
    """Names a saved run by `reached`, such as "Wave {n}"."""
    run_title: Callable[[Any], object] | None = None
    """`run_title(checkpoint)` describes a run that lasts many matches, such as a ladder.

    Use it instead of `checkpoint`. The game updates each run in `progress.runs["MODE NAME"]`.
    The engine checks that each can start when a save opens, and lists by this title any that an
    import would lose.
    """
    streak: Callable[[Any], bool] | None = None
    """`streak(match)` says whether a daily match has earned that day for the streak.

    It is called at each checkpoint and at the end. The progress needs a field `streak: Streak`. A
    day's run can be finished until the next day ends. Another day's match, opened by `?seed`, is
    practice.
    """
    duel: Duel | None = None
    """A `Duel`, to let two friends play it online."""
    builds: bool = False
    """Whether the player's task is to make the setup, as in a puzzle.

    In a challenge they then make their own, and any match on the same seed is an attempt.
    """
    earlier: Sequence[Callable[..., Match]] = ()
    """Functions that start a match by each older version of the rules, for old replays.

    Each one raises the mode's version.
    """
    waiting: Callable[[Any], object] | None = None
    """`waiting(match)` says whether it is waiting for a choice. That time is not counted."""
    victory_at: int | None = None
    """The `reached` that means a run is won. Results and the record then say "Victory"."""
    ordinary: Callable[[Any], bool] | None = None
    """`ordinary(setup)` says whether every player could start with this setup.

    Without it, only the default setup is ordinary.

    A challenge counts for records and the streak only from an ordinary setup.
    """
    ranked: Ranked | None = None
    """A `Ranked`, to give it a board in clubs."""

    twists: Sequence[Text] = ()
    """For the pentathlon, a line about each twist. A day's is `twists[day % len(twists)]`."""

    def _twist(self, day: int) -> Text:
        return self.twists[day % len(self.twists)] if self.twists else self.about

    @property
    def _version(self) -> int:
        """The version of the rules that `start` uses, from 1."""
        return len(self.earlier) + 1

    @property
    def _record_kind(self) -> str:
        """What the record measures. Records of different kinds are never compared."""
        return "time" if self.fastest else "reached" if self.reached else "score"

    @property
    def _has_runs(self) -> bool:
        return bool(self.checkpoint or self.run_title)

    @cached_property
    def _first_figure(self) -> int:
        """The record that a match sets just by starting, such as wave 1."""
        if not self.reached:
            return 0
        return self.reached(self.start(0, *([self.setup()] if self.setup else [])))

    def _beats(self, figure: int, record: int) -> bool:
        """Whether `figure` is better than `record`. A record of 0 means that there is none."""
        return figure < record if self.fastest and figure and record else figure > record

    def _is_ordinary(self, setup: object) -> bool:
        return self.ordinary(setup) if self.ordinary else setup == self._read_setup(None)

    def _is_ranked(self, setup: object) -> bool:
        return self.ranked is not None and (self.ranked.legal or self._is_ordinary)(setup)

    def _checkpoint_after(self, match: Match, events: Sequence[Event]) -> object:
        """The last checkpoint that this tick's events give, or None."""
        found = None
        if self.checkpoint:
            for event in events:
                found = self.checkpoint(match, event) or found
        return found

    def _shown(self, record: int) -> int | str:
        """The record as the page shows it."""
        return format_time(record) if self.fastest and record else record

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
    """The part of a `Game` that is needed to play it without a screen."""

    id: str
    modes: Mapping[str, Mode]
    commands: Sequence[type[Command]]


def format_time(ticks: int) -> str:
    """Minutes, seconds and hundredths, such as "1:05.50"."""
    return f"{ticks // 3600}:{ticks % 3600 / 60:05.2f}"


def find_mode(game: Rulebook, name: str) -> Mode:
    if name not in game.modes:
        raise ValueError(f"{game.id} has no mode {name!r}; it has {', '.join(game.modes)}")
    return game.modes[name]
