"""Every trait, upgrade and evolution is a set of these numbers. powers.py applies them."""

from collections.abc import Iterable
from typing import NamedTuple

from pentarcade import total

from ..forms import Form


class Perks(NamedTuple):
    """Bonuses that add up. "More" is a share, so 0.25 is 25% more.

    Damage "in shots" is a multiple of one shot's damage, so it grows with the gun.
    """

    damage: float = 0  # more damage
    rate: float = 0  # more volleys a second
    rush: float = 0  # more volleys a second, just after a dash
    shots: float = 0  # more shots in a volley, which share its damage
    volley: float = 0  # more damage in a volley
    pierce: float = 0  # more enemies that a shot can hit
    drill: float = 0  # more damage for each enemy passed; with any, squares stop no shot
    bounce: float = 0  # units within which a shot that has hit turns toward the next enemy
    homing: float = 0  # units within which a shot that has not hit yet turns toward an enemy
    velocity: float = 0  # more speed for a shot, and so more range
    close: float = 0  # more damage near the player
    frost: float = 0  # the share of its speed that a wounded enemy loses
    kill_blast: float = 0  # damage in shots, to enemies near a kill
    shards: float = 0  # shots that fly out of a kill
    satellites: float = 0  # extra satellites; any number above 0 also brings a first one
    graze: float = 0  # damage in shots, from a satellite's touch
    parry: float = 0  # units within which a satellite destroys a bolt
    thorns: float = 0  # damage in shots, to enemies near the player when the player is hit
    speed: float = 0  # more walking speed
    recharge: float = 0  # more dashes a second
    dash_blast: float = 0  # damage in shots, to enemies near the start of a dash
    hp: float = 0
    regain: float = 0  # HP a second
    leech: float = 0  # HP for a kill
    armour: float = 0  # the share of each hit that is ignored
    shields: float = 0  # hits blocked in each SHIELD_TIME
    nova: float = 0  # damage in shots, of each shot in the ring that a mutation fires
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
