"""What the game saves between visits. The engine updates `runs` and `streak` by itself."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Run, Streak, Text

from . import text
from .rules.draft.campaign import Checkpoint
from .rules.ladder import PUZZLES
from .rules.puzzle import MOST_STARS, Puzzle

MOST_VICTORIES = 1_000_000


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
        if not 0 <= self.victories <= MOST_VICTORIES:
            raise ValueError(f"victories must be from 0 to {MOST_VICTORIES}")

    def best(self, puzzle: Puzzle) -> int:
        if puzzle.id:
            return self.stars.get(puzzle.id, 0)
        return self.daily_stars if puzzle.seed == self.daily_day else 0

    def total_stars(self) -> int:
        return sum(self.best(puzzle) for puzzle in PUZZLES.values())

    def next_puzzle(self) -> Puzzle:
        """Return the first unsolved puzzle, or else the first one with the fewest stars."""
        return min(PUZZLES.values(), key=self.best)

    def note(self, puzzle: Puzzle, stars: int) -> None:
        """Keep these stars if they beat the best. A daily from another day is only practice."""
        if stars <= self.best(puzzle):
            return
        if puzzle.id:
            self.stars[puzzle.id] = stars
        elif puzzle.seed == self.streak.last_day:
            self.daily_day, self.daily_stars = puzzle.seed, stars

    def earned(self) -> dict[Text, int]:
        return {text.VICTORIES: self.victories}


def date_the_daily_stars(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 did not save the day that the daily puzzle's stars were won on."""
    return old | {"daily_day": old.get("streak", {}).get("last_day", 0)}


MIGRATIONS = [date_the_daily_stars]
