"""The page's flow. Input goes on to the hands, events to the cues, and the rest to the mode."""

from pentarcade import Command, Event, Frame, Pointer, Screen

from . import hud, sounds
from .controls import CURSOR_ACTIONS, Hands
from .modes import PARTS
from .progress import Progress
from .rules.board import cell_at
from .rules.match import Battle
from .view.cues import Cues
from .view.layout import layout_of


class ArenaScreen(Screen[Battle]):
    progress: Progress

    def __init__(self) -> None:
        self._set_stage("classic")

    def _set_stage(self, mode: str) -> None:
        self.part = PARTS[mode](self)
        self.hands = Hands(self)
        self.scene = self.part.scene_type(self, self.hands)
        self.cues = Cues(self, self.scene)

    def leave(self) -> None:
        super().leave()
        self._set_stage("classic")

    def on_start(self, match: Battle) -> None:
        self._set_stage(self.mode)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.people:
            self.hands.drag.on_pointer(pointer, layout_of(self))

    def on_press(self, action: str, value: str) -> None:
        if action in CURSOR_ACTIONS:
            if self.people:
                self.hands.cursor.on_press(action)
        elif self.match:
            self.part.on_press(self.match, action, value)

    def control(self, match: Battle) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        self.cues.show(match, event)

    def on_finish(self, match: Battle) -> None:
        self.sound(sounds.DEFEAT)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)

    def hud(self) -> hud.Values:
        return self.part.hud(self.scene.match, self.scene)

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["node", row, column] if row.isdecimal() and column.isdecimal():
                if (cell := cell_at(int(row), int(column))) is not None:
                    layout = layout_of(self)
                    return layout.camera.to_screen(*layout.nodes[cell])
        return None
