"""Pieces for a game's saved progress: a run to continue, and a daily's streak."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Generic, TypeVar

S = TypeVar("S")


@dataclass
class Run(Generic[S]):
    """A run that can be continued. The engine keeps them in `progress.runs`."""

    seed: int
    """The seed that the run began with."""
    checkpoint: S
    """The setup from which the match continues."""


def date_of(day: int) -> str:
    """A `Screen.day` number as YYYY-MM-DD, or as #N if it is too large for a date."""
    try:
        return (date(1970, 1, 1) + timedelta(day)).isoformat()
    except OverflowError:
        return f"#{day}"


@dataclass
class Streak:
    """Days in a row, to keep in a game's progress. Days are `Screen.day` numbers."""

    last_day: int = 0
    """The last day that counted, in UTC days since 1970."""
    days: int = 0
    """Days in a row, up to `last_day`."""

    def current(self, today: int) -> int:
        """The streak today: 0 once a day was missed."""
        return self.days if today - self.last_day <= 1 else 0

    def mark(self, day: int) -> None:
        """Add `day` to the streak, once."""
        if day > self.last_day:
            self.days = self.current(day) + 1
            self.last_day = day
