"""Joins the menus, the hand, the view and the HUD to a match."""

from collections.abc import Mapping

from pentarcade import TICKS_PER_SECOND, Command, Event, Frame, Pointer, Refused, Screen

from . import hud, sounds
from .controls import Hand
from .menus import Menus
from .rules import Battle, LadderBattle
from .view import View, camera


class TowerScreen(Screen[Battle]):
    def __init__(self) -> None:
        self.menus = Menus(self)
        self.hand = Hand(self)
        self.view = View(self)

    def leave(self) -> None:
        super().leave()
        self.menus.page = "title"

    def on_start(self, match: Battle) -> None:
        self.hand = Hand(self)
        self.view = View(self)
        self.sound(sounds.HORN)

    def on_press(self, action: str, value: str) -> None:
        if self.match and self.match.outcome is None:
            self.hand.press(self.match, action)
        else:
            self.menus.press(action, value)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.match and self.match.outcome is None:
            self.hand.point(self.match, pointer, camera(self))

    def control(self, match: Battle) -> list[Command]:
        self.hand.steer()
        if match.tick % TICKS_PER_SECOND == 0 and hud.seconds_left(match) <= hud.HURRY:
            self.sound(sounds.CLOCK)
        return []

    def on_event(self, match: Battle, event: Event) -> None:
        if not isinstance(event, Refused):
            self.view.cues.show(match, event)
        elif event.seat == 0:
            self.hand.complain(event.reason)

    def on_finish(self, match: Battle) -> None:
        self.sound(sounds.RESULTS[match.outcome or "draw"])
        if isinstance(match, LadderBattle) and match.outcome == "win":
            self.progress.record_win(match.rival, match.crowns(0))

    def score(self, match: Battle, record: int) -> int:
        if isinstance(match, LadderBattle):
            return int(self.progress.total_crowns)
        return super().score(match, record)

    def draw(self, frame: Frame) -> None:
        self.view.draw(frame, self.hand)

    def hud(self) -> Mapping[str, object]:
        battle = self.match
        if battle is None:
            return self.menus.values()
        values = hud.playing(battle, self.hand)
        if isinstance(battle, LadderBattle):
            values = {**values, **hud.ladder(battle)}
        return {**values, **hud.summary(battle)} if battle.outcome else values

    def locate(self, name: str) -> tuple[float, float] | None:
        match name.split(":"):
            case ["field", x, y]:
                return camera(self).to_screen(float(x), float(y))
        return None  # the page answers for cards
