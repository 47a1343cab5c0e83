"""The flow from the menus into a bout and back."""

from pentarcade import Command, Event, Frame, Screen

from . import controls, hud, sounds
from .menus import Menus
from .rules import Bout
from .view import Scene, react


class ArenaScreen(Screen[Bout]):
    def __init__(self) -> None:
        self.menus = Menus()
        self.scene = Scene(self)
        self.tally = [0, 0]  # each seat's wins since the page opened or the opponent changed
        self.tally_against: object = None

    def on_press(self, action: str, value: str) -> None:
        if action == "fight":
            self.play(self.menus.setup())
        elif self.menus.choose(action, value):
            self.sound(sounds.PICK)

    def leave(self) -> None:
        super().leave()
        self.menus.page, self.guarded = "title", False

    def on_start(self, match: Bout) -> None:
        self.scene = Scene(self)
        self.guarded = match.cpu is None
        if self.tally_against != (self.mode, match.cpu):
            self.tally, self.tally_against = [0, 0], (self.mode, match.cpu)
        self.sound(sounds.BELL)

    def control(self, match: Bout) -> list[Command]:
        return controls.commands(self, match)

    def on_event(self, match: Bout, event: Event) -> None:
        react(self, match, event)

    def on_finish(self, match: Bout) -> None:
        self.guarded = False
        if match.outcome != "draw":
            self.tally[match.outcome == "loss"] += 1
        self.sound(sounds.DEFEAT if match.cpu and match.outcome != "win" else sounds.VICTORY)

    def score(self, match: Bout, record: int) -> int:
        return record + (match.outcome == "win" and match.cpu is not None)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame, (self.match or self.menus).stage, self.match)

    def hud(self) -> dict[str, object]:
        bout = self.match
        if bout is None:
            return self.menus.values()
        values = hud.battle(bout)
        if bout.outcome and bout.verdict:
            values |= hud.result(bout, bout.verdict) | {"tally": self.tally}
        return values
