"""What is saved between visits."""

from dataclasses import dataclass, field

from pentarcade import Streak

from .rules import MOST_STARS, PUZZLES, Puzzle


@dataclass
class Progress:
    """Stars by puzzle id, the daily streak, and the stars won on the streak's last day."""

    stars: dict[str, int] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
    daily_stars: int = 0

    def __post_init__(self) -> None:
        if not all(0 <= stars <= MOST_STARS for stars in (*self.stars.values(), self.daily_stars)):
            raise ValueError(f"stars must be from 0 to {MOST_STARS}")
        if not 0 <= self.streak.days <= self.streak.last_day:
            raise ValueError("a streak cannot be negative or begin before 1970")

    def best(self, puzzle: Puzzle) -> int:
        if puzzle.id:
            return self.stars.get(puzzle.id, 0)
        return self.daily_stars if puzzle.seed == self.streak.last_day else 0

    def total_stars(self) -> int:
        return sum(self.best(puzzle) for puzzle in PUZZLES.values())

    def next_puzzle(self) -> Puzzle:
        """The first that is unsolved, or else the first with the fewest stars."""
        return min(PUZZLES.values(), key=self.best)

    def note_win(self, puzzle: Puzzle, stars: int, today: int) -> None:
        stars = max(stars, self.best(puzzle))
        if puzzle.id:
            self.stars[puzzle.id] = stars
        # Yesterday's counts if it was open over midnight. Any other day's, by ?seed, is practice.
        elif max(today - 1, self.streak.last_day) <= puzzle.seed <= today:
            self.streak.mark(puzzle.seed)
            self.daily_stars = stars
