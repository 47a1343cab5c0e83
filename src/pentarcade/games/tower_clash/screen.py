"""Joins the player's hands, the scene and the mode's own part to a match."""

from collections.abc import Mapping

from pentarcade import Command, Event, Frame, Pointer, Refused, Screen

from . import hud, sounds
from .controls import Hands
from .modes import PARTS, Classic
from .rules import Battle, arena
from .view import cues
from .view.scene import Scene


class TowerScreen(Screen[Battle]):
    def __init__(self) -> None:
        self._last_beep = 0
        self.parts = {mode: part(self) for mode, part in PARTS.items()}
        self.hands = Hands(self)
        self.scene = Scene(self, self.hands)

    @property
    def part(self) -> Classic:
        return self.parts[self.mode]

    def play(self, setup: object = None, seed: int | None = None) -> None:
        if self.part.first_page and setup is None and self.match is None:
            self.pages.open(self.part.first_page)
        else:
            super().play(setup, seed)

    def on_start(self, match: Battle) -> None:
        self.hands = Hands(self)
        self.scene = Scene(self, self.hands)
        if match.tick == 0:
            self.sound(sounds.HORN)

    def on_press(self, action: str, value: str) -> None:
        if not self.match or self.match.outcome:
            self.part.press(action, value)
        elif self.people:
            self.hands.press(self.match, action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.match and self.people and not self.match.outcome:
            self.hands.point(self.match, pointer, self.scene.camera)

    def control(self, match: Battle) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        if not isinstance(event, Refused):
            cues.show(self, match, event)
        elif event.seat in self.people:
            self.hands.complain(event.reason)

    def on_finish(self, match: Battle) -> None:
        self.sound(sounds.RESULTS[match.result(self.seat)])
        self.part.finish(match)

    def score(self, match: Battle, record: int) -> int:
        return self.part.score(match, record)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        left = hud.seconds_left(self.match) if self.match else 0
        if 0 < left <= hud.HURRY and left != self._last_beep:
            self.sound(sounds.CLOCK)
        self._last_beep = left

    def hud(self) -> Mapping[str, object]:
        match = self.match
        if match is None:
            return self.part.menus()
        values = hud.playing(match, self.seat, self.hands) | self.part.hud(match)
        return values | hud.summary(match, self.seat) if match.outcome else values

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["field", x, y]:
                return self.scene.camera.to_screen(float(x), arena.seen_by(self.seat, float(y)))
        return None  # the page answers for cards
