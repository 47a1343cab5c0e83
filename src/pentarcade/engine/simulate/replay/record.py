"""What a replay holds, how one is taken from a table, and how one is proved."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ..match import Event, Match, seconds
from ..mode import Rulebook
from ..plain import to_plain
from ..table import Table
from . import faults
from .faults import BadReplay
from .moves import Moves

MOST_MINUTES = 120
_MOST_DIGITS = 30
_LARGEST_NUMBER = 10**_MOST_DIGITS
_FOR_SEAT_1: dict[str | None, str] = {"win": "loss", "loss": "win"}


@dataclass
class Result:
    """How a match went, for seat 0. One that was left unfinished has no outcome."""

    outcome: Literal["win", "loss", "draw"] | None
    ticks: int
    figure: int | None  # `Mode.reached`

    def __post_init__(self) -> None:
        if self.ticks < 0 or abs(self.figure or 0) > _LARGEST_NUMBER:
            raise BadReplay(faults.DAMAGED)
        if self.ticks > seconds(60 * MOST_MINUTES):
            raise BadReplay(faults.TOO_LONG, MOST_MINUTES)

    @staticmethod
    def at(table: Table) -> "Result":
        reached, match = table.rules.reached, table.match
        return Result(match.outcome, match.tick, reached(match) if reached else None)

    def outcome_for(self, seat: int) -> str | None:
        return _FOR_SEAT_1.get(self.outcome, self.outcome) if seat else self.outcome

    def merit(self, seat: int = 0) -> tuple[int, int, int]:
        """Greater is better: the figure, then the outcome, then a quick win or a long stand."""
        outcome = self.outcome_for(seat)
        rank = ("loss", None, "draw", "win").index(outcome)
        return self.figure or 0, rank, -self.ticks if outcome == "win" else self.ticks


@dataclass
class Replay:
    """A match from its seed on. Without `moves` it is a challenge: only the result to beat."""

    game: str
    mode: str
    rules: int  # the version of the mode's rules
    seed: int
    setup: Any  # plain data
    seat: int  # whose match it was
    result: Result
    summary: dict[str, Any]
    answers: Result | None = None  # the challenge that it took up
    moves: Moves | None = None

    def __post_init__(self) -> None:
        if abs(self.seed) >= _LARGEST_NUMBER:
            raise BadReplay(faults.LONG_SEED, _MOST_DIGITS)

    @staticmethod
    def of(table: Table, answers: Result | None = None) -> "Replay":
        """The match up to its present tick, bots' commands included."""
        if not table.portable:
            raise BadReplay(faults.NOT_PLAIN)
        match = table.match
        return Replay(
            *(table.game.id, table.mode, table.version, table.seed, to_plain(table.setup)),
            *(table.seat, Result.at(table), _summary(match), answers),
            Moves.of(table.log, match.tick),
        )

    def table(self, game: Rulebook) -> Table:
        """A new table for this seed and setup, with the moves in its log."""
        if self.game != game.id:
            raise BadReplay(faults.FOREIGN, self.game)
        if self.mode not in game.modes:
            raise BadReplay(faults.NO_SUCH_MODE, self.mode)
        if self.rules > game.modes[self.mode]._version:
            raise BadReplay(faults.NEWER)
        try:
            table = Table(game, self.mode, self.seed, self.setup, self.rules)
            if not 0 <= self.seat < table.match.seats:
                raise BadReplay(faults.DAMAGED)
            table.seat = self.seat
            if self.moves:
                table.log = self.moves.log(table.codec, table.match.seats, self.result.ticks)
                table.head, table.people = self.result.ticks, ()
        except BadReplay:
            raise
        except Exception as error:  # whatever a game's `start` makes of a stranger's setup
            raise BadReplay(faults.DAMAGED) from error
        return table


def play_through(replay: Replay, table: Table) -> Iterator[list[Event]]:
    """Each tick's events, and then `BadReplay` unless the match ends as the replay claims."""
    if not replay.moves:
        raise BadReplay(faults.NO_MOVES)
    while table.match.tick < table.head and not table.match.outcome:
        try:
            events = table.play_logged()
        except Exception as error:  # no rules that made this replay could have raised on it
            raise BadReplay(faults.OTHER_RULES) from error
        yield events
    # Later releases may add to a summary, and may give a mode a figure.
    claimed, found, summary = replay.result, Result.at(table), _summary(table.match)
    if (
        (found.outcome, found.ticks) != (claimed.outcome, claimed.ticks)
        or claimed.figure not in (None, found.figure)
        or any(summary.get(name) != value for name, value in replay.summary.items())
    ):
        raise BadReplay(faults.OTHER_RULES)


def _summary(match: Match) -> dict[str, Any]:
    summary: dict[str, Any] = to_plain(match.summary())
    return summary
