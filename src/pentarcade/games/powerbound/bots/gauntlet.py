"""The pentathlon's rivals."""

from pentarcade import Command, Rng, Skill

from ..rules import Bout, Stage
from ..rules.pentathlon import Gauntlet
from .cpu import Cpu
from .levels import LADDER

# The rival's level after each knockout; the last level then repeats. All but the first dodge
# specials, because otherwise pressing every button in turn would score as well as skill.
RIVALS = [
    LADDER[Stage.SKYLINE],
    *(
        LADDER[stage]._replace(reaction=Skill.EXPERT.reaction, wary=1)
        for stage in (Stage.MAGMA, Stage.CRYSTAL, Stage.CRYSTAL, Stage.JUNGLE)
    ),
]


class Challenger(Cpu):
    """Plays better after each knockout."""

    def act(self, match: Bout) -> list[Command]:
        assert isinstance(match, Gauntlet)
        level = RIVALS[min(match.knockouts[0], len(RIVALS) - 1)]
        if level != self.level:
            super().__init__(self.seat, self.skill, self.rng, level)
        return super().act(match)


def event_rival(match: Gauntlet, rng: Rng) -> Challenger:
    return Challenger(1, Skill.AVERAGE, rng)
