"""The page's flow. Input goes on to the hands, events to the cues, and the rest to the mode."""

from pentarcade import Command, Event, Frame, Pointer, Screen

from . import hud, music
from .controls import CURSOR_ACTIONS, Hands
from .modes import PARTS
from .progress import Progress
from .rules.board import cell_at
from .rules.events import Attacked
from .rules.match import Battle
from .view import coaching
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
        self.cues = Cues(self, self.scene, self.part.hardest(self.scene.match))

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
        self.part.on_event(match, event)
        if isinstance(event, Attacked):
            self.coach.done(coaching.LESSON)

    def on_finish(self, match: Battle) -> None:
        if match.outcome == "loss":
            self.sound(music.DEFEAT)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        if not self.match:
            frame.music(music.THEME, 0)
        elif not self.part.has_ended(self.match):
            frame.music(music.THEME, self.part.danger(self.match))
            coaching.show_a_link(self, self.match, self.hands.cursor)

    def hud(self) -> hud.Values:
        return self.part.hud(self.scene.match, self.scene) | {"victories": self.progress.victories}

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["node", row, column] if row.isdecimal() and column.isdecimal():
                if (cell := cell_at(int(row), int(column))) is not None:
                    layout = layout_of(self)
                    return layout.camera.to_screen(*layout.nodes[cell])
        return None
