"""How each rival on the ladder plays."""

from pentarcade import Rng, Skill

from ..rules.ladder import LadderBattle, Rival
from .dabbler import Dabbler
from .tactician import Habits, Tactician

# Pace, which is the share of its elixir that a rival spends, decides more than anything else.
HABITS = {
    Rival.MEG: Habits(pause=2.3, aim=30, wits=0.3, guard=0, lane="left"),
    Rival.FLIT: Habits(pause=1.2, aim=30, wits=0.3, patience=40, lane="both"),
    Rival.SHELBY: Habits(pause=2.5, aim=20, wits=0.8, depth=300, patience=60),
    Rival.CINDER: Habits(pause=1.45, aim=20, wits=0.6, patience=50, lane="both"),
    Rival.SKITTER: Habits(pause=0.3, aim=20, guard=0.7, patience=60, hoard=10, depth=60),
    Rival.BRACK: Habits(pause=1.25, aim=10, guard=4, patience=40, hoard=10, depth=240),
    Rival.AURELIA: Habits(pause=0.3, guard=4, patience=80, hoard=9, depth=280),
}


def ladder_rival(match: LadderBattle, rng: Rng) -> Dabbler | Tactician:
    if match.rival == Rival.PIP:
        return Dabbler(1, rng)
    skill = Skill.EXPERT if match.rival == Rival.AURELIA else Skill.AVERAGE
    return Tactician(1, skill, rng, HABITS[match.rival])
