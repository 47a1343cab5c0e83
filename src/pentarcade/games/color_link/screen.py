"""The page's flow and its HUD. Input goes on to the controls, and events to the view."""

from math import ceil

from pentarcade import Command, Event, Frame, Pointer, Screen

from . import sounds, text
from .controls import ACTIONS, Cursor, Drag
from .layout import layout_for
from .rules import Battle, cell_at, start_classic
from .view import View

LOW_HP = 30


class ArenaScreen(Screen[Battle]):
    def __init__(self) -> None:
        self.scenery = start_classic(0)  # stands still behind the title
        self.layout = layout_for(self.box, self.areas)
        self.drag, self.cursor, self.view = Drag(self), Cursor(self), View(self)

    def on_start(self, match: Battle) -> None:
        self.drag, self.cursor, self.view = Drag(self), Cursor(self), View(self)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.match:
            self.drag.on_pointer(self.match, pointer)

    def on_press(self, action: str, value: str) -> None:
        if action in ACTIONS and self.match and not self.match.outcome:
            self.cursor.on_press(action)

    def control(self, match: Battle) -> list[Command]:
        return self.drag.commands(match) + self.cursor.commands(match)

    def on_event(self, match: Battle, event: Event) -> None:
        self.view.on_event(event)

    def on_finish(self, match: Battle) -> None:
        self.sound(sounds.DEFEAT)

    def score(self, match: Battle, record: int) -> int:
        return match.wave

    def draw(self, frame: Frame) -> None:
        self.layout = layout_for(self.box, self.areas)
        self.view.draw(frame, self.match or self.scenery)

    def hud(self) -> dict[str, object]:
        match = self.match or self.scenery
        values: dict[str, object] = {
            "hp": ceil(match.hp),
            "low": match.hp <= LOW_HP,
            "enemy_hp": match.enemy_hp,
            "power": len(match.path),
            "color": match.color_of(match.path) if match.path else "",
            "wave": match.wave,
        }
        if match.outcome:
            values |= {"fell": text.FELL(wave=match.wave), "longest": match.longest}
        return values

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["node", row, column] if row.isdecimal() and column.isdecimal():
                cell = cell_at(int(row), int(column))
                return None if cell is None else self.layout.nodes[cell]
        return None
