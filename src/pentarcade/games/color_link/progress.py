"""What is kept between visits: runs under way, and the daily streak."""

from dataclasses import dataclass, field

from pentarcade import Streak

from .rules.expedition import Checkpoint, Expedition

LAST_DAY = 100_000  # in the year 2243


@dataclass
class Run:
    """An expedition that can be taken up again."""

    seed: int
    checkpoint: Checkpoint


@dataclass
class Progress:
    """The save. `runs` has at most one for each mode, under the mode's name."""

    runs: dict[str, Run] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)

    def __post_init__(self) -> None:
        if not 0 <= self.streak.days <= self.streak.last_day <= LAST_DAY:
            raise ValueError("the streak does not fit the calendar")

    def keep(self, mode: str, run: Expedition) -> None:
        """Note the run's checkpoint. One that is over, or has only just begun, leaves none."""
        self.runs.pop(mode, None)
        if run.wave > 1 and not run.outcome:
            self.runs[mode] = Run(run.seed, run.checkpoint())
