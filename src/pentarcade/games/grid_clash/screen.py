"""The flow from building to battle to report. What differs between modes is in modes/."""

from typing import Any

from pentarcade import Command, Event, Frame, Pointer, Screen

from . import hud, sounds, text
from .controls import Hands
from .modes import PARTS, Classic
from .progress import Progress
from .rules.match import Battle
from .rules.units import Side
from .view.cues import Cues
from .view.scene import Scene

ENDING = 1.1  # seconds that a result has to itself, before the report


class ClashScreen(Screen[Battle]):
    progress: Progress

    def __init__(self) -> None:
        self.hands = Hands(self)
        self.cues = Cues(self)
        self.scene = Scene(self, self.hands, self.cues, self.shown)
        self.parts: dict[str, Classic[Any]] = {}
        self.ended_at = 0.0

    @property
    def part(self) -> Classic[Any]:
        if self.mode not in self.parts:
            self.parts[self.mode] = PARTS[self.mode](self, self.hands)
        return self.parts[self.mode]

    def shown(self) -> Battle:
        """The match, or while building, the battle that would begin."""
        return self.part.seen(self.match) if self.match else self.part.preview()

    def control(self, match: Battle) -> list[Command]:
        return self.hands.commands(match)

    def on_press(self, action: str, value: str) -> None:
        if action == "speed":
            self.hands.change_speed(value)
        elif action == "try_puzzle":
            self.leave()
            self.mode = "puzzles"
            self.part.press("puzzle", self.progress.next_puzzle().id)
        elif action != "mode":
            before = self.shown()
            self.hands.refuse(self.part.press(action, value))
            if not self.match:
                self.cues.rearranged(before, self.shown())

    def on_pointer(self, pointer: Pointer) -> None:
        self.part.point(pointer)

    def restart(self) -> None:
        if self.match:  # CLEAR may have come first, in the same frame
            self.part.restart()

    def leave(self) -> None:
        super().leave()
        self.hands.reset()

    def on_start(self, match: Battle) -> None:
        self.part.begin(match)
        self.hands.reset()

    def on_event(self, match: Battle, event: Event) -> None:
        self.cues.show(match, event)

    def on_finish(self, match: Battle) -> None:
        self.hands.reset()
        self.ended_at = self.time
        self.sound(sounds.FANFARE if self.part.finish(match) else sounds.SIGH)
        if match.outcome != "draw":
            self.cues.confetti(match, Side.BLUE if match.outcome == "win" else Side.RED)

    def score(self, match: Battle, record: int) -> int:
        return self.part.score()

    def draw(self, frame: Frame) -> None:
        self.part.work()
        self.scene.draw(frame)
        if not self.match:
            frame.music(sounds.MARCH)
        elif not self.match.outcome:
            self.speed = self.part.pace(self.match)
            frame.music(sounds.MARCH, self.part.tension(self.match))

    def hud(self) -> hud.Values:
        match = self.shown()
        values = hud.count(match) | self.part.values(match) | {"speed": self.hands.speed}
        if match.outcome and self.time - self.ended_at < ENDING:
            values |= {"banner": values["winner"], "leader": match.outcome}
        elif match.outcome:
            values["report"] = True
        values["menu"] = not self.match or "shopping" in values or "report" in values
        values["speeds"] = bool(self.match) and "report" not in values
        values["catalogue"] = not ("cards" in values or "report" in values)
        if problem := self.hands.problem:
            values |= {"hint": text.PROBLEMS[problem], "refused": True}
        return values
