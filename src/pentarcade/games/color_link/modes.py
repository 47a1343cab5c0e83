"""What differs between the modes outside the rules: menus, buttons and the values on the page."""

from math import ceil
from typing import Any, TypeVar, cast

from pentarcade import TICKS_PER_SECOND, Event, Flow, date_of

from . import hud, music, sounds
from .rules.commands import GoOn, Pick, Retire
from .rules.events import Won
from .rules.expedition.match import Expedition
from .rules.match import Battle
from .rules.pentathlon import DURATION, Rush
from .view.art.bosses import emblem
from .view.enemy import NEXT_LANDS_AT
from .view.expedition import ExpeditionScene
from .view.scene import STILL, Scene

B = TypeVar("B", bound=Battle)

RECALL_TIME = 6  # seconds for which a relic's description stays
HURRY = 10  # with this many seconds left, the clock turns red and ticks


class Classic(Flow[B]):
    """The endless battle. The other modes build on it."""

    scene_type: type[Scene[Any]] = Scene
    scene: Scene[B]  # the screen sets this when a match starts

    def menus(self) -> hud.Values:
        return hud.counters(STILL) | {"ended": False, "emblem": emblem()}

    def hud(self, match: B) -> hud.Values:
        return hud.counters(match) | {"ended": self.has_ended(match), "emblem": emblem()}

    def has_ended(self, match: B) -> bool:
        return match.outcome is not None

    def danger(self, match: B) -> float:
        return music.danger(match)

    def hardest(self, match: B) -> int:
        """Return the hardest hit so far, which is more than 0 only when a run is continued."""
        return 0


class ExpeditionFlow(Classic[Expedition]):
    """Adds the relics, the cards to choose one from, and the choice after the victory."""

    scene_type = ExpeditionScene
    recalled, recalled_at = "", 0.0  # the relic whose description was asked for, and when

    def menus(self) -> hud.Values:
        run = self.screen.run_to_continue()
        return super().menus() | hud.saved_build(run.checkpoint.relics if run else [])

    def on_start(self, match: Expedition) -> None:
        self.recalled = ""

    def hud(self, match: Expedition) -> hud.Values:
        now, scene = self.screen.time, self.scene
        if match.path or now > self.recalled_at + RECALL_TIME:
            self.recalled = ""
        values = super().hud(match) | hud.build(match, scene.lit) | {"recalled": self.recalled}
        if match.offer and now >= scene.enemy.fell_at + NEXT_LANDS_AT:  # so that the kill is seen
            values["offer"] = [hud.card(match, relic) for relic in match.offer]
        return values

    def on_press(self, action: str, value: str) -> None:
        if action == "pick":
            self.screen.send(Pick(int(value)))
        elif action in ("go_on", "retire"):
            self.screen.send(GoOn() if action == "go_on" else Retire())
        elif action == "recall" and (match := self.screen.match):
            # Tapping a relic shows or hides its description. The key shows each one in turn.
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


class Daily(ExpeditionFlow):
    """Adds a button that copies the day's result."""

    def on_press(self, action: str, value: str) -> None:
        super().on_press(action, value)
        screen = self.screen
        if action == "share" and (match := screen.match):
            label = date_of(match.seed) if self._is_dated(match) else f"#{match.seed}"
            streak = screen.progress.streak
            screen.copy(hud.result(match, label, streak.days * (streak.last_day == match.seed)))

    def _is_dated(self, match: Expedition) -> bool:
        """Whether the run counts for its date. An earlier day opened with `?seed` is practice."""
        age = self.screen.day - match.seed
        return age == 0 or (age == 1 and "seed" not in self.screen.query)


class Pentathlon(ExpeditionFlow):
    """Adds the clock, and describes the day's relics until the clock starts."""

    second = 0  # what the clock last showed, so that each second ticks once

    def hud(self, match: Expedition) -> hud.Values:
        rush = cast(Rush, match)
        left = ceil(rush.ticks_left / TICKS_PER_SECOND)
        if left != self.second and left <= HURRY:
            self.screen.sound(sounds.NODE, pitch=2)
        self.second = left
        return super().hud(match) | {
            "clock": f"{left // 60}:{left % 60:02}",
            "hurry": left <= HURRY,
            "time_up": not left,
            "dealt": rush.dealt,
            "beyond": False,
            "briefing": rush.reading and [hud.card(match, relic) for relic in match.relics],
        }

    def on_finish(self, match: Expedition) -> None:
        if match.outcome == "win":
            self.screen.sound(music.VICTORY)

    def danger(self, match: Expedition) -> float:
        return 1 - cast(Rush, match).ticks_left / DURATION
