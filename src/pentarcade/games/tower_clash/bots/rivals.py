"""How each rival on the ladder plays."""

from pentarcade import Rng, Skill, lerp

from ..rules import Battle, Deploy
from ..rules.ladder import LadderBattle, Rival
from ..rules.pentathlon import Siege
from .dabbler import Dabbler
from .tactician import Habits, Tactician

# The first four rivals pause so long between cards that they waste elixir. The last four spend it
# all, and differ in their decks and in how well they judge the field.
HABITS = {
    Rival.MEG: Habits(pause=2.6, aim=30, wits=0.3, guard=0, lane="left"),
    Rival.FLIT: Habits(pause=0.8, aim=20, wits=0.6, guard=2, lane="both"),
    Rival.SHELBY: Habits(pause=1.55, aim=20, wits=0.8, guard=2, depth=300, raid=300),
    Rival.CINDER: Habits(pause=0.9, aim=20, guard=3.5, hoard=9, depth=230),
    Rival.SKITTER: Habits(pause=0.3, aim=25, guard=4, hoard=10, depth=260),
    Rival.BRACK: Habits(pause=0.2, guard=6, hoard=9, depth=280),
    Rival.AURELIA: Habits(pause=0.2, guard=5, hoard=9, depth=280),
}
QUICK = (Rival.BRACK, Rival.AURELIA)  # these react as fast as the expert bot


def ladder_rival(match: LadderBattle, rng: Rng) -> Dabbler | Tactician:
    if match.rival == Rival.PIP:
        return Dabbler(1, rng)
    skill = Skill.EXPERT if match.rival in QUICK else Skill.AVERAGE
    return Tactician(1, skill, rng, HABITS[match.rival])


class PentathlonRival(Tactician):
    """The pentathlon's rival, which plays slowly until its towers are damaged.

    This gives a beginner time to score. It plays alike every day, so that days can be compared.
    """

    SLOWEST, FASTEST = 3.0, 1.15  # seconds between cards
    FASTEST_AT = 400  # damage

    def act(self, match: Battle) -> list[Deploy]:
        assert isinstance(match, Siege)
        if match.tick >= self.wake:
            pause = lerp(self.SLOWEST, self.FASTEST, min(1, match.damage / self.FASTEST_AT))
            self.habits = self.habits._replace(pause=pause)
        return super().act(match)


def event_rival(match: Siege, rng: Rng) -> PentathlonRival:
    habits = Habits(PentathlonRival.SLOWEST, aim=50, wits=0, hoard=9, depth=150)
    return PentathlonRival(1, Skill.AVERAGE, rng, habits)
