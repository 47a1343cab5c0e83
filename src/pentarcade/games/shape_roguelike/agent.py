"""For your own bot: what a player may know, and what it can ask for.

x and y run from -22 to 22, and y points down. Speeds are in those units a tick.
"""

from typing import NamedTuple

from .rules import bodies
from .rules.ascent.foes import Foe
from .rules.ascent.match import Climb
from .rules.commands import Aim, Dash, Fire, GoOn, Hold, Move, Pick, Retire
from .rules.match import Swarm

__all__ = [
    "Aim",
    "Dash",
    "Enemy",
    "Fire",
    "GoOn",
    "Hazard",
    "Hold",
    "Move",
    "Pick",
    "Picture",
    "Player",
    "Retire",
]


class Player(NamedTuple):
    """Your shape. Its radius is 0.7."""

    form: str
    x: float
    y: float
    hp: float
    max_hp: float
    grace: int  # ticks until it can be hurt again


class Enemy(NamedTuple):
    """A shape that hurts on touch."""

    form: str
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    hp: float
    warning: tuple[float, float] | None  # the direction of its next attack, while it winds up


class Hazard(NamedTuple):
    """A `bolt`, which hurts on touch, or a `slam`, which hurts as its life runs out."""

    kind: str
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    life: int  # ticks


class Picture(NamedTuple):
    """Everything in the arena that a player can see."""

    tick: int
    me: Player
    enemies: tuple[Enemy, ...]
    markers: tuple[tuple[float, float], ...]  # where enemies are about to appear
    wave: int
    score: int
    # The remaining fields are used only in Ascent and the modes built on it.
    hazards: tuple[Hazard, ...] = ()
    can_dash: bool = False
    build: tuple[str, ...] = ()  # an upgrade is in it once for each level
    offer: tuple[str, ...] = ()  # while there is one, the fight waits for a `Pick`
    at_summit: bool = False  # after the boss, the run waits for `GoOn` or `Retire`


def look(match: Swarm | Climb, seat: int) -> Picture:
    """The engine calls this for a bot that is not the game's own."""
    me = match.player
    arena = (
        match.tick,
        Player(me.form.value, me.x, me.y, me.hp, match.max_hp(), me.grace),
        tuple(map(_enemy, match.enemies)),
        tuple([(each.x, each.y) for each in match.markers]),
        *(match.wave, match.score),
    )
    if not isinstance(match, Climb):
        return Picture(*arena)
    return Picture(
        *arena,
        hazards=tuple(
            Hazard(it.kind, it.x, it.y, it.dx, it.dy, it.radius, it.life) for it in match.hazards
        ),
        can_dash=not (match.dash_in or match.resting),
        build=tuple(name for name, level in match.build.items() for _ in range(level)),
        offer=() if match.at_summit else tuple(match.offer),
        at_summit=match.at_summit,
    )


def _enemy(it: bodies.Enemy) -> Enemy:
    warning = it.aim if isinstance(it, Foe) and it.doing == "warn" else None
    return Enemy(it.form.value, it.x, it.y, it.dx, it.dy, it.radius, it.hp, warning)
