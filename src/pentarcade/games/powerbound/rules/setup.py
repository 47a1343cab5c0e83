"""What the menus choose, and the bout that follows from it."""

from dataclasses import dataclass
from typing import Literal

from pentarcade import Rng, Skill

from .bout import Bout
from .hazards import Stage
from .heroes import Hero
from .sets import Series


@dataclass(frozen=True)
class Setup:
    """A battle. With `cpu` None, two people fight a duel."""

    p1: Hero = Hero.VOLT
    p2: Hero = Hero.EMBER
    stage: Stage = Stage.SKYLINE
    cpu: Skill | None = Skill.AVERAGE
    first_to: Literal[1, 3] = 1


def start(seed: int, setup: Setup) -> Bout:
    kind = Bout if setup.first_to == 1 else Series
    return kind(rng=Rng(seed), heroes=(setup.p1, setup.p2), stage=setup.stage, cpu=setup.cpu)
