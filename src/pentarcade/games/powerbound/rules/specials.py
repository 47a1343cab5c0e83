"""The nine specials. Each is a shape that may change with its age, and one hit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pentarcade import clamp, lerp, seconds

from .arena import floor_under
from .fighter import Fighter
from .heroes import Hero

WIND_UP, RECOVERY = seconds(0.3), seconds(0.45)
KNOCKBACK = 680.0
BEHIND = -12  # a forward move still catches someone who overlaps the attacker

BURST_RADIUS = 150
WAVE_REACH, WAVE_LIFE = 200, 24
BOULDER_REACH, BOULDER_LIFE, BOULDER_PEAK, BOULDER_RADIUS = 170, 20, 70, 46
STAR_REACH, STAR_DELAY, STAR_SPREAD = 180.0, 4, 60
LASH_REACH = 200
BEAM_REACH = 220
CYCLONE_REACH, CYCLONE_LIFE = 120, 24
RING_RADIUS, ECHO_RADIUS, ECHO_DELAY = 110, 150, 15
RING_SQUASH = 0.7  # the rings are this much as tall as they are wide
RAY_REACH, RAY_SLOPE = 150, 0.55


def wave_at(age: float) -> float:
    return lerp(25, WAVE_REACH, age / WAVE_LIFE)


def boulder_at(age: float) -> tuple[float, float]:
    share = age / BOULDER_LIFE
    return lerp(20, BOULDER_REACH, share), 4 * BOULDER_PEAK * share * (1 - share)


def cyclone_at(age: float) -> float:
    return lerp(40, CYCLONE_REACH, age / CYCLONE_LIFE)


def _within(ahead: float, above: float, radius: float) -> bool:
    return ahead * ahead + above * above <= radius * radius


def _burst(ahead: float, above: float, age: int) -> bool:
    return abs(ahead) <= BURST_RADIUS and abs(above) <= 85


def _wave(ahead: float, above: float, age: int) -> bool:
    return abs(ahead - wave_at(age)) <= 40 and -20 <= above <= 78


def _boulder(ahead: float, above: float, age: int) -> bool:
    x, y = boulder_at(age)
    return _within(ahead - x, above - y, BOULDER_RADIUS)


def _stars(ahead: float, above: float, age: int) -> bool:
    return age >= STAR_DELAY and abs(ahead) <= STAR_SPREAD and -20 <= above <= 150


def _lash(ahead: float, above: float, age: int) -> bool:
    return BEHIND <= ahead <= LASH_REACH and abs(above) <= 45


def _beam(ahead: float, above: float, age: int) -> bool:
    return BEHIND <= ahead <= BEAM_REACH and abs(above) <= 60


def _cyclone(ahead: float, above: float, age: int) -> bool:
    return abs(ahead - cyclone_at(age)) <= 44 and -40 <= above <= 75


def _rings(ahead: float, above: float, age: int) -> bool:
    radius = RING_RADIUS if age < 5 else ECHO_RADIUS if age >= ECHO_DELAY else 0
    return radius > 0 and _within(ahead, above / RING_SQUASH, radius)


def _ray(ahead: float, above: float, age: int) -> bool:
    return BEHIND <= ahead <= RAY_REACH and -25 <= above <= 30 + ahead * RAY_SLOPE


class Special(NamedTuple):
    """`covers(ahead, above, age)` tells whether a fighter so placed from its origin is caught."""

    covers: Callable[[float, float, int], bool]
    life: int
    reach: float  # roughly, for bots
    push: float = KNOCKBACK
    lift: float = 260
    slows: int = 0
    holds: int = 0  # a longer stun than usual


SPECIALS = {
    Hero.VOLT: Special(_burst, 6, BURST_RADIUS),
    Hero.EMBER: Special(_wave, WAVE_LIFE, WAVE_REACH - 30),
    Hero.TERRA: Special(_boulder, BOULDER_LIFE, BOULDER_REACH),
    Hero.NOVA: Special(_stars, STAR_DELAY + 10, STAR_REACH),
    # Without the hold, whoever is reeled in would wake first and get a free hit.
    Hero.BRAMBLE: Special(_lash, 6, LASH_REACH, push=-KNOCKBACK, lift=60, holds=seconds(0.5)),
    Hero.FROST: Special(_beam, RECOVERY, BEAM_REACH, slows=seconds(2.0)),
    Hero.AERO: Special(_cyclone, CYCLONE_LIFE, CYCLONE_REACH + 30, push=220, lift=KNOCKBACK),
    Hero.PULSE: Special(_rings, ECHO_DELAY + 5, ECHO_RADIUS - 20),
    Hero.LUMEN: Special(_ray, 6, RAY_REACH),
}


@dataclass(slots=True)
class Blast:
    """A special in the arena. Its age is negative through the wind-up."""

    seat: int
    kind: Hero
    facing: int
    x: float = 0.0
    y: float = 0.0
    age: int = -WIND_UP
    spent: bool = False

    def aim(self, owner: Fighter, target: Fighter) -> None:
        """Follow the owner through the wind-up. Starfall keeps to the spot that it first marked."""
        if self.kind is not Hero.NOVA:
            self.x = owner.x
            self.y = floor_under(owner.x, owner.y) if self.kind is Hero.EMBER else owner.y
            return
        mark = target.x if self.age == -WIND_UP else self.x
        self.x = clamp(mark, owner.x - STAR_REACH, owner.x + STAR_REACH)
        if self.age == -WIND_UP:
            self.y = floor_under(self.x, max(owner.y, target.y))

    def fly(self) -> None:
        self.age += 1
        if self.kind is Hero.EMBER:  # it pours off the end of a platform
            self.y = floor_under(self.x + self.facing * wave_at(self.age), self.y)

    def catches(self, target: Fighter) -> bool:
        if self.spent or self.age < 0:
            return False
        ahead = (target.x - self.x) * self.facing
        return SPECIALS[self.kind].covers(ahead, target.y - self.y, self.age)
