"""Connects the game's parts: it passes input to the match, and events to the view and the mode."""

from typing import Any

from pentarcade import Command, Event, FlowScreen, Frame, Pointer

from . import hud, music
from .controls import CURSOR_ACTIONS, Hands
from .modes import Classic
from .progress import Progress
from .rules.board import cell_at
from .rules.events import Attacked
from .rules.match import Battle
from .view import coaching
from .view.cues import Cues
from .view.layout import layout_of
from .view.scene import Scene


class ColorLinkScreen(FlowScreen[Battle, Classic[Any]]):
    progress: Progress

    def __init__(self) -> None:
        self._new_scene(Scene, 0)

    def on_start(self, match: Battle) -> None:
        self._new_scene(self.flow.scene_type, self.flow.hardest(match))
        super().on_start(match)

    def on_press(self, action: str, value: str) -> None:
        if action not in CURSOR_ACTIONS:
            super().on_press(action, value)
        elif self.people:
            self.hands.cursor.on_press(action)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.people:
            self.hands.drag.on_pointer(pointer, layout_of(self))

    def control(self, match: Battle) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        self.cues.show(match, event)
        super().on_event(match, event)
        if isinstance(event, Attacked):
            self.coach.done(coaching.LESSON)

    def on_finish(self, match: Battle) -> None:
        super().on_finish(match)
        if match.outcome == "loss":
            self.sound(music.DEFEAT)

    def leave(self) -> None:
        super().leave()
        if not self.match:
            self._new_scene(Scene, 0)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        if not self.match:
            frame.music(music.THEME, 0)
        elif not self.flow.has_ended(self.match):
            frame.music(music.THEME, self.flow.danger(self.match))
            coaching.teach(self, self.match, self.hands.cursor)

    def hud(self) -> hud.Values:
        return super().hud() | {"victories": self.progress.victories}

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["node", row, column] if row.isdecimal() and column.isdecimal():
                if (cell := cell_at(int(row), int(column))) is not None:
                    layout = layout_of(self)
                    return layout.camera.to_screen(*layout.nodes[cell])
        return None

    def _new_scene(self, scene_type: type[Scene[Any]], hardest: int) -> None:
        self.hands = Hands(self)
        self.scene = self.flow.scene = scene_type(self, self.hands)
        self.cues = Cues(self, self.scene, hardest)
