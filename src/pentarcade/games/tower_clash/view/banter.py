"""The rival's reactions to the match: their expression and what they say."""

from pentarcade import Event, Screen

from .. import text
from ..rules import Battle
from ..rules.events import TowerFell
from ..rules.ladder import Rival
from .art.faces import Mood, face
from .towers import SITES

SPEAKS_FOR = 4  # seconds
CLEAR_LEAD = 800  # in tower HP


class Banter:
    """Remembers the rival's last reaction, and for how long it stays on screen."""

    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self._said: Mood = "calm"
        self._until = screen.time + SPEAKS_FOR

    def hear(self, event: Event) -> None:
        if isinstance(event, TowerFell):
            self._said = "shocked" if SITES[event.tower].seat else "smug"
            self._until = self.screen.time + SPEAKS_FOR

    def values(self, match: Battle, rival: Rival) -> dict[str, object]:
        speaking = self.screen.time < self._until and not match.outcome
        said = self._said
        if match.outcome:
            said = "shocked" if match.outcome == "win" else "smug"
        lines = text.LINES[rival]
        return {
            "rival": text.RIVALS[rival],
            "face": face(rival, said if speaking or match.outcome else _mood(match)),
            "line": {"smug": lines.gloat, "shocked": lines.groan}.get(said, lines.greeting),
            "speaking": speaking,
        }


def _mood(match: Battle) -> Mood:
    lead = match.standing(1)[1] - match.standing(0)[1]
    return "smug" if lead > CLEAR_LEAD else "worried" if lead < -CLEAR_LEAD else "calm"
