"""The whole scene, and the blows that pass between its two halves."""

from random import uniform
from typing import TYPE_CHECKING

from pentarcade import Event, Frame, clamp, lerp

from .. import art, sounds, text
from ..layout import Point
from ..rules import (
    SHORTEST_LINK,
    Attacked,
    Battle,
    Color,
    Hurt,
    Linked,
    Refilled,
    Strike,
    WaveBegan,
)
from .board import BoardView
from .enemy import EnemyView

if TYPE_CHECKING:
    from ..screen import ArenaScreen

HIT_PARTICLES = 18
GRAVITY = 520
PAIN = "#ff5c85"
BOLT_TIME, CLAW_TIME = 0.35, 0.4  # seconds
LETTER_WIDTH = 0.62  # a generous guess, as a share of the font's size


class View:
    def __init__(self, screen: "ArenaScreen", match: Battle) -> None:
        self.screen, self.match = screen, match
        self.board = BoardView(screen, match)
        self.enemy = EnemyView(screen, match)
        self.preview: Strike | None = None  # what the path being drawn would do
        self.bolt: list[Point] = []
        self.bolt_paint = art.PAINTS[Color.RED]
        self.bolt_at = self.clawed_at = -CLAW_TIME

    def on_event(self, event: Event) -> None:
        match event:
            case Linked():
                self.board.touch(event.cell)
                self.screen.sound(sounds.NODE, sounds.node_pitch(event.count))
            case Refilled():
                self.board.grow(event.cells)
                self.screen.sound(sounds.REFILL)
            case Attacked():
                self._attack(event)
            case Hurt():
                self._hurt(event)
            case WaveBegan():
                self.enemy.replace()
                self.announce(event.wave)

    def announce(self, wave: int) -> None:
        self.say(text.NEW_WAVE(wave=wave), *self.screen.layout.board.center, "#fff", 52)
        self.screen.sound(sounds.WAVE, volume=0.6)

    def draw(self, frame: Frame) -> None:
        screen, layout, match = self.screen, self.screen.layout, self.match
        self.preview = match.strike(match.path) if len(match.path) >= SHORTEST_LINK else None
        frame.look(layout.camera)
        frame.sprite(art.backdrop(layout), *layout.canvas.center)
        clawed = 1 - (screen.time - self.clawed_at) / CLAW_TIME
        if clawed > 0.5 and not screen.calm:  # the panel does not shake, so nor does its flash
            frame.rect(*layout.board, PAIN, 0.44 * (clawed - 0.5), radius=art.PANEL_CORNER)
        frame.look(screen.effects.shaken(layout.camera))
        self.enemy.draw(frame, self.preview)
        self.board.draw(frame, self.preview)
        if (left := 1 - (screen.time - self.bolt_at) / BOLT_TIME) > 0:
            strength = 0.4 if screen.calm else 1
            frame.line(self.bolt, self.bolt_paint.neon, 22 * left, 0.45 * left * strength)
            frame.line(self.bolt, self.bolt_paint.pale, 6 * left, strength)
        if clawed > 0:
            claws = art.claws(layout.board.height / 300)
            frame.sprite(claws, *layout.board.center, alpha=clawed * clawed)
        screen.effects.draw(frame)

    def say(self, words: str, x: float, y: float, color: str, size: float) -> None:
        """Float a message, moved and shrunk as far as it takes to keep it on the canvas."""
        room = self.screen.layout.canvas.width - 16
        size = min(size, room / (len(words) * LETTER_WIDTH))
        half = len(words) * size * LETTER_WIDTH / 2
        x = clamp(x, 8 + half, 8 + room - half)
        self.screen.effects.label(words, x, y, color, size=size, life=1.2, outline="#0a0714")

    def _attack(self, hit: Attacked) -> None:
        screen, layout = self.screen, self.screen.layout
        paint, count, (x, y) = art.PAINTS[hit.color], len(hit.path), layout.beast
        self.board.fade(hit.path, hit.color)
        self.enemy.flinch(paint.neon)
        path = [layout.nodes[cell] for cell in hit.path]
        self.bolt = path + _lightning(path[-1], layout.beast)
        self.bolt_paint, self.bolt_at = paint, screen.time
        screen.effects.burst(
            x,
            y,
            paint.neon,
            HIT_PARTICLES,
            speed=240 + 18 * count,
            size=5,
            life=0.8,
            gravity=GRAVITY,
        )
        screen.effects.shake(min(12, count * 1.3))
        words = text.LINK_HIT(name=text.NAMES[hit.color], count=count, damage=hit.damage)
        self.say(words, x, layout.message_y, paint.neon, min(24, 16 + count))
        if hit.healed:
            self.say(text.HP_GAINED(hp=_whole(hit.healed)), *path[-1], paint.neon, 24)
        screen.sound(sounds.SKILLS[hit.color])
        screen.sound(sounds.THUMP, volume=min(1.2, 0.3 + count * 0.12))

    def _hurt(self, blow: Hurt) -> None:
        screen, board = self.screen, self.screen.layout.board
        self.enemy.lunge()
        self.clawed_at = screen.time
        words = text.HP_LOST(hp=_whole(blow.damage))
        self.say(words, board.center[0], board.y + board.height * 0.28, PAIN, 34)
        screen.effects.shake(9)
        screen.sound(sounds.HURT)


def _whole(health: float) -> int:
    return max(1, int(health + 0.5))


def _lightning(start: Point, end: Point) -> list[Point]:
    kinks = [(lerp(start[0], end[0], n / 7), lerp(start[1], end[1], n / 7)) for n in range(1, 7)]
    return [*((x + uniform(-14, 14), y + uniform(-14, 14)) for x, y in kinks), end]
