"""For your own bot: what a fighter may know, and what it can ask for.

x runs from the left of a 1280-wide arena, and y is the height of the feet above the ground.
Speeds are in pixels a second, and timers count ticks down.
"""

from functools import cache
from typing import NamedTuple

from . import rules
from .rules import arena, hazards
from .rules.commands import Finish, Hold, Move, Order, Press, Stance
from .rules.stocks import Brawl

__all__ = [
    "Blast",
    "Fighter",
    "Finish",
    "Hazard",
    "Hold",
    "Move",
    "Order",
    "Picture",
    "Platform",
    "Press",
    "Stance",
]


class Fighter(NamedTuple):
    """Everything that can be seen of a fighter. The buttons that its player holds are left out."""

    hero: str
    x: float
    y: float
    vx: float
    vy: float
    facing: int  # -1 is left, and 1 is right
    grounded: bool
    adrift: bool  # with nothing underneath, where a power jump is free
    hp: int  # in `stocks`, full until the last life goes
    damage: int  # in `stocks`, where it adds to knockback
    lives: int
    air_moves: tuple[Move, ...]  # the jumps that it can still make in mid-air
    energy: float  # a special costs 35, and a power jump 20
    reach: float  # of its attack, from centre to centre
    shield: bool
    move: Move | None  # the attack or special under way
    move_age: int  # ticks since that began. An attack lands at 7, and a special leaves at 18
    stun: int
    invulnerable: int
    slowed: int
    shield_broken: int


class Blast(NamedTuple):
    """A special that can still hit. It starts from (x, y) at age 0, after its wind-up."""

    mine: bool
    kind: str  # the hero that it belongs to
    x: float
    y: float
    facing: int
    age: int


class Hazard(NamedTuple):
    """The stage's hazard, once it warns. It hurts within `radius` of x, and below `top`."""

    x: float
    radius: float
    top: float
    strikes_in: int  # 0 while it strikes


class Platform(NamedTuple):
    """A surface to stand on."""

    left: float
    right: float
    top: float


class Picture(NamedTuple):
    """The fight as one player sees it."""

    tick: int
    me: Fighter
    foe: Fighter
    blasts: tuple[Blast, ...]
    hazard: Hazard | None
    platforms: tuple[Platform, ...]  # the ground, and then from the lowest up
    clock: int  # ticks left in the round
    fighting: bool  # not after a round's verdict
    rounds: tuple[int, int]  # mine and the foe's, in a set


def look(match: rules.Bout, seat: int) -> Picture:
    """The engine calls this for a bot that is not the game's own."""
    wins = match.wins or (0, 0)
    return Picture(
        tick=match.tick,
        me=_fighter(match, seat),
        foe=_fighter(match, 1 - seat),
        blasts=tuple(
            Blast(each.seat == seat, each.kind, each.x, each.y, each.facing, each.age)
            for each in match.blasts
            if not each.spent
        ),
        hazard=_hazard(match.hazard, match.arena),
        platforms=_platforms(match.arena),
        clock=match.clock,
        fighting=not match.verdict,
        rounds=(wins[seat], wins[1 - seat]),
    )


def _fighter(match: rules.Bout, seat: int) -> Fighter:
    it = match.fighters[seat]
    damage, lives = (match.damage[seat], match.lives[seat]) if isinstance(match, Brawl) else (0, 1)
    return Fighter(
        it.hero, it.x, it.y, it.vx, it.vy, it.facing, it.grounded, it.adrift,
        it.hp, damage, lives, it.spare, it.energy, rules.POWERS[it.power].reach,
        it.shield, it.move, it.move_age if it.move else 0,
        it.stun, it.invulnerable, it.slowed, it.shield_broken,
    )  # fmt: skip


@cache
def _platforms(place: arena.Arena) -> tuple[Platform, ...]:
    ground = Platform(max(0.0, place.ground.left), min(arena.WIDTH, place.ground.right), 0.0)
    return ground, *(Platform(*each) for each in reversed(place.platforms))


def _hazard(hazard: hazards.Hazard, place: arena.Arena) -> Hazard | None:
    if hazard.age < -hazards.WARNING:
        return None
    danger = hazards.DANGERS[hazard.stage]
    return Hazard(hazard.x, hazard.radius(place), danger.top, max(0, -hazard.age))
