"""The upgrades, and what one level of each is worth. powers.py puts them to work."""

from enum import StrEnum

from pentarcade import Rng


class Upgrade(StrEnum):
    """Saves hold these values, so they never change."""

    HEAVY = "heavy"
    RAPID = "rapid"
    FAN = "fan"
    DRILL = "drill"
    RICOCHET = "ricochet"
    CLOSE = "close"
    FROST = "frost"
    VOLATILE = "volatile"
    ORBIT = "orbit"
    THORNS = "thorns"
    SPRINT = "sprint"
    WAKE = "wake"
    RUSH = "rush"
    VIGOR = "vigor"
    LEECH = "leech"
    SHIELD = "shield"
    NOVA = "nova"
    FLUX = "flux"


TOP_LEVEL = 3
OFFERED = 3

# Damage that is counted in shots grows with the gun, which is how builds come together.
PER_LEVEL: dict[Upgrade, float] = {
    Upgrade.HEAVY: 0.25,  # more damage
    Upgrade.RAPID: 0.25,  # more shots a second
    Upgrade.FAN: 0.3,  # more damage in a volley, which is shared among one more shot
    Upgrade.DRILL: 0.4,  # more damage for each enemy that the shot has passed
    Upgrade.RICOCHET: 3,  # units within which a shot turns on the next enemy
    Upgrade.CLOSE: 0.45,  # more damage near the player
    Upgrade.FROST: 0.2,  # of its speed that a wounded enemy loses
    Upgrade.VOLATILE: 1.5,  # shots, dealt about a kill
    Upgrade.ORBIT: 1.5,  # shots, dealt by a satellite's touch
    Upgrade.THORNS: 5,  # shots, dealt about a hurt player
    Upgrade.SPRINT: 0.12,  # more speed, and twice that share off the wait for a dash
    Upgrade.WAKE: 4,  # shots, dealt where a dash begins
    Upgrade.RUSH: 0.6,  # more shots a second after a dash
    Upgrade.VIGOR: 30,  # HP
    Upgrade.LEECH: 1,  # HP for a kill
    Upgrade.SHIELD: 1,  # hits blocked in each SHIELD_TIME
    Upgrade.NOVA: 2,  # shots, dealt by each in a mutation's ring
    Upgrade.FLUX: 2,  # fewer kills to a mutation
}


def offer_before(wave: int, seed: int, build: dict[Upgrade, int]) -> list[Upgrade]:
    """It owes nothing to how the fight went, so a reload or a friend's daily run meets it too."""
    upgrades = Rng(seed, f"offer {wave}").shuffled(list(Upgrade))
    return [upgrade for upgrade in upgrades if build.get(upgrade, 0) < TOP_LEVEL][:OFFERED]
