"""What is saved: each hero's place on the arcade ladder, and their best medal."""

from dataclasses import dataclass, field

from .rules import RUNGS, Hero, Medal, Stage, medal_for

MOST_DEFEATS = 999


@dataclass(frozen=True)
class Run:
    """A climb under way: the stage to fight next, and the fights not won so far."""

    stage: Stage = RUNGS[0]
    defeats: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.defeats <= MOST_DEFEATS:
            raise ValueError(f"defeats must be from 0 to {MOST_DEFEATS}, not {self.defeats}")


@dataclass
class Progress:
    """`hero` is whoever climbed last."""

    hero: Hero = Hero.VOLT
    runs: dict[Hero, Run] = field(default_factory=dict)
    medals: dict[Hero, Medal] = field(default_factory=dict)

    def run_of(self, hero: Hero) -> Run:
        return self.runs.get(hero) or Run()

    def record(self, hero: Hero, stage: Stage, won: bool) -> Medal | None:
        """Note a fight, and return the medal if it finished the ladder."""
        self.hero, run = hero, self.run_of(hero)
        if stage is not run.stage:  # a fight already won was replayed
            return None
        if not won:
            self.runs[hero] = Run(stage, min(MOST_DEFEATS, run.defeats + 1))
            return None
        if stage is not RUNGS[-1]:
            self.runs[hero] = Run(RUNGS[RUNGS.index(stage) + 1], run.defeats)
            return None
        del self.runs[hero]
        medal = medal_for(run.defeats)
        self.medals[hero] = max(medal, self.medals.get(hero, medal), key=list(Medal).index)
        return medal
