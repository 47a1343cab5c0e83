"""The ten heroes, and how each one's power bends the shared way of moving and striking."""

from enum import StrEnum
from typing import NamedTuple

from pentarcade import Rng, seconds


class Hero(StrEnum):
    """Names a fighter, and also that fighter's power and special."""

    VOLT = "volt"
    EMBER = "ember"
    TERRA = "terra"
    NOVA = "nova"
    BRAMBLE = "bramble"
    FROST = "frost"
    AERO = "aero"
    PULSE = "pulse"
    MIMIC = "mimic"
    LUMEN = "lumen"


class Power(NamedTuple):
    """The defaults are a fighter with no power at all."""

    speed: float = 320
    friction: float = 1800
    knocked: float = 1  # the share of any knockback that is felt
    # The normal attack. Reach is measured between the two fighters' centres.
    reach: float = 70
    height: float = 50
    push: float = 460
    lift: float = 180
    slows: int = 0
    # The power jump.
    dash: float = 0
    flip: int = 0


POWERS = {
    Hero.VOLT: Power(dash=760),
    Hero.EMBER: Power(lift=600),
    Hero.TERRA: Power(speed=270, knocked=0.5),
    Hero.NOVA: Power(flip=seconds(0.2)),
    Hero.BRAMBLE: Power(slows=seconds(1.5)),
    Hero.FROST: Power(speed=400, friction=1200),
    Hero.AERO: Power(reach=80, push=320),
    Hero.PULSE: Power(push=640),
    Hero.LUMEN: Power(reach=85, height=16),
}
ORIGINALS = tuple(POWERS)  # everyone but Mimic, who borrows from these


def power_of(hero: Hero, opponent: Hero, rng: Rng) -> Hero:
    """Whose power a hero fights with."""
    if hero is not Hero.MIMIC:
        return hero
    return rng.choice(ORIGINALS) if opponent is Hero.MIMIC else opponent
