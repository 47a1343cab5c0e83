"""What each event looks and sounds like."""

from collections import defaultdict
from dataclasses import dataclass
from math import atan2, cos, inf, sin, tau
from random import random, uniform

from pentarcade import Event, Screen, Sound

from .. import sounds
from ..rules.events import (
    Attacked,
    Bought,
    Charged,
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
from ..rules.units import RADIUS, Glimpse, Side
from .art import marks
from .art.colors import AMBER, INK, PAINTS, TEAM, WHITE, YELLOW
from .art.tokens import LOOKS, token
from .lens import Lens

SOUND_GAP = 0.07  # twelve Slingshootters would otherwise be one buzz
PEBBLE = 5  # less damage than this lands so often that a full cue would strobe and bury the field
HEAVY = 35


@dataclass
class Motion:
    """When things last happened to the token in one row, for the scene to act out."""

    placed: float = -inf
    hit: float = -inf
    whiteness: float = 0
    attacked: float = -inf
    lunge: tuple[float, float] = (0, 0)


class Cues:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen, self.effects = screen, screen.effects
        self.motions: defaultdict[tuple[Side, int], Motion] = defaultdict(Motion)

    def show(self, match: Battle, event: Event) -> None:
        lens = Lens(self.screen, match)
        match event:
            case Attacked(unit, target):
                self._attack(unit, target, lens)
            case Hit():
                self._hit(event, *lens.place(event.unit.x, event.unit.y))
            case Exploded():
                self._explosion(event, *lens.place(event.x, event.y))
            case Died(unit):
                self._death(unit, *lens.place(unit.x, unit.y))
            case Bought(unit):
                self._greet(unit, lens)
            case Swapped(units):
                for unit in units:
                    self._greet(unit, lens)
            case Merged(unit, rank):
                x, y = lens.place(unit.x, unit.y)
                self.motions[unit.side, unit.row].placed = self.screen.time
                self.effects.stamp(marks.gleam(), x, y, life=0.6, opening=0.2, under=True)
                self.effects.burst(x, y, YELLOW, 6 * rank, speed=130, life=0.7, square=True)
                self._play(sounds.MERGE, pitch=1 + rank / 8)
            case Sold(unit, coins):
                x, y = lens.place(unit.x, unit.y)
                self.effects.label(f"+{coins}", x, y, AMBER, rise=16, outline=WHITE)
                self._play(sounds.COIN)
            case Dealt():
                self._play(sounds.SHUFFLE)
            case Charged():
                self._play(sounds.HORN)
            case RoundWon():
                self.confetti(match, Side.BLUE)
                self.screen.sound(sounds.CHEER)
            case RoundDecided(winner):
                self.screen.sound(sounds.CHEER if winner == self.screen.seat else sounds.SIGH)
            case RoundLost():
                self.screen.sound(sounds.SIGH)

    def confetti(self, match: Battle, side: Side) -> None:
        lens = Lens(self.screen, match)
        for unit in match.living(side):
            for color in (TEAM[side], *PAINTS):
                x, y = lens.place(unit.x, unit.y)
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
        """Greet the units that a press has placed, or note that it took some away."""
        stood = [(unit.kind, unit.side, unit.row) for unit in before.units]
        for unit in after.units:
            if (unit.kind, unit.side, unit.row) not in stood:
                self._greet(unit.glimpse(), Lens(self.screen, after))
        if len(after.units) < len(before.units):
            self._play(sounds.REMOVE)

    def _greet(self, unit: Glimpse, lens: Lens) -> None:
        self.motions[unit.side, unit.row].placed = self.screen.time
        self.effects.stamp(marks.ripple(unit.side), *lens.place(unit.x, unit.y), under=True)
        self._play(sounds.PLACE, pitch=1.4 - unit.row * 0.08)

    def _attack(self, unit: Glimpse, target: Glimpse, lens: Lens) -> None:
        look, motion = LOOKS[unit.kind], self.motions[unit.side, unit.row]
        dx, dy = lens.place(target.x - unit.x, target.y - unit.y)
        angle = atan2(dy, dx)
        motion.attacked = self.screen.time
        motion.lunge = (cos(angle) * look.lunge, sin(angle) * look.lunge)
        if not unit.kind.stats.shot_speed:
            x, y = lens.place(unit.x, unit.y)
            self.effects.stamp(marks.slash(), x, y, life=0.3, opening=0.08, angle=angle)
        self._play(look.voice, pitch=uniform(0.92, 1.08))

    def _hit(self, hit: Hit, x: float, y: float) -> None:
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
            motion.whiteness = 0.45
            burst(x, y, color, 2, speed=130, size=1.6, life=0.28, square=True)
        else:
            burst(x, y, color, 5, speed=120, size=2, life=0.4, square=True)
            words, ink = (f"{hit.damage}!", AMBER) if hit.lucky else (hit.damage, INK)
            x, y = x + uniform(-8, 8), max(y - RADIUS, 30)
            size = 17 if hit.damage >= HEAVY else 12
            self.effects.label(words, x, y, ink, size=size, life=0.8, rise=20, outline=WHITE)
            if hit.lucky:
                self._play(sounds.LUCKY)

    def _death(self, unit: Glimpse, x: float, y: float) -> None:
        fallen, topple = token(unit.kind, unit.side), -0.6 if unit.side is Side.BLUE else 0.6
        self.effects.stamp(fallen, x, y, scale=0.5, start=2, angle=topple, alpha=0.8, under=True)
        for color, count in ((TEAM[unit.side], 12), (LOOKS[unit.kind].color, 6)):
            self.effects.burst(x, y, color, count, speed=110, life=0.7, square=True)
        self._play(sounds.DEATH)

    def _explosion(self, blast: Exploded, x: float, y: float) -> None:
        effects, color, bomb = self.effects, LOOKS[blast.by].color, blast.by.stats.contact
        effects.stamp(marks.scorch(), x, y, life=5, opening=0.12, angle=random() * tau, under=True)
        fireball, alpha = marks.fireball(color, blast.radius), 0.4 if self.screen.calm else 1
        effects.stamp(fireball, x, y, life=0.45, opening=0.12, angle=random() * tau, alpha=alpha)
        for spark in (color, YELLOW):
            effects.burst(x, y, spark, 10, speed=blast.radius * 3.6, life=0.6, square=True)
        effects.shake(11 if bomb else 6)
        self._play(sounds.BOOM, pitch=0.75 if bomb else 1.1)

    def _play(self, sound: Sound, pitch: float = 1) -> None:
        self.screen.sound(sound, pitch, gap=SOUND_GAP)
