"""Each mode's own part of the screen."""

from typing import Any

from pentarcade import Screen

from . import hud
from .controls import SLOTS
from .rules.ascent.match import Climb
from .rules.commands import Pick
from .view.ascent import AscentScene
from .view.scene import Scene


class Classic:
    """The brief's HUD, and a shot for each click."""

    scene: type[Scene[Any]] = Scene
    mouse_holds = False

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen

    def hud(self, match: Any) -> dict[str, object]:
        return hud.status(match)

    def on_press(self, action: str, value: str) -> None:
        """Classic has no buttons of its own."""


class Ascent(Classic):
    """Adds the trait, the elite's banner and the pick."""

    scene = AscentScene
    mouse_holds = True  # nobody should have to click through the many minutes of a run

    def hud(self, match: Climb) -> dict[str, object]:
        return super().hud(match) | hud.ascent_status(match)

    def on_press(self, action: str, value: str) -> None:
        if action == "pick" or action in SLOTS:
            self.screen.send(Pick(SLOTS[action] if action in SLOTS else int(value)))


class Daily(Ascent):
    """Adds a result to copy."""

    def on_press(self, action: str, value: str) -> None:
        screen = self.screen
        if action == "share" and screen.match:
            screen.copy(hud.daily_result(screen.match, screen.day, screen.progress.streak))
        super().on_press(action, value)


PARTS = {"classic": Classic, "ascent": Ascent, "daily": Daily}
