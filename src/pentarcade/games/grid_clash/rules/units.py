"""The six kinds of unit and their numbers. Lengths are logical units."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pentarcade import seconds


class Side(StrEnum):
    BLUE = "blue"
    RED = "red"


class Kind(StrEnum):
    BALLER = "baller"
    BOMBER = "bomber"
    SWORDMAN = "swordman"
    ROCKETEER = "rocketeer"
    COLOR_FIGHTER = "color_fighter"
    SLINGSHOOTTER = "slingshootter"


class Stats(NamedTuple):
    hp: int
    range: int
    cooldown: int
    damage: tuple[int, int]  # the least and the most
    speed: int = 25  # a second
    shot_speed: int = 0  # a second; 0 for those that fire nothing
    margin: int = 0  # added to `range`, to measure it to the target's edge


RADIUS = 18

# The three short ranges are less than two radii: between centres, fighters would have to overlap.
STATS = {
    Kind.BALLER: Stats(100, 34, seconds(0.75), (10, 10), shot_speed=320, margin=RADIUS),
    Kind.BOMBER: Stats(75, 20, seconds(2.3), (1000, 1000), margin=RADIUS),
    Kind.SWORDMAN: Stats(105, 28, seconds(0.9), (40, 100), margin=RADIUS),
    Kind.ROCKETEER: Stats(100, 155, seconds(1.55), (500, 500), shot_speed=200),
    Kind.COLOR_FIGHTER: Stats(100, 125, seconds(2), (0, 0), shot_speed=320),
    Kind.SLINGSHOOTTER: Stats(100, 220, seconds(0.18), (1, 4), speed=36, shot_speed=320),
}

LUCKY_CHANCE, LUCKY_DAMAGE = 0.22, 35  # a Baller's
BOMB_CONTACT, BOMB_BLAST = 22 + RADIUS, 44 + RADIUS
ROCKET_SPLASH = 48
STUN = seconds(1.3)


@dataclass(slots=True)
class Unit:
    """One fighter. It stays in the battle's list when it dies, for the report."""

    number: int  # its place in that list
    kind: Kind
    side: Side
    row: int
    x: float
    y: float
    hp: int
    dx: float = 0  # its last step
    dy: float = 0
    cooldown: int = 0
    stun: int = 0
    dealt: int = 0  # HP taken from enemies; overkill does not count
    stuns: int = 0  # paint shots landed


@dataclass(slots=True)
class Shot:
    """A homing projectile. `owner` and `target` are units' numbers."""

    owner: int
    target: int
    damage: int
    x: float
    y: float
    dx: float = 0  # its last step
    dy: float = 0
