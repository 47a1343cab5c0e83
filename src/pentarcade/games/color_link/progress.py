"""What the game saves between visits. The engine updates `runs` and `streak` by itself."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Run, Streak, Text

from . import text
from .rules.expedition.checkpoint import Checkpoint

MOST_VICTORIES = 999_999


@dataclass
class Progress:
    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
    victories: int = 0  # runs in which the Queen fell

    def __post_init__(self) -> None:
        if not 0 <= self.victories <= MOST_VICTORIES:
            raise ValueError(f"victories must be from 0 to {MOST_VICTORIES}")

    def add_victory(self) -> None:
        self.victories = min(self.victories + 1, MOST_VICTORIES)

    def earned(self) -> dict[Text, int]:
        return {text.VICTORIES: self.victories}


def add_the_victory_count(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no final boss. A run saved after wave 25 meets her when she next comes."""
    return old | {"victories": 0}


MIGRATIONS = [add_the_victory_count]
