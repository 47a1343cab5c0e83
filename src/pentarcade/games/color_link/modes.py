"""Each mode's own part of the screen: its scene, its HUD values and its buttons."""

from typing import Any, Generic, TypeVar

from pentarcade import Screen, date_of

from . import hud
from .rules.commands import Pick
from .rules.expedition.match import Expedition
from .rules.match import Battle
from .view.expedition import ExpeditionScene
from .view.scene import Scene

B = TypeVar("B", bound=Battle)

OFFER_DELAY = 0.7  # seconds to see the kill before cards cover it
RECALL_TIME = 6  # seconds for which a relic's description stays


class Classic(Generic[B]):
    scene_type: type[Scene[Any]] = Scene

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen

    def hud(self, match: B, scene: Scene[B]) -> hud.Values:
        return hud.counters(match) | (hud.ending(match) if match.outcome else {})

    def on_press(self, match: B, action: str, value: str) -> None:
        """Classic has no buttons of its own."""


class Journey(Classic[Expedition]):
    """An expedition's part."""

    scene_type = ExpeditionScene
    recalled, recalled_at = "", 0.0  # the relic whose description was asked for, and when

    def hud(self, match: Expedition, scene: Scene[Expedition]) -> hud.Values:
        now = self.screen.time
        if match.path or now > self.recalled_at + RECALL_TIME:
            self.recalled = ""
        values = super().hud(match, scene) | hud.build(match) | {"recalled": self.recalled}
        if match.offer and now >= scene.enemy.arrived_at + OFFER_DELAY:
            values["offer"] = [hud.card(relic) for relic in match.offer]
        return values

    def on_press(self, match: Expedition, action: str, value: str) -> None:
        if action == "pick":
            self.screen.send(Pick(int(value)))
        elif action == "recall":
            # A tap names its relic, and a second tap closes it. The key steps through them.
            following = dict(zip(["", *match.relics], match.relics, strict=False))
            wanted = value or following.get(self.recalled, "")
            self.recalled = "" if wanted == self.recalled else wanted
            self.recalled_at = self.screen.time


class Daily(Journey):
    def on_press(self, match: Expedition, action: str, value: str) -> None:
        super().on_press(match, action, value)
        if action == "share":
            screen = self.screen
            dated = match.seed in (screen.day, screen.day - 1)
            label = date_of(match.seed) if dated else f"#{match.seed}"
            screen.copy(hud.result(match, label, screen.progress.streak.current(screen.day)))


PARTS: dict[str, type[Classic[Any]]] = {"classic": Classic, "expedition": Journey, "daily": Daily}
