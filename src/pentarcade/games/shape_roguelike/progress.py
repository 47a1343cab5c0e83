"""What the game saves between visits."""

from dataclasses import dataclass, field
from typing import Any

from pentarcade import Event, Run, Streak, Text

from . import text
from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import Climb
from .rules.events import Cleared, WaveBegan
from .rules.forms import Form


@dataclass
class Progress:
    """What is saved. The engine itself updates `runs` and `streak`."""

    runs: dict[str, Run[Checkpoint]] = field(default_factory=dict)
    streak: Streak = field(default_factory=Streak)
    victories: list[Form] = field(default_factory=list)  # the starting forms that have won
    origin: Form = Form.CIRCLE  # the starting form chosen on the title screen

    def starting_form(self) -> Form:
        return self.origin if self.victories else Form.CIRCLE

    def note_victory(self, origin: Form) -> None:
        if origin not in self.victories:
            self.victories.append(origin)

    def earned(self) -> dict[Text, int]:
        return {text.VICTORIES: len(self.victories)}


def checkpoint(match: Climb, event: Event) -> Checkpoint | None:
    """Save the run just before and just after each choice of an upgrade."""
    return match.checkpoint() if isinstance(event, Cleared | WaveBegan) else None


def checkpoints_become_runs(old: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a version 1 save. Its day is dropped, since a daily run's seed is its day."""
    runs = {
        mode: {"seed": saved["seed"], "checkpoint": saved["setup"]}
        for mode, saved in old.pop("checkpoints", {}).items()
    }
    return old | {"runs": runs}


MIGRATIONS = [checkpoints_become_runs]
