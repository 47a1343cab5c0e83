"""Draws one frame of the match, from back to front."""

from functools import partial
from typing import Generic, TypeVar, cast

from pentarcade import Frame, Screen

from .. import text
from ..controls import Hands
from ..rules.match import Battle, start_classic
from ..rules.strike import Strike
from . import attacks
from .art import arena, beasts
from .board import BoardView
from .enemy import EnemyView, Looks
from .lair import Lair
from .layout import layout_of
from .words import Words

B = TypeVar("B", bound=Battle)

PAIN = "#ff5c85"
FLASH_TIME = 0.2  # seconds
WAVES_PER_HORN = 3
STILL = start_classic(0)  # the battle that is shown behind the title screen


class Scene(Generic[B]):
    def __init__(self, screen: Screen[B], hands: Hands) -> None:
        self.screen = screen
        self.board, self.enemy = BoardView(screen, hands), EnemyView(screen)
        self.words = Words()
        self.shot: attacks.Shot | None = None
        self.lit: list[str] = []  # the relics that the current link would use

    @property
    def match(self) -> B:
        return self.screen.match or cast(B, STILL)

    @property
    def lair(self) -> Lair:
        return layout_of(self.screen).lair(self.looks().boss)

    def draw(self, frame: Frame) -> None:
        screen, layout, match = self.screen, layout_of(self.screen), self.match
        frame.look(layout.camera)
        frame.sprite(arena.backdrop(layout, self.realm()), *layout.canvas.center)
        flash = 1 - (screen.time - self.enemy.lunged_at) / FLASH_TIME
        if flash > 0 and not screen.calm:  # the panel does not shake, so nor does its flash
            frame.rect(*layout.board, PAIN, alpha=0.22 * flash, radius=arena.PANEL_CORNER)
        frame.look(screen.effects.shaken(layout.camera))
        strike = match.preview()
        self.draw_enemy(frame, strike)
        self.enemy.draw_fall(frame)
        self.draw_board(frame, strike)
        if self.shot and not screen.calm:
            attacks.draw(frame, self.shot, screen.time)
        screen.effects.draw(frame)
        self.words.draw(frame, screen.time)
        if strike:
            fatal = strike.damage >= match.enemy_hp
            self.board.draw_preview(frame, strike, layout.lair(self.enemy.boss), fatal)

    # A mode's scene may override these methods.

    def realm(self) -> arena.Realm:
        return arena.REALMS[0]

    def looks(self) -> Looks:
        return beast_of(self.match.wave)

    def beast_before(self, wave: int) -> Looks | None:
        """Return how the previous wave's enemy looked, or None if it was a boss."""
        return beast_of(wave - 1)

    def draw_enemy(self, frame: Frame, strike: Strike | None) -> None:
        self.enemy.draw(frame, self.match, self.looks(), strike)

    def draw_board(self, frame: Frame, strike: Strike | None) -> None:
        self.board.draw(frame, self.match)


def beast_of(wave: int) -> Looks:
    return Looks(text.BEAST, partial(beasts.beast, min(3, wave // WAVES_PER_HORN)), beasts.VOID)
