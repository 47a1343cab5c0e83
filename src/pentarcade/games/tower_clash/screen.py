"""Joins the player's hands, the scene and the mode's own part to a match."""

from collections.abc import Mapping

from pentarcade import Command, Event, Frame, Pointer, Refused, Screen

from . import hud, sounds
from .controls import Hands
from .modes import PARTS, Classic
from .rules import Battle, arena
from .view import cues
from .view.art.grounds import GROUNDS, MEADOW, Ground
from .view.art.wilds import wilds
from .view.banter import Banter
from .view.scene import Scene
from .view.soundtrack import Soundtrack


class TowerScreen(Screen[Battle]):
    def __init__(self) -> None:
        self.parts = {mode: part(self) for mode, part in PARTS.items()}
        self._begin_afresh()

    @property
    def part(self) -> Classic:
        return self.parts[self.mode]

    def play(self, setup: object = None, seed: int | None = None) -> None:
        if self.part.first_page and setup is None and self.match is None:
            self.pages.open(self.part.first_page)
        else:
            super().play(setup, seed)

    def on_start(self, match: Battle) -> None:
        self._begin_afresh()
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
            self.banter.hear(event)
        elif event.seat in self.people:
            self.hands.complain(event.reason)

    def on_finish(self, match: Battle) -> None:
        self.soundtrack.finish(match)
        self.part.finish(match)

    def score(self, match: Battle, record: int) -> int:
        return self.part.score(match, record)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        self.soundtrack.play(frame)
        if self.match and self.coach.needs("deploy"):
            self.hands.coach(self.match, self.scene.camera)

    def hud(self) -> Mapping[str, object]:
        match, rival = self.match, self.part.rival
        values = hud.playing(match, self.seat, self.hands) if match else self.part.menus()
        if "wilds" in self.areas and self.areas["wilds"].width:  # a phone has no room for them
            values["wilds"] = wilds(self._ground())
        if match:
            values |= self.part.hud(match)
            if rival:
                values |= self.banter.values(match, rival)
            if match.outcome:
                values |= hud.summary(match, self.seat)
        return values

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["field", x, y]:
                return self.scene.camera.to_screen(float(x), arena.seen_by(self.seat, float(y)))
        return None  # the page answers for cards

    def _begin_afresh(self) -> None:
        self.hands = Hands(self)
        self.scene = Scene(self, self.hands, self._ground)
        self.banter = Banter(self)
        self.soundtrack = Soundtrack(self)

    def _ground(self) -> Ground:
        rival = self.part.rival
        return GROUNDS[rival] if rival else MEADOW
