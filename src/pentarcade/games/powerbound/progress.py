"""What the game saves between visits.

That is each hero's place on the arcade ladder, and their best medal.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from pentarcade import Run, Text

from . import text
from .rules.heroes import check_heroes
from .rules.ladder import MOST_DEFEATS, RUNGS, LadderSetup, Medal, medal_for


@dataclass
class Progress:
    """What is saved. `hero` is the fighter who last played the ladder."""

    hero: str = "volt"
    runs: dict[str, Run[LadderSetup]] = field(default_factory=dict)
    medals: dict[str, Medal] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_heroes(self.hero, *self.medals)
        if any(key != run_key(run.checkpoint.hero) for key, run in self.runs.items()):
            raise ValueError("a climb is saved under another fighter's name")

    def climb_of(self, hero: str) -> LadderSetup:
        run = self.runs.get(run_key(hero))
        return run.checkpoint if run else LadderSetup(hero)

    def latest_climb(self) -> LadderSetup | None:
        """The unfinished climb of the last fighter used, or else any other unfinished climb."""
        run = self.runs.get(run_key(self.hero)) or next(reversed(self.runs.values()), None)
        return run.checkpoint if run else None

    def earned(self) -> dict[Text, int]:
        medals = list(self.medals.values())
        return {
            text.MEDALS_WON: len(medals),
            text.BETTER_MEDALS: len(medals) - medals.count(Medal.BRONZE),
            text.GOLD_MEDALS: medals.count(Medal.GOLD),
        }


def run_key(hero: str) -> str:
    return f"arcade {hero}"


@dataclass
class Stake:
    """Saves the result of one ladder fight. `climb` is the climb as it was when the fight began.

    A defeat is saved at the first hit taken and a win takes it back, so quitting cannot protect a
    medal. If an import or another tab replaces the climb meanwhile, the new one is left alone.
    """

    seed: int
    climb: LadderSetup
    lost: LadderSetup | None = None  # what this fight has saved

    def lose(self, progress: Progress) -> None:
        hero = self.climb.hero
        if not self.lost and progress.climb_of(hero) == self.climb:
            self.lost = replace(self.climb, defeats=min(MOST_DEFEATS, self.climb.defeats + 1))
            progress.hero, progress.runs[run_key(hero)] = hero, Run(self.seed, self.lost)

    def win(self, progress: Progress) -> Medal | None:
        """Save a win, and return the medal if this finished the ladder."""
        hero, defeats, last = self.climb.hero, self.climb.defeats, self.climb.stage is RUNGS[-1]
        # Another tab or an import has ended this climb.
        if last and run_key(hero) not in progress.runs:
            return None
        saved = progress.climb_of(hero)
        if saved.stage is self.climb.stage:
            if saved != self.lost:
                defeats = max(defeats, saved.defeats)
            progress.hero = hero
            if last:
                del progress.runs[run_key(hero)]
            else:
                onward = LadderSetup(hero, RUNGS[saved.cleared + 1], defeats=defeats)
                progress.runs[run_key(hero)] = Run(self.seed, onward)
        if not last:
            return None
        medal = medal_for(defeats)
        progress.medals[hero] = max(medal, progress.medals.get(hero, medal), key=list(Medal).index)
        return medal


def climbs_become_runs(old: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a version 1 save, which kept a stage and its defeats under each hero's name."""
    runs = {
        run_key(hero): {"seed": 0, "checkpoint": {**place, "hero": hero}}
        for hero, place in old.get("runs", {}).items()
    }
    return old | {"runs": runs}


MIGRATIONS = [climbs_become_runs]
