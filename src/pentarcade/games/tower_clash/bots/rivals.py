"""How each rival on the ladder plays."""

from pentarcade import Rng, Skill

from ..rules.ladder import LadderBattle, Rival
from .dabbler import Dabbler
from .tactician import Habits, Tactician

# The first four are held back by their pace, which is the share of its elixir that a rival spends.
# The last four spend it all, and differ in their decks and in how well they read the field.
HABITS = {
    Rival.MEG: Habits(pause=2.6, aim=30, wits=0.3, guard=0, lane="left"),
    Rival.FLIT: Habits(pause=0.8, aim=20, wits=0.6, guard=2, lane="both"),
    Rival.SHELBY: Habits(pause=1.55, aim=20, wits=0.8, guard=2, depth=300, raid=300),
    Rival.CINDER: Habits(pause=0.9, aim=20, guard=3.5, hoard=9, depth=230),
    Rival.SKITTER: Habits(pause=0.3, aim=25, guard=4, hoard=10, depth=260),
    Rival.BRACK: Habits(pause=0.2, guard=6, hoard=9, depth=280),
    Rival.AURELIA: Habits(pause=0.2, guard=5, hoard=9, depth=280),
}
QUICK = (Rival.BRACK, Rival.AURELIA)  # who see and react as fast as the expert


def ladder_rival(match: LadderBattle, rng: Rng) -> Dabbler | Tactician:
    if match.rival == Rival.PIP:
        return Dabbler(1, rng)
    skill = Skill.EXPERT if match.rival in QUICK else Skill.AVERAGE
    return Tactician(1, skill, rng, HABITS[match.rival])
