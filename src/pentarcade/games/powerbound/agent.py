"""For your own bot: what a fighter may know, and what it can ask for.

x runs from the left of a 1280-wide arena, and y is the height of the feet above the ground.
Speeds are in pixels a second, and timers count ticks down.
"""

from typing import NamedTuple

from . import rules
from .rules import Hold, Move, Press, arena, hazards

__all__ = ["Blast", "Fighter", "Hazard", "Hold", "Move", "Picture", "Platform", "Press"]


class Fighter(NamedTuple):
    """All of a fighter that shows. The buttons that its player holds do not."""

    hero: str
    x: float
    y: float
    vx: float
    vy: float
    facing: int  # -1 is left, and 1 is right
    grounded: bool
    hp: int
    damage: int  # in `stocks`, where it adds to knockback and no HP is lost
    lives: int
    air_jumps: int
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
    """The stage's, from its warning on. It hurts within `radius` of x, and below `top`."""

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
    """The fight, from one seat."""

    tick: int
    me: Fighter
    foe: Fighter
    blasts: tuple[Blast, ...]
    hazard: Hazard | None
    platforms: tuple[Platform, ...]  # the ground first
    clock: int  # ticks left in the round
    fighting: bool  # not after a round's verdict
    rounds: tuple[int, int]  # mine and the foe's, in a set


_PLATFORMS = (Platform(0.0, arena.WIDTH, 0.0), *(Platform(*each) for each in arena.PLATFORMS))


def look(match: rules.Bout, seat: int) -> Picture:
    """The engine calls this for a bot that is not the game's own."""
    wins = match.wins or (0, 0)
    return Picture(
        tick=match.tick,
        me=_fighter(match.fighters[seat]),
        foe=_fighter(match.fighters[1 - seat]),
        blasts=tuple(
            Blast(each.seat == seat, each.kind, each.x, each.y, each.facing, each.age)
            for each in match.blasts
            if not each.spent
        ),
        hazard=_hazard(match.hazard),
        platforms=_PLATFORMS,
        clock=match.clock,
        fighting=not match.verdict,
        rounds=(wins[seat], wins[1 - seat]),
    )


def _fighter(it: rules.Fighter) -> Fighter:
    return Fighter(
        *(it.hero, it.x, it.y, it.vx, it.vy, it.facing, it.grounded),
        *(it.hp, 0, 1, 0, it.energy, rules.POWERS[it.power].reach),
        *(it.shield, it.move, it.move_age if it.move else 0),
        *(it.stun, it.invulnerable, it.slowed, it.shield_broken),
    )


def _hazard(hazard: hazards.Hazard) -> Hazard | None:
    if hazard.age < -hazards.WARNING:
        return None
    danger = hazards.DANGERS[hazard.stage]
    return Hazard(hazard.x, danger.radius, danger.top, max(0, -hazard.age))
