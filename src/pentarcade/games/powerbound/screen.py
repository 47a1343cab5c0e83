"""Connects the game's parts: it passes input to the match, and events to the view and the mode."""

from pentarcade import Command, Event, FlowScreen, Frame, lerp, seconds

from . import hud, music, sounds
from .controls import Hands
from .modes import Choices, Classic
from .rules import Bout
from .view import coaching
from .view.art.stages import thumbnails
from .view.cues import Cues
from .view.scene import Scene


class PowerboundScreen(FlowScreen[Bout, Classic]):
    """The menus, a match and its end screen."""

    def __init__(self) -> None:
        self.choices = Choices(self.progress.hero)
        self.hands = Hands(self)
        self.scene = Scene(
            self, lambda: self.flow.stage(), lambda frame, match: self.flow.draw(frame, match)
        )
        self.cues = Cues(self, self.scene)

    def on_start(self, match: Bout) -> None:
        self.hands = Hands(self)
        if match.tick == 0:
            self.sound(sounds.BELL)
        super().on_start(match)

    def control(self, match: Bout) -> list[Command]:
        return self.hands.commands(match)

    def on_event(self, match: Bout, event: Event) -> None:
        super().on_event(match, event)
        coaching.notice(self, event)
        self.cues.show(match, event)

    def on_finish(self, match: Bout) -> None:
        super().on_finish(match)
        if match.winner is None:
            return self.sound(music.DRAW)
        winner = match.fighters[match.winner]
        self.cues.celebrate(winner.x, winner.y if winner.adrift else winner.floor)
        takes_sides = match.cpu or len(self.people) == 1
        lost = takes_sides and match.winner != self.seat
        return self.sound(music.DEFEAT if lost else music.VICTORY)

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame)
        match = self.match
        # With two people, one's Ctrl with the other's W closes the tab.
        shared = len(self.people) == 2 and bool(match and not match.outcome)
        self.guarded = shared or self.flow.at_stake
        if match is None:
            frame.music(music.THEME)
        elif not match.verdict:
            hurry = match.clock <= seconds(hud.HURRY)
            frame.music(music.THEME, 1 if hurry else lerp(0.25, 1, self.flow.danger(match)))
            if self.people:
                coaching.teach(self, match, self.scene.camera)

    def hud(self) -> dict[str, object]:
        match = self.match
        if match is None:
            pictures = {"thumbnails": self.pages.top and thumbnails()}
            return vars(self.choices) | pictures | super().hud()
        values = hud.battle(match, self.people)
        if match.outcome:
            values |= hud.result(match, self.people)
        return values | super().hud()
