"""Draws the towers and their health."""

from functools import lru_cache

from pentarcade import Frame, Sprite

from ..rules import Tower, arena
from ..rules.bodies import build_towers
from .art import castles, sparks
from .art.paint import INK

SITES = build_towers()  # where each stands, which no match changes
NUMBER_SIZE = 13.0
SMALLEST_TEXT = 12  # CSS pixels; the painter makes no text smaller, so it needs the room

# As `Frame.figures` takes it.
Figure = tuple[Sprite, float, float, float, float, int, float, float, str, float, float]
Bar = tuple[float, float, float, float]  # as `Frame.bars` takes it


class Towers:
    """The six towers' sprites, health bars and numbers, as one player sees them."""

    def __init__(self, states: tuple[tuple[int, bool], ...], viewer: int) -> None:
        self.figures: list[Figure] = []
        self._bars: tuple[list[Bar], list[Bar]] = ([], [])  # by side
        self._shields: list[tuple[Sprite, float, float, int]] = []
        self._numbers: list[tuple[str, bool, float, float]] = []
        for site, (hp, locked) in zip(SITES, states, strict=True):
            side, x, y = site.seat ^ viewer, site.x, arena.seen_by(viewer, site.y)
            if hp <= 0:
                self.figures.append(_standing(castles.ruin(site.king, side), x, y))
                continue
            health, (width, rise) = hp / site.castle.hp, castles.bar(site.king)
            self.figures.append(_standing(castles.castle(site.king, side, health < 0.5), x, y))
            self._bars[side].append((x, y - rise, width, max(0.03, health)))
            self._numbers.append((str(hp), site.king, x + site.king * (width / 2 + 6), y - rise))
            if locked:
                self._shields.append((castles.shield(), x - width / 2 - 12, y - rise - 3, 1))

    def draw_health(self, frame: Frame, scale: float) -> None:
        for side in (0, 1):
            frame.bars(self._bars[side], castles.BAR_HEIGHT, sparks.HEALTH[side], INK)
        frame.sprites(self._shields)
        size = max(NUMBER_SIZE, SMALLEST_TEXT / scale)
        for number, king, x, y in self._numbers:
            if king:  # beside its bar, since the clock is above the far one
                frame.text(number, x, y, size, "#fff", align="left", outline=INK)
            else:
                frame.text(number, x, y - 4 - size / 2, size, "#fff", outline=INK)


def _standing(art: Sprite, x: float, y: float) -> Figure:
    """A figure with no bar, since a tower's is thicker than a troop's."""
    return art, x, y, 0.0, 0.0, 1, 0.0, 1.0, INK, 0.0, 0.0


_towers = lru_cache(maxsize=1)(Towers)  # the towers' health seldom changes between frames


def towers_seen_by(viewer: int, towers: list[Tower]) -> Towers:
    return _towers(tuple([(tower.hp, tower.locked) for tower in towers]), viewer)
