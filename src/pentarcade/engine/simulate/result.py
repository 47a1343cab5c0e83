"""`Result` says how a match ended, for end screens, records and lists of replays."""

from typing import Literal, NamedTuple

from .match import Outcome
from .table import Table


class Result(NamedTuple):
    outcomes: tuple[Outcome | None, ...]  # by seat; None if it is unfinished or unknown
    figure: int | None  # `Mode.reached`
    ticks: int
    seat: int  # whose side is shown
    whose: Literal["player", "bot", "recording"]  # who played that seat
    counted: bool = False  # for the records and the streak
    new_record: int | None = None  # the record that it set
    play_ticks: int | None = None  # `ticks` without the time in `Mode.waiting`, if that is known
    # The `figure` at the start, if a run did not start from its beginning.
    began_at: int | None = None
    passed_victory: bool = False  # it reached `Mode.victory_at`, even if it lost later
    with_friend: bool = False  # the other seat was played from another page

    @staticmethod
    def of(table: Table) -> "Result":
        """The result of the table's match so far, which may be unfinished."""
        reached, match, seat = table.rules.reached, table.match, table.seat
        whose: Literal["player", "bot", "recording"] = (
            "player" if table.people else "bot" if table.bots else "recording"
        )
        figure = int(reached(match)) if reached else None
        outcomes = outcomes_by_seat(table, match.outcome)
        with_friend = match.seats == 2 and len(table.people) == 1 and not table.bots
        result = Result(outcomes, figure, table.tick, seat, whose, with_friend=with_friend)
        return result.of_run(table, table.tick - table.waited if table.rules.waiting else None)

    def of_run(self, table: Table, play_ticks: int | None) -> "Result":
        """A copy with the details of the whole run filled in."""
        goal, began_at = table.rules.victory_at, table.began_at
        passed = goal is not None and (began_at or 0) < goal <= (self.figure or 0)
        return self._replace(play_ticks=play_ticks, began_at=began_at, passed_victory=passed)

    @property
    def time(self) -> int:
        """The ticks in play. An old replay did not record that, so it gives all of its ticks."""
        return self.ticks if self.play_ticks is None else self.play_ticks

    @property
    def outcome(self) -> Outcome | None:
        """The outcome for the seat that is shown."""
        return self.outcomes[self.seat]

    @property
    def victory(self) -> bool:
        return self.outcome == "win" or self.passed_victory

    @property
    def merit(self) -> tuple[int, int, int]:
        """A sort key, highest best: the figure, the outcome, then a quicker win or a later loss."""
        rank = ("loss", None, "draw", "win").index(self.outcome)
        return self.figure or 0, rank, -self.time if self.victory else self.time

    def timed_like(self, other: "Result") -> "Result":
        """This result without its `play_ticks` if `other` has none, so that they compare fairly."""
        return self._replace(play_ticks=None) if other.play_ticks is None else self


def outcomes_by_seat(table: Table, outcome: Outcome | None) -> tuple[Outcome | None, ...]:
    """Every seat's outcome, from seat 0's. If it lost to several rivals, the winner is unknown."""
    match = table.match
    others = outcome
    if outcome == "win" and not match.cooperative:
        others = "loss"
    elif outcome == "loss" and not match.cooperative:
        others = "win" if match.seats == 2 else None
    return outcome, *[others] * (match.seats - 1)
