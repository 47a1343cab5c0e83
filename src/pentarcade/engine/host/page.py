"""What all the sessions on one browser page share."""

from collections.abc import Mapping

from ..present.coach import Coach
from ..present.controls import Input
from ..present.game import Game
from ..present.outbox import Outbox
from ..present.window import Window
from .saves import Save
from .shelf import Shelf


class Page:
    def __init__(self, game: Game, query: Mapping[str, str]) -> None:
        self.game, self.query = game, query
        self.autoplay = "autoplay" in query
        self.fixed_seed = _whole_number(query, "seed")
        self.debug_seat = ("debug" in query and _whole_number(query, "seat")) or 0
        self.outbox, self.window, self.input = Outbox(), Window(), Input()
        self.save = Save(game)  # as it is stored
        self.shelf = Shelf(game, self.outbox)
        # Scripts expect a match to run by itself.
        scripted = "debug" in query and "coach" not in query
        self.coach = Coach(self.outbox, None if scripted else game.wait_at)

    def notify(self, message: object) -> None:
        self.outbox.append(("notice", str(message)))


def _whole_number(query: Mapping[str, str], name: str) -> int | None:
    if name in query and not query[name].removeprefix("-").isdecimal():
        raise ValueError(f"?{name} must be a whole number, not {query[name]!r}")
    return int(query[name]) if name in query else None
