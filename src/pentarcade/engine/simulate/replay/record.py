"""What a replay holds, how it is recorded, and how it is verified."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Any

from ..match import TICKS_PER_SECOND, Event, Match, Outcome, seconds
from ..mode import Rulebook
from ..plain import to_plain
from ..result import Result, outcomes_by_seat
from ..table import NotSavedThere, Table
from . import faults
from .faults import BadReplay
from .moves import Moves

MOST_MINUTES = 120
LONGEST = seconds(60 * MOST_MINUTES)
MOST_PARTS = 1000
SPARE_SECONDS = 5.0  # how much longer checking may take than the match itself took
_MOST_DIGITS = 30
_LARGEST_NUMBER = 10**_MOST_DIGITS


@dataclass
class StoredResult:
    """A `Result` as a replay holds it: for seat 0, and with no outcome if it was unfinished."""

    outcome: Outcome | None
    ticks: int
    figure: int | None  # `Mode.reached`
    play_ticks: int | None = None

    def __post_init__(self) -> None:
        if self.ticks < 0 or abs(self.figure or 0) > _LARGEST_NUMBER:
            raise BadReplay(faults.DAMAGED)
        if not 0 <= (self.play_ticks or 0) <= self.ticks:
            raise BadReplay(faults.DAMAGED)
        if self.ticks > LONGEST:
            raise BadReplay(faults.TOO_LONG, MOST_MINUTES)

    @staticmethod
    def of(result: Result) -> "StoredResult":
        return StoredResult(result.outcomes[0], result.ticks, result.figure, result.play_ticks)

    def read(self, table: Table) -> Result:
        """This as a `Result` for the table's seat. The table must be of the same mode."""
        outcomes = outcomes_by_seat(table, self.outcome)
        result = Result(outcomes, self.figure, self.ticks, table.seat, "recording")
        return result.of_run(table, self.play_ticks)


@dataclass
class Replay:
    """A match from its seed on. Without `moves` it is a challenge: only the result to beat."""

    game: str
    mode: str
    rules: int  # the version of the mode's rules
    seed: int
    setup: Any  # plain data
    seat: int  # whose match it was
    result: StoredResult
    summary: dict[str, Any]
    answers: StoredResult | None = None  # the result to beat, if this was a challenge
    moves: Moves | None = None
    continued_at: list[int] = field(default_factory=list)  # the ticks at which a run was saved

    def __post_init__(self) -> None:
        if abs(self.seed) >= _LARGEST_NUMBER:
            raise BadReplay(faults.LONG_SEED, _MOST_DIGITS)
        ticks = self.continued_at
        if len(ticks) > MOST_PARTS:
            raise BadReplay(faults.TOO_MANY_PARTS, MOST_PARTS)
        if ticks != sorted({tick for tick in ticks if 0 < tick <= self.result.ticks}):
            raise BadReplay(faults.DAMAGED)

    @staticmethod
    def of(table: Table, answers: Result | None = None) -> "Replay":
        """The match up to its present tick, bots' commands included."""
        match = table.match
        return Replay(
            *(table.game.id, table.mode, table.version, table.seed, to_plain(table.setup)),
            *(table.seat, StoredResult.of(Result.of(table)), _summary(match)),
            answers and StoredResult.of(answers),
            Moves.of(table.log, table.tick),
            [tick for tick in table.continued_at if tick <= table.tick],
        )

    def as_challenge(self) -> "Replay":
        return replace(self, moves=None, answers=None, summary={}, continued_at=[])

    def table(self, game: Rulebook) -> Table:
        """A new table for this seed and setup, with the moves in its log."""
        if self.game != game.id:
            raise BadReplay(faults.FOREIGN, self.game)
        if self.mode not in game.modes:
            raise BadReplay(faults.NO_SUCH_MODE, self.mode)
        if self.rules > game.modes[self.mode]._version:
            raise BadReplay(faults.NEWER)
        if self.rules < 1:
            raise BadReplay(faults.DAMAGED)
        try:
            table = Table(game, self.mode, self.seed, self.setup, self.rules)
        # `start` may raise anything for a setup that it no longer accepts.
        except Exception as error:
            raise BadReplay(faults.CHANGED) from error
        if not 0 <= self.seat < table.match.seats:
            raise BadReplay(faults.DAMAGED)
        table.seat = self.seat
        for _ in self.load_moves(table):
            pass
        return table

    def load_moves(self, table: Table) -> Iterator[None]:
        """Put the moves in the table's log, in small steps."""
        if not self.moves:
            return
        ticks = self.result.ticks
        try:
            yield from self.moves.write_to(table.log, table.codec, table.match.seats, ticks)
        except BadReplay:
            raise
        except Exception as error:  # columns that do not fit together
            raise BadReplay(faults.DAMAGED) from error
        table.head, table.people, table.continued_at = ticks, (), self.continued_at


def play_through(
    replay: Replay, table: Table, clock: Callable[[], float] | None = None
) -> Iterator[list[Event]]:
    """Play a replay, yielding each tick's events. Raises `BadReplay` if it ends differently."""
    if not replay.moves:
        raise BadReplay(faults.NO_MOVES)
    spare, clock = SPARE_SECONDS, clock or perf_counter
    while table.tick < table.head and not table.match.outcome:
        began = clock()
        try:
            events = table.play_logged()
        except NotSavedThere as error:
            raise BadReplay(faults.NOT_SAVED_THERE) from error
        except Exception as error:  # the rules that recorded it did not raise, so these differ
            raise BadReplay(faults.OTHER_RULES) from error
        # Count at most a second, since a longer wait may mean that the device was asleep.
        spare = min(SPARE_SECONDS, spare + 1 / TICKS_PER_SECOND - min(1, clock() - began))
        if spare < 0:
            raise BadReplay(faults.TOO_SLOW)
        yield events
    # Later releases may add to a summary, and may give a mode a figure.
    claimed, found, summary = replay.result, Result.of(table), _summary(table.match)
    if (
        (found.outcomes[0], found.ticks) != (claimed.outcome, claimed.ticks)
        or claimed.figure not in (None, found.figure)
        or claimed.play_ticks not in (None, found.time)
        or any(summary.get(name) != value for name, value in replay.summary.items())
    ):
        raise BadReplay(faults.OTHER_RULES)


def _summary(match: Match) -> dict[str, Any]:
    summary: dict[str, Any] = to_plain(match.summary())
    return summary
