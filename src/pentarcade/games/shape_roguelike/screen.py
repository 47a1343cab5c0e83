"""The flow: input goes to `Hands`, the picture to a `Scene`, and the rest to the mode's part."""

from collections.abc import Iterator
from typing import Any

from pentarcade import Command, Event, Frame, Pointer, Screen

from . import coaching, hud, music
from .controls import Hands
from .modes import PARTS, Classic
from .rules.match import Arena
from .view import cues
from .view.scene import Scene


class ArenaScreen(Screen[Arena[Any]]):
    """The title card, a run, and the game-over panel."""

    def __init__(self) -> None:
        self.hands = Hands(self)
        self.scene: Scene[Any] = Scene(self)

    @property
    def part(self) -> Classic:
        return PARTS[self.mode](self)

    def play(self, setup: object = None, seed: int | None = None) -> None:
        super().play(setup or self.part.setup(), seed)

    def on_start(self, match: Arena[Any]) -> None:
        self.scene = self.part.scene(self)
        self.hands.mouse_holds, self.hands.clicked = self.part.mouse_holds, False

    def on_press(self, action: str, value: str) -> None:
        self.part.on_press(action, value)

    def on_pointer(self, pointer: Pointer) -> None:
        self.hands.on_pointer(pointer)

    def control(self, match: Arena[Any]) -> Iterator[Command]:
        self.hands.camera = self.scene.camera
        return self.hands.commands(match)

    def on_event(self, match: Arena[Any], event: Event) -> None:
        cues.show(self, match, event)
        coaching.notice(self, event)
        self.part.on_event(event)

    def on_finish(self, match: Arena[Any]) -> None:
        cues.show_ending(self, match)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        if not self.match:
            frame.music(music.THEME, level=0)
        elif not self.match.outcome:
            self.part.accompany(frame, self.match)
            self.part.teach(self.match, self.scene.camera, has_mouse=bool(self.hands.cursor))

    def hud(self) -> dict[str, object]:
        if not self.match:
            return self.part.title()
        callout = hud.callout(self.match, self.scene.camera, self.box)
        return self.part.hud(self.match) | {"callout": callout}

    def locate(self, name: str) -> tuple[float, float] | None:
        """Knows `player` and `field:X:Y`."""
        match name.split(":"):
            case ["player"] if self.match:
                return self.scene.camera.to_screen(self.match.player.x, self.match.player.y)
            case ["field", x, y] if self.match:
                return self.scene.camera.to_screen(float(x), float(y))
        return None
