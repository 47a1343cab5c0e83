"""What is saved: each hero's place on the arcade ladder, and their best medal."""

from dataclasses import dataclass, field

from pentarcade import Text

from . import text
from .rules import Stage
from .rules.heroes import check_heroes
from .rules.ladder import RUNGS, Medal, medal_for

MOST_DEFEATS = 999


@dataclass(frozen=True)
class Checkpoint:
    """A climb under way: the stage to fight next, and the fights not won so far."""

    stage: Stage = RUNGS[0]
    defeats: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.defeats <= MOST_DEFEATS:
            raise ValueError(f"defeats must be from 0 to {MOST_DEFEATS}, not {self.defeats}")

    @property
    def cleared(self) -> int:
        return RUNGS.index(self.stage)


@dataclass
class Progress:
    """`hero` is whoever climbed last."""

    hero: str = "volt"
    runs: dict[str, Checkpoint] = field(default_factory=dict)
    medals: dict[str, Medal] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_heroes(self.hero, *self.runs, *self.medals)

    def checkpoint_of(self, hero: str) -> Checkpoint:
        return self.runs.get(hero) or Checkpoint()

    def earned(self) -> dict[Text, int]:
        medals = list(self.medals.values())
        return {
            text.MEDALS_WON: len(medals),
            text.BETTER_MEDALS: len(medals) - medals.count(Medal.BRONZE),
            text.GOLD_MEDALS: medals.count(Medal.GOLD),
            text.STAGES_CLEARED: sum(checkpoint.cleared for checkpoint in self.runs.values()),
        }


@dataclass
class Stake:
    """What one fight puts at risk: the climb as it stood when the fight began.

    The defeat is saved at the first hit taken and a win takes it back, so walking out saves no
    medal. An import or another tab may replace the climb meanwhile, and that one is not harmed.
    """

    hero: str
    checkpoint: Checkpoint
    lost: Checkpoint | None = None  # what this fight has saved

    def lose(self, progress: Progress) -> None:
        if not self.lost and progress.checkpoint_of(self.hero) == self.checkpoint:
            self.lost = Checkpoint(
                self.checkpoint.stage, min(MOST_DEFEATS, self.checkpoint.defeats + 1)
            )
            progress.hero, progress.runs[self.hero] = self.hero, self.lost

    def win(self, progress: Progress) -> Medal | None:
        """Returns the medal, if this finished the ladder."""
        hero, saved, defeats = self.hero, progress.checkpoint_of(self.hero), self.checkpoint.defeats
        last = self.checkpoint.stage is RUNGS[-1]
        if saved.stage is self.checkpoint.stage:
            if saved != self.lost:
                defeats = max(defeats, saved.defeats)
            progress.hero = hero
            if last:
                del progress.runs[hero]
            else:
                progress.runs[hero] = Checkpoint(RUNGS[saved.cleared + 1], defeats)
        if not last:
            return None
        medal = medal_for(defeats)
        progress.medals[hero] = max(medal, progress.medals.get(hero, medal), key=list(Medal).index)
        return medal
