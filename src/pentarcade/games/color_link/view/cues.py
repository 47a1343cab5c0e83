"""Plays the effects and sounds for each event."""

from typing import Any

from pentarcade import Event, Screen, lerp

from .. import music, sounds, text
from ..rules import events
from ..rules.board import Color
from ..rules.expedition.bosses import BossId
from ..rules.expedition.relics import RELICS
from ..rules.match import Battle
from ..rules.strike import Volley
from .art import arena, blasts
from .art.nodes import PAINTS
from .art.relics import GOLD, KIND_COLORS
from .attacks import FLIGHT_TIME, Shot, grade_of
from .enemy import BURSTS_AT, NEXT_LANDS_AT, Looks
from .expedition import boss_looks
from .layout import layout_of
from .scene import PAIN, Scene
from .words import EDGE, Place

HIT_PARTICLES = 18
GRAVITY = 520


class Cues:
    def __init__(self, screen: Screen[Any], scene: Scene[Any], hardest: int) -> None:
        self.screen, self.scene, self.effects = screen, scene, screen.effects
        self.hardest = hardest  # the best hit so far, which is written largest

    def show(self, match: Battle, event: Event) -> None:
        screen, scene = self.screen, self.scene
        self.layout, self.lair = layout_of(screen), scene.lair
        match event:
            case events.Linked():
                scene.board.touch(event.cell)
                screen.sound(sounds.NODE, sounds.node_pitch(event.count))
            case events.Refilled():
                scene.board.grow(event.cells)
                screen.sound(sounds.REFILL)
            case events.Attacked():
                self._attack(event)
                self._write_hit(event)
            case events.Landed():
                self._land(event.volley)
            case events.Hurt():
                self._hurt(event)
            case events.WaveBegan():
                if beast := scene.beast_before(event.wave):
                    self._kill(beast)
                self._announce(text.NEW_WAVE(wave=event.wave), "#fff")
                screen.sound(sounds.WAVE, volume=0.6)
            case events.BossAppeared():
                self._introduce_boss(boss_looks(event.boss))
            case events.Unmasked():
                self._kill(boss_looks(BossId.QUEEN, event.broken))
                self._introduce_boss(boss_looks(event.worn))
                self._announce(text.MASK_BROKEN, GOLD)
            case events.BossFell():
                self._kill(boss_looks(event.boss))
                self._heal(event.healed)
            case events.Won():
                self._celebrate()
            case events.Picked():
                relic = RELICS[event.relic]
                self._announce(relic.name, KIND_COLORS[relic.kind])
                screen.sound(sounds.RELIC)

    # The player's attacks.

    def _attack(self, hit: events.Attacked) -> None:
        screen, effects, (x, y) = self.screen, self.effects, self.lair.beast
        paint, grade = PAINTS[hit.color], grade_of(len(hit.path))
        path = [self.layout.nodes[cell] for cell in hit.path]
        self.scene.shot = Shot(hit.color, path, (x, y), screen.time)
        self.scene.board.fade(hit.path, hit.color)
        self.scene.enemy.flinch()
        size = self.lair.scale**0.5 * (0.5 + 0.33 * grade)
        effects.stamp(
            blasts.impact(hit.color), x, y, 0.42, scale=size, opening=0.2, delay=FLIGHT_TIME / 2
        )
        for ring in range(1, grade):
            wave = blasts.shockwave(paint.neon)
            effects.stamp(wave, x, y, scale=size * (0.8 + 0.3 * ring), start=0.3, delay=0.1 * ring)
        speed = 220 + 60 * grade
        effects.burst(
            x, y, paint.neon, HIT_PARTICLES, speed=speed, size=5, life=0.8, gravity=GRAVITY
        )
        effects.shake(4 * grade - 1)
        self._heal(hit.healed)
        screen.sound(sounds.SKILLS[hit.color], pitch=1.12 - 0.12 * grade)
        screen.sound(sounds.THUMP, volume=0.3 + 0.3 * grade)

    def _write_hit(self, hit: events.Attacked) -> None:
        lair, paint, count = self.lair, PAINTS[hit.color], len(hit.path)
        words = text.LINK_HIT(name=text.NAMES[hit.color], count=count, damage=hit.damage)
        self.scene.words.forget("hit", "remark")
        self._say("message", words, lair.message, paint.neon)
        best, self.hardest = hit.damage > self.hardest, max(hit.damage, self.hardest)
        if hit.damage:
            share = 1.0 if best else lerp(0.3, 0.75, hit.damage / self.hardest)
            place = lair.hit._replace(size=lair.hit.size * share)
            self._say("hit", hit.damage, place, "#fff" if best else paint.pale, paint.deep)

    def _land(self, volley: Volley) -> None:
        for cell in volley.blasted:
            x, y = self.layout.nodes[cell]
            self.effects.stamp(blasts.shockwave(GOLD), x, y, scale=self.layout.radius / 60)
            self.effects.burst(x, y, GOLD, 6, speed=200, size=4, gravity=300)
        self.scene.board.grow(volley.dyed)
        place = self.lair.remark
        if volley.blunted:
            self._say("remark", text.BLOCKED, place, "#d5def0")
            self.screen.sound(sounds.CLANG, pitch=0.5)
        elif volley.resonance > 1:
            self._say("remark", text.RESONANCE(n=volley.resonance), place, GOLD)
            self.screen.sound(sounds.RELIC, pitch=1 + volley.resonance / 12, volume=0.6)
        elif volley.staggers:
            self._say("remark", text.STAGGER, place, GOLD)
            self.screen.sound(sounds.CLANG)

    def _heal(self, healed: float) -> None:
        if healed:
            self._tell_player(text.HP_GAINED(hp=_whole(healed)), PAINTS[Color.GREEN].neon, row=2)

    # The enemy's attacks, death and arrival.

    def _hurt(self, blow: events.Hurt) -> None:
        board = self.layout.board
        self.scene.enemy.lunge()
        self.effects.stamp(arena.claws(board.height / 300), *board.center, start=1)
        self._tell_player(text.HP_LOST(hp=_whole(blow.damage)), PAIN, row=1)
        self.effects.shake(9)
        self.screen.sound(sounds.HURT)

    def _kill(self, looks: Looks) -> None:
        lair = self.layout.lair(looks.boss)
        self.scene.enemy.fall(looks)
        for ring in range(3 if looks.boss else 1):
            wave, size = blasts.shockwave(looks.color), 1.5 + ring / 2
            self.effects.stamp(
                wave, *lair.beast, 0.5, scale=size, start=0.3, delay=BURSTS_AT + ring / 8
            )
        self.effects.shake(14 if looks.boss else 7)
        self.screen.sound(sounds.DEATH, pitch=0.6 if looks.boss else 1)

    def _introduce_boss(self, looks: Looks) -> None:
        wave, size = blasts.shockwave(looks.color), 1.2 * self.lair.scale
        self.effects.stamp(wave, *self.lair.beast, 0.6, scale=size, delay=NEXT_LANDS_AT - 0.2)
        self.screen.sound(sounds.ROAR)

    def _celebrate(self) -> None:
        for point in self.layout.nodes[::2]:
            for paint in PAINTS.values():
                self.effects.burst(
                    *point, paint.neon, 3, speed=380, size=4, life=2, gravity=300, square=True
                )
        self._announce(text.VICTORY, GOLD)
        self.screen.sound(music.VICTORY)

    # Floating text, which is placed so that it never covers a node.

    def _announce(self, news: object, color: str) -> None:
        self.scene.enemy.news_at = self.screen.time
        self._say("news", news, self.lair.wave, color)

    def _tell_player(self, news: str, color: str, row: int) -> None:
        """Show a change of health in the gap above this row of nodes."""
        layout, wave = self.layout, self.lair.wave
        left, top = layout.first_node
        x, y = left + 2.5 * layout.step_x, top + (row - 0.5) * layout.step_y + wave.rise / 2
        place = Place(x, y, layout.board.width / 2, min(28, wave.size), wave.rise)
        self._say(f"row {row}", news, place, color)

    def _say(self, topic: str, message: object, place: Place, color: str, edge: str = EDGE) -> None:
        self.scene.words.say(topic, message, place, color, self.screen.time, edge)


def _whole(health: float) -> int:
    return max(1, int(health + 0.5))
