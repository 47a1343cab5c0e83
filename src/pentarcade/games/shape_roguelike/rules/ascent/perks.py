"""Traits, upgrades and evolutions are all sums of these numbers. powers.py puts them to work."""

from collections.abc import Iterable
from typing import NamedTuple

from pentarcade import total

from ..forms import Form


class Perks(NamedTuple):
    """Damage that is counted in shots grows with the gun, which is how builds come together."""

    damage: float = 0  # more damage
    rate: float = 0  # more volleys a second
    rush: float = 0  # the same, after a dash
    shots: float = 0  # more shots in a volley, which share its damage
    volley: float = 0  # more damage in a volley
    pierce: float = 0  # more enemies that a shot can hit
    drill: float = 0  # more damage for each enemy passed; with any, squares stop no shot
    bounce: float = 0  # units within which a shot that has hit turns on the next enemy
    homing: float = 0  # the same, for one that has not hit yet
    velocity: float = 0  # more speed for a shot, and so more range
    close: float = 0  # more damage near the player
    frost: float = 0  # of its speed that a wounded enemy loses
    kill_blast: float = 0  # shots, dealt about a kill
    shards: float = 0  # shots that fly out of a kill
    satellites: float = 0  # beside a first one, which comes with any
    graze: float = 0  # shots, dealt by a satellite's touch
    parry: float = 0  # units within which a satellite destroys a bolt
    thorns: float = 0  # shots, dealt about a hurt player
    speed: float = 0  # more walking speed
    recharge: float = 0  # more dashes a second
    dash_blast: float = 0  # shots, dealt where a dash begins
    hp: float = 0
    regain: float = 0  # HP a second
    leech: float = 0  # HP for a kill
    armour: float = 0  # of each hit that is not felt
    shields: float = 0  # hits blocked in each SHIELD_TIME
    nova: float = 0  # shots, dealt by each in a mutation's ring
    flux: float = 0  # fewer kills to a mutation


TRAITS = {
    Form.CIRCLE: Perks(regain=2),
    Form.TRIANGLE: Perks(recharge=1),
    Form.SQUARE: Perks(armour=0.3),
    Form.PENTAGON: Perks(pierce=2),
    Form.STAR: Perks(rate=0.25),
}


def combined(parts: Iterable[Perks]) -> Perks:
    return Perks(*map(total, zip(*parts, strict=True)))
