"""The flow from the menus into a bout and back."""

from pentarcade import Command, Event, Frame, Screen

from . import arcade, controls, hud, sounds
from .menus import Menus
from .progress import Progress
from .rules import Bout, Climb, Medal, Setup
from .view import Scene, react


class ArenaScreen(Screen[Bout]):
    progress: Progress

    def __init__(self) -> None:
        self.menus = Menus(self.progress.hero)
        self.scene = Scene(self)
        self.tally = [0, 0]  # each seat's wins since the page opened or the opponent changed
        self.tally_against: object = None
        self.medal: Medal | None = None  # won by the last fight

    @property
    def climbing(self) -> bool:
        return self.mode == "arcade"

    def chosen(self) -> Setup | Climb:
        """The fight that the menus would start."""
        menus = self.menus
        if self.climbing:
            return Climb(menus.p1, self.progress.run_of(menus.p1).stage, menus.first_to)
        return menus.setup()

    def on_press(self, action: str, value: str) -> None:
        if action == "fight":
            self.play(self.chosen())
        elif action == "begin":
            self.leave()
            self.on_press("page", "fighters" if self.climbing else "battle")
        elif action == "start_over":
            self.progress.runs.pop(self.menus.p1, None)
            self.save()
        elif self.menus.choose(action, value):
            self.sound(sounds.PICK)

    def leave(self) -> None:
        super().leave()
        self.menus.page, self.guarded = "title", False

    def on_start(self, match: Bout) -> None:
        self.scene, self.medal = Scene(self), None
        self.guarded = match.cpu is None
        if self.tally_against != (self.mode, match.cpu):
            self.tally, self.tally_against = [0, 0], (self.mode, match.cpu)
        self.sound(sounds.BELL)

    def control(self, match: Bout) -> list[Command]:
        return controls.commands(self, match)

    def on_event(self, match: Bout, event: Event) -> None:
        react(self, match, event)

    def on_finish(self, match: Bout) -> None:
        self.guarded, won = False, match.outcome == "win"
        if self.climbing:
            self.medal = self.progress.record(match.heroes[0], match.stage, won)
        elif match.outcome != "draw":
            self.tally[0 if won else 1] += 1
        if match.outcome != "draw":
            self.sound(sounds.VICTORY if won or not match.cpu else sounds.DEFEAT)

    def score(self, match: Bout, record: int) -> int:
        return record + (match.outcome == "win" and match.cpu is not None)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame, (self.match or self.chosen()).stage, self.match)

    def hud(self) -> dict[str, object]:
        bout = self.match
        if bout is None:
            values = self.menus.values()
            return values | arcade.ladder(self.progress, self.menus.p1) if self.climbing else values
        values = hud.battle(bout)
        if bout.outcome and bout.verdict:
            values |= hud.result(bout, bout.verdict)
            if self.climbing:
                return values | arcade.after_fight(self.progress, bout, self.medal)
            values["tally"] = self.tally
        return values
