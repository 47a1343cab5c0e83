"""Connects the game's parts: it passes input to the match, and events to the view and the mode."""

from typing import Any

from pentarcade import Command, Event, FlowScreen, Frame, Pointer

from . import hud, music, text
from .controls import Hands
from .modes import Classic
from .progress import Progress
from .rules.match import Battle
from .rules.units import Side
from .view.cues import Cues
from .view.scene import Scene

ENDING = 1.1  # the seconds for which the winner's banner shows before the report


class GridClashScreen(FlowScreen[Battle, Classic[Any]]):
    progress: Progress

    def __init__(self) -> None:
        self.hands = Hands(self)
        self.cues = Cues(self)
        self.scene = Scene(self, self.hands, self.cues, self.shown)
        self.ended_at = 0.0

    def on_start(self, match: Battle) -> None:
        super().on_start(match)
        self.hands.reset()

    def on_press(self, action: str, value: str) -> None:
        if action == "speed":
            self.hands.change_speed(value)
        elif action == "try_puzzle":
            self.leave()
            self.mode = "puzzles"
            self.flow.press("puzzle", self.progress.next_puzzle().id)
        elif action != "mode":
            before = self.shown()
            super().on_press(action, value)
            if not self.match:
                self.cues.rearranged(before, self.shown())

    def on_pointer(self, pointer: Pointer) -> None:
        self.flow.point(pointer)

    def control(self, match: Battle) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        self.cues.show(match, event)
        super().on_event(match, event)

    def on_finish(self, match: Battle) -> None:
        self.hands.reset()
        self.ended_at = self.time
        super().on_finish(match)
        self.sound(music.VICTORY if self.flow.is_celebrated(match) else music.DEFEAT)
        if match.outcome != "draw":
            self.cues.confetti(match, Side.BLUE if match.outcome == "win" else Side.RED)

    def restart(self) -> None:
        if self.match:  # CLEAR may have come first, in the same frame
            super().restart()

    def leave(self) -> None:
        super().leave()
        self.hands.reset()

    def draw(self, frame: Frame) -> None:
        self.flow.on_frame()
        self.scene.draw(frame)
        if not self.match:
            frame.music(music.THEME)
        elif not self.match.outcome:
            self.speed = self.flow.pace(self.match)
            frame.music(music.THEME, self.flow.tension(self.match))

    def hud(self) -> hud.Values:
        match = self.shown()
        values = hud.count(match) | self.flow.hud(match) | {"speed": self.hands.speed}
        watching = self.match and not self.people
        if watching:
            values |= {"verdict": None} if "duel" in values else {}  # it says "You"
            values |= hud.watched(match)
        # The subtitle says how to place a unit. Only the sandbox keeps it during a battle.
        values["no_deploying"] = watching or not (self.mode == "classic" or "building" in values)
        if match.outcome and self.time - self.ended_at < ENDING:
            values |= {"banner": values["winner"], "leader": match.outcome}
        elif match.outcome:
            values["report"] = True
        values["startable"] = "building" in values or "recap" in values
        values["menu"] = (
            not self.match or "shopping" in values or "recap" in values or "report" in values
        )
        values["speeds"] = bool(self.match) and "report" not in values
        values["catalogue"] = not ("round" in values or "report" in values)
        values["portraits"] = hud.PORTRAITS
        if problem := self.hands.problem:
            values |= {"hint": text.PROBLEMS[problem], "refused": True}
        return values

    def shown(self) -> Battle:
        """Return the battle to draw: the match, or a preview while the armies are being built."""
        return self.flow.seen(self.match) if self.match else self.flow.preview()
