"""Connects the game's parts: it passes input to the match, and events to the view and the mode."""

from pentarcade import Command, Event, FlowScreen, Frame, Pointer, Refused

from . import hud, sounds
from .controls import Hands
from .modes import Classic
from .rules import Battle, arena
from .view import coaching, cues
from .view.art.grounds import GROUNDS, MEADOW, Ground
from .view.art.wilds import wilds
from .view.banter import Banter
from .view.scene import Scene
from .view.soundtrack import Soundtrack


class TowerClashScreen(FlowScreen[Battle, Classic]):
    """The menus, a match and its end screen."""

    def __init__(self) -> None:
        self._begin_afresh()

    def on_start(self, match: Battle) -> None:
        self._begin_afresh()
        super().on_start(match)
        if match.tick == 0:
            self.sound(sounds.HORN)

    def on_press(self, action: str, value: str) -> None:
        if not self.match or self.match.outcome:
            super().on_press(action, value)
        elif self.people:
            self.hands.press(self.match, action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.match and self.people and not self.match.outcome:
            self.hands.point(self.match, pointer, self.scene.camera)

    def control(self, match: Battle) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        super().on_event(match, event)
        if not isinstance(event, Refused):
            cues.show(self, match, event)
            self.banter.hear(event)
        elif event.seat in self.people:
            self.hands.complain(event.reason)

    def on_finish(self, match: Battle) -> None:
        self.soundtrack.finish(match)
        super().on_finish(match)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        self.soundtrack.play(frame)
        if self.match and self.coach.needs("deploy"):
            coaching.teach(self, self.match, self.hands, self.scene.camera)

    def hud(self) -> dict[str, object]:
        match, rival, values = self.match, self.flow.rival, super().hud()
        if area := self.areas.get("wilds"):
            values["wilds"] = wilds(self._ground(), area.width < area.height)
        if match:
            values = hud.playing(match, self.seat, self.hands) | values
            if rival:
                values |= self.banter.values(match, rival)
            if match.outcome:
                values |= hud.summary(match, self.seat)
        return values

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["field", x, y]:
                return self.scene.camera.to_screen(float(x), arena.seen_by(self.seat, float(y)))
        return None  # the page finds cards by their `data-locate` attribute

    def _begin_afresh(self) -> None:
        self.hands = Hands(self)
        self.scene = Scene(self, self.hands, self._ground)
        self.banter = Banter(self)
        self.soundtrack = Soundtrack(self)

    def _ground(self) -> Ground:
        rival = self.flow.rival
        return GROUNDS[rival] if rival else MEADOW
