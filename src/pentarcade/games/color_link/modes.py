"""Each mode's own part of the screen: its scene, HUD values, buttons and music."""

from typing import Any, Generic, TypeVar

from pentarcade import Event, Screen, date_of

from . import hud, music
from .rules.commands import GoOn, Pick, Retire
from .rules.events import Won
from .rules.expedition.match import Expedition
from .rules.match import Battle
from .view.art.bosses import emblem
from .view.enemy import NEXT_LANDS_AT
from .view.expedition import ExpeditionScene
from .view.scene import Scene

B = TypeVar("B", bound=Battle)

RECALL_TIME = 6  # seconds for which a relic's description stays


class Classic(Generic[B]):
    scene_type: type[Scene[Any]] = Scene

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen

    def hud(self, match: B, scene: Scene[B]) -> hud.Values:
        return hud.counters(match) | {"ended": self.has_ended(match), "emblem": emblem()}

    def on_press(self, match: B, action: str, value: str) -> None:
        """Classic has no buttons of its own."""

    def on_event(self, match: B, event: Event) -> None:
        """Nor anything to earn but its record."""

    def has_ended(self, match: B) -> bool:
        return match.outcome is not None

    def danger(self, match: B) -> float:
        return music.danger(match)

    def hardest(self, match: B) -> int:
        """The best hit before this screen began to watch."""
        return 0


class Journey(Classic[Expedition]):
    """An expedition's part."""

    scene_type = ExpeditionScene
    recalled, recalled_at = "", 0.0  # the relic whose description was asked for, and when

    def hud(self, match: Expedition, scene: Scene[Expedition]) -> hud.Values:
        now = self.screen.time
        if match.path or now > self.recalled_at + RECALL_TIME:
            self.recalled = ""
        values = (
            super().hud(match, scene) | hud.build(match, scene.lit) | {"recalled": self.recalled}
        )
        if match.offer and now >= scene.enemy.fell_at + NEXT_LANDS_AT:  # so that the kill is seen
            values["offer"] = [hud.card(match, relic) for relic in match.offer]
        return values

    def on_press(self, match: Expedition, action: str, value: str) -> None:
        if action == "pick":
            self.screen.send(Pick(int(value)))
        elif action in ("go_on", "retire"):
            self.screen.send(GoOn() if action == "go_on" else Retire())
        elif action == "recall":
            # A tap names its relic, and a second tap closes it. The key steps through them.
            following = dict(zip(["", *match.relics], match.relics, strict=False))
            wanted = value or following.get(self.recalled, "")
            self.recalled = "" if wanted == self.recalled else wanted
            self.recalled_at = self.screen.time

    def on_event(self, match: Expedition, event: Event) -> None:
        if isinstance(event, Won) and self.screen.people:
            self.screen.progress.add_victory()
            self.screen.save()

    def has_ended(self, match: Expedition) -> bool:
        return super().has_ended(match) or match.at_summit

    def danger(self, match: Expedition) -> float:
        return 0 if match.offer else 1 if match.boss else super().danger(match)

    def hardest(self, match: Expedition) -> int:
        return match.hardest


class Daily(Journey):
    def on_press(self, match: Expedition, action: str, value: str) -> None:
        super().on_press(match, action, value)
        if action == "share":
            screen = self.screen
            label = date_of(match.seed) if self._is_dated(match) else f"#{match.seed}"
            screen.copy(hud.result(match, label, screen.progress.streak.current(screen.day)))

    def _is_dated(self, match: Expedition) -> bool:
        """Today's, or yesterday's from before midnight. Another day's by `?seed` is practice."""
        age = self.screen.day - match.seed
        return age == 0 or (age == 1 and "seed" not in self.screen.query)


PARTS: dict[str, type[Classic[Any]]] = {"classic": Classic, "expedition": Journey, "daily": Daily}
