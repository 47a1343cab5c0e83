"""The five stages. Each has a hazard that warns and then strikes at regular intervals."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import NamedTuple

from pentarcade import Rng, clamp, seconds

from .arena import BODY_WIDTH, LEFT_WALL, MIDDLE, RIGHT_WALL, Arena
from .fighter import Fighter

FIRST_STRIKE = seconds(4)
WARNING = seconds(1)
SATELLITE_SCATTER = 90  # it comes down this near to one of the fighters


class Stage(StrEnum):
    """Where a bout is fought."""

    SKYLINE = "skyline"
    MAGMA = "magma"
    CRYSTAL = "crystal"
    JUNGLE = "jungle"
    MOON = "moon"


class Danger(NamedTuple):
    """A hazard hurts those within `radius` of its x whose feet are below `top`."""

    damage: int
    period: int
    lasts: int
    radius: float
    top: float
    push: float = 0
    lift: float = 420


DANGERS = {
    Stage.SKYLINE: Danger(14, seconds(6), seconds(0.25), radius=85, top=200, push=380),
    Stage.MAGMA: Danger(8, seconds(6), seconds(1.0), radius=MIDDLE, top=45, lift=620),
    Stage.CRYSTAL: Danger(12, seconds(5), seconds(0.8), radius=150, top=45, lift=560),
    Stage.JUNGLE: Danger(8, seconds(5), seconds(0.5), radius=140, top=inf, push=620, lift=220),
    Stage.MOON: Danger(10, seconds(7), seconds(1.2), radius=170, top=inf, push=200, lift=240),
}


@dataclass(slots=True)
class Hazard:
    """The coming or present activation. Its age is negative until it strikes."""

    stage: Stage
    age: int = -FIRST_STRIKE
    x: float = MIDDLE
    heading: int = 1  # the way that the vine sweeps or the satellite flies
    # The seats already hit, since each strike hits only once.
    caught: list[int] = field(default_factory=list)

    def advance(self, fighters: list[Fighter], arena: Arena, rng: Rng) -> None:
        danger = DANGERS[self.stage]
        self.age += 1
        if self.age == danger.lasts:
            self.age -= danger.period
            self.caught.clear()
        elif self.age == -WARNING:
            self.heading = rng.choice((-1, 1))
            if self.stage is Stage.SKYLINE:
                x = rng.choice(fighters).x + rng.uniform(-SATELLITE_SCATTER, SATELLITE_SCATTER)
                self.x = clamp(
                    x, max(LEFT_WALL, arena.ground.left), min(RIGHT_WALL, arena.ground.right)
                )

    def radius(self, arena: Arena) -> float:
        """How far the hazard reaches to each side. Lava stops where the ground does."""
        return min(DANGERS[self.stage].radius, arena.ground.right - MIDDLE + BODY_WIDTH / 2)

    def catches(self, fighter: Fighter, arena: Arena) -> bool:
        if self.age < 0 or fighter.seat in self.caught:
            return False
        near = abs(fighter.x - self.x) <= self.radius(arena)
        return near and 0 <= fighter.y < DANGERS[self.stage].top
