"""Plays the effects and sounds for each event."""

from collections import defaultdict
from dataclasses import dataclass
from math import atan2, cos, inf, sin, tau
from random import random, uniform

from pentarcade import Event, Screen, Sound

from .. import music, sounds
from ..rules.events import (
    Attacked,
    BattleBegan,
    Bought,
    Dealt,
    Died,
    Exploded,
    Hit,
    Merged,
    RoundDecided,
    RoundLost,
    RoundWon,
    Sold,
    Swapped,
)
from ..rules.match import Battle
from ..rules.units import RADIUS, Side, Snapshot
from .art import marks
from .art.colors import AMBER, INK, PAINTS, TEAM, WHITE, YELLOW
from .art.tokens import LOOKS
from .layout import Layout

SOUND_GAP = 0.07  # twelve Slingshootters would otherwise be one buzz
PEBBLE = 5  # hits weaker than this come so often that they get only a faint effect
HEAVY = 35
SMALLEST_LABEL = 12  # CSS pixels


@dataclass
class Motion:
    """When things last happened to the unit in one row. The scene animates it from these times."""

    placed: float = -inf
    hit: float = -inf
    whiteness: float = 0
    hurt: float = -inf  # by more than a pebble
    fell: float = -inf
    lunge: tuple[float, float] = (0, 0)
    facing: int = 0  # toward its last target; 0 until it has had one
    closing: bool = False  # whether an enemy is nearly in reach


