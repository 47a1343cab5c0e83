"""What is kept between visits: a checkpoint for each mode that has them, and the daily streak."""

from dataclasses import dataclass, field

from pentarcade import Streak

from .rules import Setup

LAST_DAY = 1_000_000


@dataclass
class Checkpoint:
    """A run that can be taken up again."""

    seed: int
    day: int  # when it began, which is the day that a daily run counts for
    setup: Setup


@dataclass
class Progress:
    """Checkpoints go by their mode's name."""

    checkpoints: dict[str, Checkpoint] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)

    def __post_init__(self) -> None:
        if any(mode not in ("ascent", "daily") for mode in self.checkpoints):
            raise ValueError("only ascent and daily have checkpoints")
        days = [self.streak.last_day, self.streak.days, *(c.day for c in self.checkpoints.values())]
        if not all(0 <= day <= LAST_DAY for day in days):
            raise ValueError(f"days must be from 0 to {LAST_DAY}")

    def waiting(self, today: int) -> dict[str, Checkpoint]:
        """The runs that can be taken up. A daily run outlasts one midnight, and then lapses."""
        return {
            mode: saved
            for mode, saved in self.checkpoints.items()
            if mode != "daily" or saved.day in (today, today - 1)
        }
