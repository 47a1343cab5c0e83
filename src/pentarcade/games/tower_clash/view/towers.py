"""Draws the towers and their health."""

from collections.abc import Mapping
from math import sin

from pentarcade import Frame, Screen, Sprite

from ..art import castles, sparks
from ..art.paint import INK
from ..rules import Battle, Tower

FALL_TIME = 0.8  # seconds for a tower to crumble
NUMBER_SIZE = 13.0

Bar = tuple[float, float, float, float]


class Towers:
    """How the six look. Few frames change that, so it is worked out only when one is hurt."""

    def __init__(self, screen: Screen[Battle], fallen: Mapping[int, float]) -> None:
        self.screen = screen
        self.fallen = fallen  # when each ruined tower fell
        self._hps: list[int] = []
        self._castles: list[Sprite] = []
        self._bars: tuple[list[Bar], list[Bar]] = ([], [])  # by seat
        self._numbers: list[tuple[str, float, float]] = []
        self._shields: list[tuple[float, float]] = []

    def follow(self, towers: list[Tower]) -> None:
        hps = [tower.hp for tower in towers]
        if hps == self._hps:
            return
        self._hps = hps
        self._castles = [castles.castle(t.king, t.seat, t.hp * 2 < t.castle.hp) for t in towers]
        self._bars, self._numbers, self._shields = ([], []), [], []
        for tower in towers:
            if tower.hp > 0:
                width, rise = castles.bar(tower.king)
                x, y = tower.x, tower.y - rise
                self._bars[tower.seat].append((x, y, width, max(0.03, tower.hp / tower.castle.hp)))
                self._numbers.append((str(tower.hp), x, y - 10))
                if tower.locked:
                    self._shields.append((x - width / 2 - 12, y - 3))

    def draw(self, frame: Frame, tower: Tower) -> None:
        x, y, whole = tower.x, tower.y, self._castles[tower.id]
        if tower.hp > 0:
            frame.sprite(whole, x, y)
            return
        frame.sprite(castles.ruin(tower.king, tower.seat), x, y)
        fall = (self.screen.time - self.fallen.get(tower.id, -FALL_TIME)) / FALL_TIME
        if fall < 1:
            shudder = 0 if self.screen.calm else sin(fall * 60) * 2.5
            sunk = fall * fall
            frame.sprite(whole, x + shudder, y + sunk * 16, 1 - sunk / 4, sunk / 3, 1 - sunk * sunk)

    def draw_health(self, frame: Frame) -> None:
        for seat in (0, 1):
            frame.bars(self._bars[seat], castles.BAR_HEIGHT, sparks.HEALTH[seat], INK)
        for x, y in self._shields:
            frame.sprite(castles.shield(), x, y)
        for number, x, y in self._numbers:
            frame.text(number, x, y, NUMBER_SIZE, "#fff", 1.0, "center", INK)
