"""The CPU's difficulty levels."""

from typing import NamedTuple

from pentarcade import Skill, seconds

from ..rules import Stage


class Level(NamedTuple):
    """The settings of one difficulty level. Chances are from 0 to 1."""

    reaction: int  # how many ticks old its picture of the opponent is
    punish: float  # the chance that it takes an opening
    wary: float  # the chance that it heeds a hazard's warning or a special's wind-up
    guard: float  # the highest chance that it shields, against someone who keeps attacking
    dawdle: float  # the share of its plans that are to do nothing
    misjudge: float  # how far off its sense of distance may be, in pixels


LEVELS = {
    Skill.NOVICE: Level(Skill.NOVICE.reaction, 0.30, 0.3, 0.3, 0.55, 44),
    Skill.AVERAGE: Level(Skill.AVERAGE.reaction, 0.60, 0.65, 0.75, 0.22, 24),
    Skill.EXPERT: Level(Skill.EXPERT.reaction, 0.85, 0.95, 0.95, 0.0, 8),
}
LADDER = {
    Stage.SKYLINE: Level(seconds(0.7), 0.15, 0.15, 0.1, 0.75, 56),
    Stage.MAGMA: LEVELS[Skill.NOVICE],
    Stage.CRYSTAL: Level(seconds(0.45), 0.45, 0.5, 0.5, 0.4, 34),
    Stage.JUNGLE: LEVELS[Skill.AVERAGE],
    Stage.MOON: LEVELS[Skill.EXPERT],
}
