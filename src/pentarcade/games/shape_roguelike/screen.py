"""Menu flow and the HUD's values."""

from math import ceil
from typing import Any

from pentarcade import Command, Event, Frame, Pointer, Screen

from . import text
from .controls import Hands
from .rules import Arena
from .view import View, draw_title

CLICK_GUARD = 0.6  # seconds for which a panel ignores a player who is still firing
LOW_HP = 0.3


class ArenaScreen(Screen[Arena[Any]]):
    """The title card, a run, and the game-over panel."""

    view: View[Any]

    def __init__(self) -> None:
        self.hands = Hands(self)
        self.guard_until = 0.0

    def on_start(self, match: Arena[Any]) -> None:
        self.view = View(self, match)
        self.hands.clicked = False

    def on_pointer(self, pointer: Pointer) -> None:
        self.hands.on_pointer(pointer)

    def control(self, match: Arena[Any]) -> list[Command]:
        return self.hands.commands(match, self.view.camera)

    def on_event(self, match: Arena[Any], event: Event) -> None:
        self.view.on_event(event)

    def on_finish(self, match: Arena[Any]) -> None:
        self.guard_until = self.time + CLICK_GUARD
        self.view.on_death()

    def score(self, match: Arena[Any], record: int) -> int:
        return match.score

    def draw(self, frame: Frame) -> None:
        if self.match:
            self.view.draw(frame)
        else:
            draw_title(frame, self)

    def hud(self) -> dict[str, object]:
        arena = self.match
        if not arena:
            return {}
        hp = ceil(arena.player.hp)  # never 0 while alive
        health = min(1, hp / arena.max_hp())
        return {
            "form": arena.player.form,
            "form_name": text.FORM_NAMES[arena.player.form],
            "hp": hp,
            "health": health,
            "low": health < LOW_HP,
            "score": arena.score,
            "kills": arena.kills,
            "wave": arena.wave,
            "wave_progress": arena.wave_progress(),
            "guarded": self.time < self.guard_until,
        }

    def locate(self, name: str) -> tuple[float, float] | None:
        """Knows `player` and `field:X:Y`."""
        if not self.match:
            return None
        match name.split(":"):
            case ["player"]:
                return self.view.camera.to_screen(self.match.player.x, self.match.player.y)
            case ["field", x, y]:
                return self.view.camera.to_screen(float(x), float(y))
        return None
