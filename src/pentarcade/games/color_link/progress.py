"""What is kept between visits. The engine looks after both fields."""

from dataclasses import dataclass, field

from pentarcade import Run, Streak

from .rules.expedition.checkpoint import Checkpoint


@dataclass
class Progress:
    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
