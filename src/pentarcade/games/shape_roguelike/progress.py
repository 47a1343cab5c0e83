"""What is kept between visits, besides the records: runs, the daily streak and victories."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Event, Run, Streak

from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import Climb
from .rules.events import Cleared, WaveBegan
from .rules.forms import Form


@dataclass
class Progress:
    """The engine keeps the runs and the streak."""

    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
    victories: list[Form] = field(default_factory=list)  # the starting forms that have won
    origin: Form = Form.CIRCLE  # the one chosen

    def starting_form(self) -> Form:
        return self.origin if self.victories else Form.CIRCLE

    def note_victory(self, origin: Form) -> None:
        if origin not in self.victories:
            self.victories.append(origin)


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
