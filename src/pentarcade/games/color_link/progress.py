"""What is kept between visits. The engine looks after the runs and the streak."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Run, Streak

from .rules.expedition.checkpoint import Checkpoint

MOST_VICTORIES = 999_999


@dataclass
class Progress:
    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
    victories: int = 0  # runs in which the Queen fell

    def __post_init__(self) -> None:
        if not 0 <= self.victories <= MOST_VICTORIES:
            raise ValueError("victories is out of range")

    def add_victory(self) -> None:
        self.victories = min(self.victories + 1, MOST_VICTORIES)


def before_the_queen(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no final boss. A run that is past her wave meets her 25 waves on."""
    return old | {"victories": 0}


MIGRATIONS = [before_the_queen]
