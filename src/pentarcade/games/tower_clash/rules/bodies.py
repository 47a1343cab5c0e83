"""The towers, troops and shots on the field."""

from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, TypeVar

from pentarcade import seconds

from .arena import BRIDGES, KING_DEPTH, MIDDLE, PRINCESS_DEPTH, y_at
from .cards import CARDS, Kind

# A troop or tower chooses its target, attacks and steers only once in this many ticks, and keeps
# moving in between. They take turns by id, so each tick handles only a sixth of them. Every attack
# interval must be a multiple of this number.
TURN = 6
NOBODY = -1
TOWER_RANGE = 130
SHOT_SPEED = 300  # pixels a second


class Castle(NamedTuple):
    """A kind of tower."""

    hp: int
    damage: int
    interval: int
    radius: float


PRINCESS = Castle(hp=2000, damage=50, interval=seconds(0.8), radius=23.0)
KING = Castle(hp=3400, damage=60, interval=seconds(1.0), radius=33.0)


@dataclass(slots=True)
class Body:
    """Anything that can strike and be struck."""

    id: int
    seat: int
    x: float
    y: float
    radius: float
    hp: int
    target: int = NOBODY
    ready: int = 0  # the tick from which it may strike again


@dataclass(slots=True)
class Tower(Body):
    """A tower. Its id is its index in `Battle.towers`, where it stays even when destroyed."""

    king: bool = False
    locked: bool = False  # a King is locked while either of its Princesses stands

    @property
    def castle(self) -> Castle:
        return KING if self.king else PRINCESS


@dataclass(slots=True)
class Troop(Body):
    """One creature."""

    kind: Kind = ""
    born: int = 0
    flies: bool = False
    fighting: bool = False
    vx: float = 0  # pixels a tick, until its next turn
    vy: float = 0
    ux: float = 0  # the unit vector along which it walks or strikes
    uy: float = 0
    turns: int = 0
    mark: tuple[float, float] = (0, 0)  # where it stood when it was last checked for being stuck
    squeezes_until: int = 0  # until `turns` reaches this, it ignores pushes to get out of a jam

    def heal(self, hp: int) -> None:
        if self.hp > 0:
            self.hp = min(self.hp + hp, CARDS[self.kind].hp)


@dataclass(slots=True)
class Shot:
    """A homing projectile. Its `kind` is None if a tower fired it."""

    seat: int
    kind: Kind | None
    x: float
    y: float
    target: int
    damage: int
    born: int
    vx: float = 0
    vy: float = 0


Thing = TypeVar("Thing", Tower, Troop, Shot)
_FIELDS = {kind: attrgetter(*kind.__match_args__) for kind in (Tower, Troop, Shot)}


def copy_of(thing: Thing) -> Thing:
    """Copy a tower, troop or shot. A shallow copy is enough, as no field is mutable."""
    kind = type(thing)
    return kind(*_FIELDS[kind](thing))


def build_towers() -> list[Tower]:
    """For seat 0 and then seat 1: the left Princess, the right Princess and the King."""
    towers: list[Tower] = []
    for seat in (0, 1):
        for x in BRIDGES:
            y = y_at(seat, PRINCESS_DEPTH)
            towers.append(Tower(len(towers), seat, x, y, PRINCESS.radius, PRINCESS.hp))
        y = y_at(seat, KING_DEPTH)
        towers.append(
            Tower(len(towers), seat, MIDDLE, y, KING.radius, KING.hp, king=True, locked=True)
        )
    return towers