class Cues:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen, self.effects = screen, screen.effects
        self.motions: defaultdict[tuple[Side, int], Motion] = defaultdict(Motion)

    def show(self, match: Battle, event: Event) -> None:
        layout = Layout(self.screen, match)
        match event:
            case Attacked(unit, target):
                self._attack(unit, target, layout)
            case Hit():
                self._hit(event, layout)
            case Exploded():
                self._explosion(event, *layout.place(event.x, event.y))
            case Died(unit):
                self._death(unit, *layout.place(unit.x, unit.y))
            case Bought(unit):
                self._show_placed(unit, layout)
            case Swapped(units):
                for unit in units:
                    self._show_placed(unit, layout)
            case Merged(unit, rank):
                x, y = layout.place(unit.x, unit.y)
                self.motions[unit.side, unit.row].placed = self.screen.time
                self.effects.stamp(marks.gleam(), x, y, life=0.6, opening=0.2, under=True)
                self.effects.burst(x, y, YELLOW, 6 * rank, speed=130, life=0.7, square=True)
                self._play(sounds.MERGE, pitch=1 + rank / 8)
            case Sold(unit, coins):
                x, y = layout.place(unit.x, unit.y)
                size = max(20, SMALLEST_LABEL / layout.scale)
                self.effects.label(f"+{coins}", x, y, AMBER, size=size, rise=16, outline=WHITE)
                self._play(sounds.COIN)
            case Dealt():
                self._play(sounds.SHUFFLE)
            case BattleBegan():
                self._play(sounds.HORN)
            case RoundWon():
                self.confetti(match, Side.BLUE)
                self.screen.sound(music.ROUND_WON)
            case RoundDecided(winner):
                self.screen.sound(music.ROUND_WON if winner == self.screen.seat else music.DEFEAT)
            case RoundLost():
                self.screen.sound(music.DEFEAT)

    def confetti(self, match: Battle, side: Side) -> None:
        layout = Layout(self.screen, match)
        for unit in match.living(side):
            for color in (TEAM[side], *PAINTS):
                x, y = layout.place(unit.x, unit.y)
                self.effects.burst(
                    x,
                    y,
                    color,
                    7,
                    speed=210,
                    life=1.1,
                    gravity=260,
                    square=True,
                    angle=-tau / 4,
                    spread=2,
                )

    def rearranged(self, before: Battle, after: Battle) -> None:
        """Play the effects for the units that a press has placed or removed."""
        stood = [(unit.kind, unit.side, unit.row) for unit in before.units]
        for unit in after.units:
            if (unit.kind, unit.side, unit.row) not in stood:
                self._show_placed(unit.snapshot(), Layout(self.screen, after))
        if len(after.units) < len(before.units):
            self._play(sounds.REMOVE)

    def _show_placed(self, unit: Snapshot, layout: Layout) -> None:
        self.motions[unit.side, unit.row].placed = self.screen.time
        self.effects.stamp(marks.ripple(unit.side), *layout.place(unit.x, unit.y), under=True)
        self._play(sounds.PLACE, pitch=1.4 - unit.row * 0.08)

    def _attack(self, unit: Snapshot, target: Snapshot, layout: Layout) -> None:
        look, motion = LOOKS[unit.kind], self.motions[unit.side, unit.row]
        dx, dy = layout.place(target.x - unit.x, target.y - unit.y)
        angle = atan2(dy, dx)
        motion.facing = 1 if dx >= 0 else -1
        motion.lunge = (cos(angle) * look.lunge, sin(angle) * look.lunge)
        if not unit.kind.stats.shot_speed:
            x, y = layout.place(unit.x, unit.y)
            self.effects.stamp(marks.slash(unit.side), x, y, 0.3, opening=0.08, angle=angle)
        self._play(look.voice, pitch=uniform(0.92, 1.08))

    def _hit(self, hit: Hit, layout: Layout) -> None:
        x, y = layout.place(hit.unit.x, hit.unit.y)
        color, burst = YELLOW if hit.lucky else LOOKS[hit.by].color, self.effects.burst
        motion = self.motions[hit.unit.side, hit.unit.row]
        motion.hit, motion.whiteness = self.screen.time, 1
        if hit.by.stats.stun:
            splat, turn = marks.splat(), random() * tau
            self.effects.stamp(splat, x, y, 1.6, opening=0.12, angle=turn, alpha=0.6, under=True)
            for paint in PAINTS:
                burst(x, y, paint, 4, speed=110, size=2.5, square=True)
            self._play(sounds.SPLAT)
        elif hit.by.stats.damage[1] < PEBBLE:
            motion.whiteness = 0.3
            burst(x, y, color, 2, speed=130, size=1.6, life=0.28, square=True)
        else:
            motion.hurt = self.screen.time
            if not hit.by.stats.blast:
                front = x + (RADIUS if hit.unit.side is Side.BLUE else -RADIUS)
                self.effects.stamp(marks.impact(), front, y, 0.22, opening=0.06, angle=random())
            burst(x, y, color, 5, speed=150, size=2, life=0.4, square=True)
            words, ink = (f"{hit.damage}!", AMBER) if hit.lucky else (hit.damage, INK)
            x, y = x + uniform(-8, 8), max(y - RADIUS - 8, 30)
            size = max(17 if hit.damage >= HEAVY else 12, SMALLEST_LABEL / layout.scale)
            self.effects.label(words, x, y, ink, size=size, life=0.8, rise=20, outline=WHITE)
            if hit.lucky:
                self._play(sounds.LUCKY)

    def _death(self, unit: Snapshot, x: float, y: float) -> None:
        self.motions[unit.side, unit.row].fell = self.screen.time
        for color, count in ((TEAM[unit.side], 12), (LOOKS[unit.kind].color, 6)):
            self.effects.burst(x, y, color, count, speed=150, life=0.7, square=True)
        self._play(sounds.DEATH)

    def _explosion(self, blast: Exploded, x: float, y: float) -> None:
        effects, color, bomb = self.effects, LOOKS[blast.by].color, blast.by.stats.contact
        effects.stamp(marks.scorch(), x, y, life=5, opening=0.12, angle=random() * tau, under=True)
        for dx, dy in ((-22, -4), (20, -14), (4, 14)):
            effects.stamp(
                marks.puff(),
                x + dx,
                y + dy,
                0.7,
                rise=0 if self.screen.calm else 18,
                delay=0.18,
                alpha=0.9,
            )
        fireball, alpha = marks.fireball(color, blast.radius), 0.4 if self.screen.calm else 1
        effects.stamp(fireball, x, y, life=0.4, opening=0.1, angle=random() * tau, alpha=alpha)
        for spark in (color, YELLOW):
            effects.burst(x, y, spark, 10, speed=blast.radius * 3.6, life=0.6, square=True)
        effects.shake(11 if bomb else 6)
        self._play(sounds.BOOM, pitch=0.75 if bomb else 1.1)

    def _play(self, sound: Sound, pitch: float = 1) -> None:
        self.screen.sound(sound, pitch, gap=SOUND_GAP)
