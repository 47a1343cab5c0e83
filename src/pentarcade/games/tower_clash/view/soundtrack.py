"""Sounds that depend on time and not on an event: music, the countdown and the crowns."""

from pentarcade import Frame, Screen

from .. import hud, music, sounds
from ..rules import FINAL_MINUTE, Battle

CLOSING = 25  # seconds left
# When the end screen's first crown lands, and the time between them, as page/result.css has it.
FIRST_CROWN, CROWN_GAP = 1.75, 0.3


class Soundtrack:
    """Chooses the music on each frame, and plays the timed sounds when they are due."""

    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self._second = 0
        self._chimes: list[tuple[float, float]] = []  # when, and at what pitch

    def finish(self, match: Battle) -> None:
        screen = self.screen
        screen.sound(music.FANFARES[match.result(screen.seat)])
        self._chimes = [
            (screen.time + FIRST_CROWN + n * CROWN_GAP, pitch)
            for n, pitch in enumerate(sounds.CROWN_PITCHES[: match.crowns(screen.seat)])
        ]

    def play(self, frame: Frame) -> None:
        screen, match = self.screen, self.screen.match
        if match is None:
            frame.music(music.THEME, 0)
        elif not match.outcome:
            left = hud.seconds_left(match)
            frame.music(music.THEME, _danger(match, left))
            if left <= hud.HURRY and left != self._second:
                screen.sound(sounds.CLOCK)
            self._second = left
        elif self._chimes and screen.time >= self._chimes[0][0]:
            screen.sound(sounds.CROWN, self._chimes.pop(0)[1])


def _danger(match: Battle, seconds_left: int) -> float:
    if seconds_left <= CLOSING or any(tower.king and not tower.locked for tower in match.towers):
        return music.LAST_STAND
    if match.tick >= FINAL_MINUTE:
        return music.FINAL_MINUTE
    return music.FIGHTING if match.players[0].spent or match.players[1].spent else 0
