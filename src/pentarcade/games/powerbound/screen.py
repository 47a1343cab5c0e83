"""Joins the players' hands, the scene and the mode's own part to a match."""

from pentarcade import Command, Event, Frame, Screen, lerp, seconds

from . import hud, sounds
from .controls import Hands
from .modes import PARTS, Choices, Classic
from .rules import Bout
from .view.art.stages import thumbnails
from .view.cues import Cues
from .view.scene import Scene


class PowerboundScreen(Screen[Bout]):
    def __init__(self) -> None:
        self.choices = Choices(self.progress.hero)
        self.parts = {mode: part(self, self.choices) for mode, part in PARTS.items()}
        self.hands = Hands(self)
        self.scene = Scene(
            self, lambda: self.part.stage(), lambda frame, match: self.part.draw(frame, match)
        )
        self.cues = Cues(self, self.scene)

    @property
    def part(self) -> Classic:
        return self.parts[self.mode]

    def play(self, setup: object = None, seed: int | None = None) -> None:
        super().play(setup, seed)
        if self.match:
            self.part.begin(self.match)

    def restart(self) -> None:
        self.part.abandon(super().restart)

    def leave(self) -> None:
        self.guarded = False
        self.part.abandon(super().leave)

    def on_start(self, match: Bout) -> None:
        self.hands = Hands(self)
        self.guarded = len(self.people) == 2  # one's Ctrl with the other's W closes the tab
        if match.tick == 0:
            self.sound(sounds.BELL)

    def on_press(self, action: str, value: str) -> None:
        self.part.press(action, value)

    def control(self, match: Bout) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Bout, event: Event) -> None:
        self.part.on_event(match, event)
        self.hands.learn(event)
        self.cues.show(match, event)

    def on_finish(self, match: Bout) -> None:
        self.guarded = False
        self.part.finish(match)
        if match.winner is None:
            return self.sound(sounds.DRAW)
        winner = match.fighters[match.winner]
        self.cues.celebrate(winner.x, winner.y if winner.adrift else winner.floor)
        takes_sides = match.cpu or len(self.people) == 1
        lost = takes_sides and match.winner != self.seat
        return self.sound(sounds.DEFEAT if lost else sounds.VICTORY)

    def score(self, match: Bout, record: int) -> int:
        return self.part.score(match, record)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        match = self.match
        if match is None:
            frame.music(sounds.THEME)
        elif not match.verdict:
            hurry = match.clock <= seconds(hud.HURRY)
            frame.music(sounds.THEME, 1 if hurry else lerp(0.25, 1, self.part.danger(match)))
            if self.people:
                self.hands.teach(match, self.scene.camera)

    def hud(self) -> dict[str, object]:
        match = self.match
        if match is None:
            pictures = {"thumbnails": self.pages.top and thumbnails()}
            return vars(self.choices) | pictures | self.part.menus()
        values = hud.battle(match, self.people)
        if match.outcome:
            values |= hud.result(match, self.people)
        return values | self.part.hud(match)
