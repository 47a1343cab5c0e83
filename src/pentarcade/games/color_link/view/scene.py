"""The whole picture, drawn afresh from the match each frame."""

from random import uniform
from typing import Generic, TypeVar, cast

from pentarcade import Frame, Screen, lerp

from .. import text
from ..controls import Hands
from ..rules.board import Color
from ..rules.match import Battle, start_classic
from .art import arena, beasts
from .art.nodes import PAINTS, Paint
from .board import BoardView
from .enemy import VOID, EnemyView, Looks
from .layout import Point, layout_of

B = TypeVar("B", bound=Battle)

PAIN = "#ff5c85"
BOLT_TIME, FLASH_TIME = 0.35, 0.2  # seconds
WAVES_PER_HORN = 3
STILL = start_classic(0)  # stands behind the title


class Scene(Generic[B]):
    def __init__(self, screen: Screen[B], hands: Hands) -> None:
        self.screen = screen
        self.board, self.enemy = BoardView(screen, hands), EnemyView(screen)
        self.bolt: list[Point] = []
        self.bolt_paint, self.bolt_at = PAINTS[Color.RED], -BOLT_TIME

    @property
    def match(self) -> B:
        return self.screen.match or cast(B, STILL)

    def shoot(self, path: list[Point], paint: Paint) -> None:
        self.bolt = path + _lightning(path[-1], layout_of(self.screen).beast)
        self.bolt_paint, self.bolt_at = paint, self.screen.time

    def draw(self, frame: Frame) -> None:
        screen, layout, match = self.screen, layout_of(self.screen), self.match
        strike = match.preview()
        frame.look(layout.camera)
        frame.sprite(arena.backdrop(layout), *layout.canvas.center)
        flash = 1 - (screen.time - self.enemy.lunged_at) / FLASH_TIME
        if flash > 0 and not screen.calm:  # the panel does not shake, so nor does its flash
            frame.rect(*layout.board, PAIN, alpha=0.22 * flash, radius=arena.PANEL_CORNER)
        frame.look(screen.effects.shaken(layout.camera))
        self.enemy.draw(frame, match, self.looks(), strike)
        self.board.draw(frame, match, self.wild())
        self.draw_marks(frame)
        if strike:
            self.board.draw_preview(frame, strike, fatal=strike.damage >= match.enemy_hp)
        if (left := 1 - (screen.time - self.bolt_at) / BOLT_TIME) > 0:
            strength = 0.4 if screen.calm else 1
            frame.line(self.bolt, self.bolt_paint.neon, 22 * left, alpha=0.45 * left * strength)
            frame.line(self.bolt, self.bolt_paint.pale, 6 * left, alpha=strength)
        screen.effects.draw(frame)

    # What a mode may change.

    def looks(self) -> Looks:
        return Looks(text.BEAST, beasts.beast(min(3, self.match.wave // WAVES_PER_HORN)), VOID)

    def wild(self) -> int | None:
        return None

    def draw_marks(self, frame: Frame) -> None:
        """What lies over the nodes and the enemy."""


def _lightning(start: Point, end: Point) -> list[Point]:
    kinks = [(lerp(start[0], end[0], n / 7), lerp(start[1], end[1], n / 7)) for n in range(1, 7)]
    return [*((x + uniform(-14, 14), y + uniform(-14, 14)) for x, y in kinks), end]
