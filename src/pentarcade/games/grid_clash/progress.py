"""What is saved between visits."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Run, Streak

from .rules.draft.campaign import Checkpoint
from .rules.ladder import PUZZLES
from .rules.puzzle import MOST_STARS, Puzzle


@dataclass
class Progress:
    stars: dict[str, int] = field(default_factory=dict)  # by puzzle id
    streak: Streak = field(default_factory=Streak)
    daily_stars: int = 0
    daily_day: int = 0  # the day that those stars are for
    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    victories: int = 0  # in the draft

    def __post_init__(self) -> None:
        if not all(0 <= stars <= MOST_STARS for stars in (*self.stars.values(), self.daily_stars)):
            raise ValueError(f"stars must be from 0 to {MOST_STARS}")
        if not 0 <= self.victories <= 10**6:
            raise ValueError("the count of victories is out of range")

    def best(self, puzzle: Puzzle) -> int:
        if puzzle.id:
            return self.stars.get(puzzle.id, 0)
        return self.daily_stars if puzzle.seed == self.daily_day else 0

    def total_stars(self) -> int:
        return sum(self.best(puzzle) for puzzle in PUZZLES.values())

    def next_puzzle(self) -> Puzzle:
        """The first that is unsolved, or else the first with the fewest stars."""
        return min(PUZZLES.values(), key=self.best)

    def note(self, puzzle: Puzzle, stars: int) -> None:
        """A daily's stars count once the engine has marked its day. Any other day is practice."""
        if stars <= self.best(puzzle):
            return
        if puzzle.id:
            self.stars[puzzle.id] = stars
        elif puzzle.seed == self.streak.last_day:
            self.daily_day, self.daily_stars = puzzle.seed, stars


def _date_the_daily_stars(old: dict[str, Any]) -> dict[str, Any]:
    return old | {"daily_day": old.get("streak", {}).get("last_day", 0)}


MIGRATIONS = (_date_the_daily_stars,)
