"""Connects the game's parts: it passes input to the match, and events to the view and the mode."""

from collections.abc import Iterator
from typing import Any

from pentarcade import Command, Event, FlowScreen, Frame, Pointer

from . import hud, music
from .controls import Hands
from .modes import Classic
from .rules.match import Arena
from .view import coaching, cues
from .view.scene import Scene


class ShapeRoguelikeScreen(FlowScreen[Arena[Any], Classic]):
    """The title card, a run, and the game-over panel."""

    def __init__(self) -> None:
        self.hands = Hands(self)
        self.scene: Scene[Any] = Scene(self)

    def on_start(self, match: Arena[Any]) -> None:
        self.scene = self.flow.scene(self)
        self.hands.mouse_holds, self.hands.clicked = self.flow.mouse_holds, False
        super().on_start(match)

    def on_pointer(self, pointer: Pointer) -> None:
        self.hands.on_pointer(pointer)

    def control(self, match: Arena[Any]) -> Iterator[Command]:
        self.hands.camera = self.scene.camera
        return self.hands.commands(match)

    def on_event(self, match: Arena[Any], event: Event) -> None:
        cues.show(self, match, event)
        coaching.notice(self, event)
        super().on_event(match, event)

    def on_finish(self, match: Arena[Any]) -> None:
        cues.show_ending(self, match)
        super().on_finish(match)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        if not self.match:
            frame.music(music.THEME, level=0)
        elif not self.match.outcome:
            self.flow.play_music(frame, self.match)
            self.flow.teach(self.match, self.scene.camera, has_mouse=bool(self.hands.cursor))

    def hud(self) -> dict[str, object]:
        callout = self.match and hud.callout(self.match, self.scene.camera, self.box)
        return super().hud() | {"callout": callout}

    def locate(self, name: str) -> tuple[float, float] | None:
        """Where `player` or `field:X:Y` is on the page, for tests and scripts."""
        match name.split(":"):
            case ["player"] if self.match:
                return self.scene.camera.to_screen(self.match.player.x, self.match.player.y)
            case ["field", x, y] if self.match:
                return self.scene.camera.to_screen(float(x), float(y))
        return None
