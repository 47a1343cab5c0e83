"""What is kept between visits, besides the records: runs to continue, and the daily streak."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Event, Run, Streak

from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import Climb
from .rules.events import Cleared, WaveBegan


@dataclass
class Progress:
    """The engine keeps both."""

    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)


def checkpoint(match: Climb, event: Event) -> Checkpoint | None:
    """A run is saved on both sides of each pick."""
    return match.checkpoint() if isinstance(event, Cleared | WaveBegan) else None


def checkpoints_become_runs(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 also kept the day, which for a daily run is its seed."""
    runs = {
        mode: {"seed": saved["seed"], "checkpoint": saved["setup"]}
        for mode, saved in old.pop("checkpoints", {}).items()
    }
    return old | {"runs": runs}
