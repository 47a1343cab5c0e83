"""The kinds of unit and their numbers. Lengths are logical units."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from pentarcade import Text, seconds

RADIUS = 18
TOP_RANK = 5


class Side(StrEnum):
    BLUE = "blue"
    RED = "red"


class Stats(NamedTuple):
    name: Text  # soft hyphens let six columns fit a phone at a size that can be read
    ability: Text
    letter: str  # in army codes
    price: int
    hp: int
    range: int
    cooldown: int  # ticks between attacks
    damage: tuple[int, int]  # the least and the most
    speed: int = 25  # distance in a second
    shot_speed: int = 0  # distance in a second; 0 for a unit that fires nothing
    luck: tuple[float, int] | None = None  # the chance of another damage, and that damage
    contact: int = 0  # it explodes and dies when an enemy is this near
    blast: int = 0  # how far its damage spreads
    stun: int = 0  # the ticks for which a hit stuns the enemy
    margin: int = 0  # added to `range`, to measure it to the target's edge
    # Anything else that it does, for each enemy that it hits: on_hit(unit, enemy).
    on_hit: Callable[["Unit", "Unit"], object] | None = None

    def at_rank(self, rank: int) -> "Stats":
        """Each rank adds the unit's HP and damage again, and a quarter of its stun."""
        return self._replace(
            hp=self.hp * rank,
            damage=(self.damage[0] * rank, self.damage[1] * rank),
            luck=self.luck and (self.luck[0], self.luck[1] * rank),
            stun=self.stun * (rank + 3) // 4,
        )


class Kind(StrEnum):
    """The six kinds of unit.

    The three with short ranges have a `margin`. Without it they would overlap before they attacked.
    """

    stats: Stats
    ranks: dict[int, Stats]

    def __new__(cls, name: str, stats: Stats) -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.stats = name, stats
        kind.ranks = {rank: stats.at_rank(rank) for rank in range(1, TOP_RANK + 1)}
        return kind

    # fmt: off
    BALLER = "baller", Stats(
        Text("Ballers", "볼러"), Text("10 dmg / chance 35", "피해 10 / 확률로 35"),
        letter="B", price=1, hp=100, range=34, margin=RADIUS, cooldown=seconds(0.75),
        damage=(10, 10), shot_speed=320, luck=(0.22, 35),
    )
    BOMBER = "bomber", Stats(
        Text("Bombers", "폭탄병"), Text("impact 1000 dmg", "충돌 피해 1000"),
        letter="X", price=1, hp=75, range=20, margin=RADIUS, cooldown=seconds(2.3),
        damage=(1000, 1000), contact=22 + RADIUS, blast=44 + RADIUS,
    )
    SWORDMAN = "swordman", Stats(
        Text("Sword\u00admans", "검사"), Text("40\u2013100 dmg", "40\u2013100 피해"),
        letter="S", price=2, hp=105, range=28, margin=RADIUS, cooldown=seconds(0.9),
        damage=(40, 100),
    )
    ROCKETEER = "rocketeer", Stats(
        Text("ROCKET\u00adEERS", "로켓병"), Text("explosive 500 dmg", "폭발 피해 500"),
        letter="R", price=7, hp=100, range=155, cooldown=seconds(1.55),
        damage=(500, 500), shot_speed=200, blast=48,
    )
    COLOR_FIGHTER = "color_fighter", Stats(
        Text("Color Fighters", "물감 전사"), Text("paint stun", "물감으로 기절"),
        letter="C", price=1, hp=100, range=125, cooldown=seconds(2),
        damage=(0, 0), shot_speed=320, stun=seconds(1.3),
    )
    SLINGSHOOTTER = "slingshootter", Stats(
        Text("Sling\u00adshootters", "새총병"), Text("fast 1\u20134 dmg", "1\u20134 연사 피해"),
        letter="L", price=2, hp=100, range=220, cooldown=seconds(0.18),
        damage=(1, 4), speed=36, shot_speed=320,
    )
    # fmt: on


class Snapshot(NamedTuple):
    """A copy of a unit's kind and place, for an event to carry."""

    kind: Kind
    side: Side
    row: int
    x: float
    y: float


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
    rank: int = 1  # more only in the draft

    @property
    def stats(self) -> Stats:
        return self.kind.ranks[self.rank]

    def heal(self, hp: int) -> None:
        if self.hp:
            self.hp = min(self.hp + hp, self.stats.hp)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.kind, self.side, self.row, self.x, self.y)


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
