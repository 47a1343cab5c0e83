"""What each event looks and sounds like."""

from typing import Any

from pentarcade import Event, Screen, clamp

from .. import sounds, text
from ..rules import events
from ..rules.expedition.relics import RELICS
from ..rules.match import Battle
from ..rules.strike import Volley
from .art import arena
from .art.bosses import BOSS_COLORS
from .art.nodes import PAINTS
from .art.relics import GOLD, KIND_COLORS
from .layout import layout_of
from .scene import PAIN, Scene

HIT_PARTICLES = 18
GRAVITY = 520
LETTER_WIDTH = 0.62  # a generous guess, as a share of the font's size


class Cues:
    def __init__(self, screen: Screen[Any], scene: Scene[Any]) -> None:
        self.screen, self.scene, self.effects = screen, scene, screen.effects

    def show(self, match: Battle, event: Event) -> None:
        screen, scene = self.screen, self.scene
        self.layout = layout_of(screen)
        x, y = self.layout.board.center
        match event:
            case events.Linked():
                scene.board.touch(event.cell)
                screen.sound(sounds.NODE, sounds.node_pitch(event.count))
            case events.Refilled():
                scene.board.grow(event.cells)
                screen.sound(sounds.REFILL)
            case events.Attacked():
                self._attack(event)
            case events.Landed():
                self._land(event.volley)
            case events.Hurt():
                self._hurt(event)
            case events.WaveBegan():
                scene.enemy.replace()
                self._say(text.NEW_WAVE(wave=event.wave), x, y, "#fff", 52)
                screen.sound(sounds.WAVE, volume=0.6)
            case events.BossAppeared():
                self._say(text.BOSS, x, y + 52, BOSS_COLORS[event.boss], 34)
                screen.sound(sounds.ROAR)
            case events.Picked():
                relic = RELICS[event.relic]
                self._say(relic.name, x, y, KIND_COLORS[relic.kind], 40)
                screen.sound(sounds.RELIC)

    def _attack(self, hit: events.Attacked) -> None:
        layout, effects = self.layout, self.effects
        paint, count, (x, y) = PAINTS[hit.color], len(hit.path), layout.beast
        path = [layout.nodes[cell] for cell in hit.path]
        self.scene.board.fade(hit.path, hit.color)
        self.scene.enemy.flinch(paint.neon)
        self.scene.shoot(path, paint)
        speed = 240 + 18 * count
        effects.burst(
            x, y, paint.neon, HIT_PARTICLES, speed=speed, size=5, gravity=GRAVITY, life=0.8
        )
        effects.shake(min(12, count * 1.3))
        words = text.LINK_HIT(name=text.NAMES[hit.color], count=count, damage=hit.damage)
        self._say(words, x, layout.message_y, paint.neon, min(24, 16 + count))
        if hit.healed:
            self._say(text.HP_GAINED(hp=_whole(hit.healed)), *path[-1], paint.neon, 24)
        self.screen.sound(sounds.SKILLS[hit.color])
        self.screen.sound(sounds.THUMP, volume=min(1.2, 0.3 + count * 0.12))

    def _land(self, volley: Volley) -> None:
        layout = self.layout
        for cell in volley.blasted:
            self.effects.burst(*layout.nodes[cell], GOLD, 8, speed=200, size=4, gravity=300)
        self.scene.board.grow(volley.dyed)
        x, y = layout.beast[0], layout.beast[1] + 56 * layout.beast_scale
        if volley.blunted:
            self._say(text.BLOCKED, x, y, "#d5def0", 22)
            self.screen.sound(sounds.CLANG, pitch=0.5)
        elif volley.staggers:
            self._say(text.STAGGER, x, y, GOLD, 22)
            self.screen.sound(sounds.CLANG)

    def _hurt(self, blow: events.Hurt) -> None:
        board = self.layout.board
        self.scene.enemy.lunge()
        self.effects.stamp(arena.claws(board.height / 300), *board.center, start=1)
        words = text.HP_LOST(hp=_whole(blow.damage))
        self._say(words, board.center[0], board.y + board.height * 0.28, PAIN, 34)
        self.effects.shake(9)
        self.screen.sound(sounds.HURT)

    def _say(self, message: object, x: float, y: float, color: str, size: float) -> None:
        """Float a message, moved and shrunk as far as it takes to keep it on the canvas."""
        words, room = str(message), self.layout.canvas.width - 16
        size = min(size, room / (len(words) * LETTER_WIDTH))
        half = len(words) * size * LETTER_WIDTH / 2
        x = clamp(x, 8 + half, 8 + room - half)
        self.effects.label(words, x, y, color, size=size, life=1.2, outline="#0a0714")


def _whole(health: float) -> int:
    return max(1, int(health + 0.5))
