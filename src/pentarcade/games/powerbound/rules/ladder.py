"""The arcade ladder: the five stages in order, each held by a harder rival than the last."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from pentarcade import Skill

from .hazards import Stage
from .heroes import FOUNDERS, HEROES, check_heroes
from .match import Bout, Setup
from .series import start

RUNGS = tuple(Stage)
# How far along the roster each rival stands from the climber. The last is the climber's double.
_RIVALS = dict(zip(RUNGS, (1, 4, 7, 8, 0), strict=True))
# The nearest of the three usual levels. bots/levels.py has the finer steps.
_SKILLS = dict(zip(RUNGS, (*[Skill.NOVICE] * 2, *[Skill.AVERAGE] * 2, Skill.EXPERT), strict=True))
SILVER_DEFEATS = 3


class Medal(StrEnum):
    """For finishing the ladder, from worst to best."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


@dataclass(frozen=True)
class LadderSetup:
    """One fight of a hero's ladder."""

    hero: str = "volt"
    stage: Stage = RUNGS[0]
    first_to: Literal[1, 3] = 1


def rival_of(hero: str, stage: Stage) -> str:
    check_heroes(hero)
    place = [*HEROES].index(hero) + _RIVALS[stage]
    return FOUNDERS[place % len(FOUNDERS)] if _RIVALS[stage] else hero


def medal_for(defeats: int) -> Medal:
    if defeats == 0:
        return Medal.GOLD
    return Medal.SILVER if defeats <= SILVER_DEFEATS else Medal.BRONZE


def start_ladder(seed: int, setup: LadderSetup) -> Bout:
    hero, stage = setup.hero, setup.stage
    return start(seed, Setup(hero, rival_of(hero, stage), stage, _SKILLS[stage], setup.first_to))
