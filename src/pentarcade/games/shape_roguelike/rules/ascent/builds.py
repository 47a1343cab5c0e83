"""How upgrades add up: the evolutions that pairs of them make, and what is offered next."""

from typing import NamedTuple

from pentarcade import Rng, Text, total

from .perks import Perks
from .upgrades import TOP_LEVEL, UPGRADES

Build = dict[str, int]  # levels, in the order first picked

OFFERED = 3
STEPS = 2 * TOP_LEVEL  # picks that make an evolution


class Evolution(NamedTuple):
    """A bonus that is granted once both upgrades of its pair are at their top level."""

    name: Text
    effect: Text
    pair: tuple[str, str]
    gives: Perks


EVOLUTIONS = {
    "railgun": Evolution(
        Text("Railgun", "레일건"),
        Text(
            "Shots fly twice as fast and pierce everything. +50% damage.",
            "탄환이 2배 빨라지고 모든 적을 꿰뚫습니다. 피해 +50%.",
        ),
        ("heavy", "drill"),
        Perks(velocity=1, pierce=99, damage=0.5),
    ),
    "hydra": Evolution(
        Text("Hydra", "히드라"),
        Text("Shots seek out enemies near their path.", "탄환이 가까운 적을 쫓아갑니다."),
        ("rapid", "fan"),
        Perks(homing=4),
    ),
    "shatter": Evolution(
        Text("Shatter", "빙쇄"),
        Text("Kills burst into 6 shards of ice.", "처치한 적이 얼음 파편 6개로 터집니다."),
        ("frost", "volatile"),
        Perks(shards=6),
    ),
    "halo": Evolution(
        Text("Halo", "광륜"),
        Text("8 satellites, which also destroy bolts.", "위성이 8개로 늘고 적의 탄환도 없앱니다."),
        ("orbit", "shield"),
        Perks(satellites=4, parry=1.2),
    ),
}
LEADS_TO = {upgrade: name for name, each in EVOLUTIONS.items() for upgrade in each.pair}


def steps_toward(evolution: str, build: Build) -> int:
    return total(build.get(upgrade, 0) for upgrade in EVOLUTIONS[evolution].pair)


def evolutions_of(build: Build) -> list[str]:
    return [name for name in EVOLUTIONS if steps_toward(name, build) == STEPS]


def perks_of(build: Build) -> list[Perks]:
    levels = [UPGRADES[name].gives for name, level in build.items() for _ in range(level)]
    return levels + [EVOLUTIONS[name].gives for name in evolutions_of(build)]


def offer_before(wave: int, seed: int, build: Build) -> list[str]:
    """The upgrades offered before a wave.

    They depend only on the seed and the build, so a reload or a friend's daily run gets the same
    ones. If the build has begun an evolution, one card continues it. Otherwise few runs would
    complete one.
    """
    shuffled = Rng(seed, f"offer {wave}").shuffled(list(UPGRADES))
    left = [name for name in shuffled if build.get(name, 0) < TOP_LEVEL]
    begun = [name for name in left if name in LEADS_TO and steps_toward(LEADS_TO[name], build)]
    offer = left[:OFFERED]
    if begun and begun[0] not in offer:
        offer[-1] = begun[0]
    return offer
