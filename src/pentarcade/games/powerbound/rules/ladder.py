"""The arcade ladder: the five stages in order, each held by a harder rival than the last."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from pentarcade import Skill

from .hazards import Stage
from .heroes import FIRST_TEN, HEROES, check_heroes
from .match import Bout, Setup
from .series import start

RUNGS = tuple(Stage)
# Each stage's rival, counted along HEROES from the player's hero. The last is a mirror match.
_RIVALS = dict(zip(RUNGS, (1, 4, 7, 8, 0), strict=True))
# The nearest of the three usual levels. bots/levels.py has the finer steps.
_SKILLS = dict(zip(RUNGS, (*[Skill.NOVICE] * 2, *[Skill.AVERAGE] * 2, Skill.EXPERT), strict=True))
SILVER_DEFEATS = 3
MOST_DEFEATS = 999


class Medal(StrEnum):
    """For finishing the ladder, from worst to best."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


@dataclass(frozen=True)
class LadderSetup:
    """One fight of a hero's ladder. A saved climb is the setup of its next fight."""

    hero: str = "volt"
    stage: Stage = RUNGS[0]
    first_to: Literal[1, 3] = 1
    defeats: int = 0  # the fights not won so far, which decide the medal

    def __post_init__(self) -> None:
        if not 0 <= self.defeats <= MOST_DEFEATS:
            raise ValueError(f"defeats must be from 0 to {MOST_DEFEATS}, not {self.defeats}")

    @property
    def cleared(self) -> int:
        return RUNGS.index(self.stage)


def rival_of(hero: str, stage: Stage) -> str:
    check_heroes(hero)
    place = [*HEROES].index(hero) + _RIVALS[stage]
    return FIRST_TEN[place % len(FIRST_TEN)] if _RIVALS[stage] else hero


def medal_for(defeats: int) -> Medal:
    if defeats == 0:
        return Medal.GOLD
    return Medal.SILVER if defeats <= SILVER_DEFEATS else Medal.BRONZE


def start_ladder(seed: int, setup: LadderSetup) -> Bout:
    hero, stage = setup.hero, setup.stage
    return start(seed, Setup(hero, rival_of(hero, stage), stage, _SKILLS[stage], setup.first_to))


def stage_won(match: Bout) -> int:
    """The stage's place on the ladder, from 1, or 0 if it was not won."""
    return RUNGS.index(match.stage) + 1 if match.outcome == "win" else 0
