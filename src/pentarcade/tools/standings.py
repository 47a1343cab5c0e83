"""A tournament's figures, how sure they are, and their table."""

import json
from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from rich.console import Console
from rich.table import Table
from rich.text import Text

from .sim import by_reason

Z = 1.96  # intervals are 95%


@dataclass
class Standing:
    bot: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    forfeits: int = 0  # matches, which also count as lost
    refused: Counter[str] = field(default_factory=Counter)
    scores: list[int] = field(default_factory=list)  # by seed, in a mode with one seat

    def meet(self, other: "Standing", lead: int) -> None:
        for standing, ahead in ((self, lead), (other, -lead)):
            standing.wins += ahead > 0
            standing.draws += ahead == 0
            standing.losses += ahead < 0

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """Of the points, where a draw is half a win."""
        return (self.wins + self.draws / 2) / self.played

    @property
    def score(self) -> float:
        """What it is ranked by."""
        return fmean(self.scores) if self.scores else self.share

    @property
    def interval(self) -> tuple[float, float] | None:
        return student(self.scores) if self.scores else wilson(self.share, self.played)


def wilson(share: float, count: int) -> tuple[float, float]:
    """Unlike the usual interval for a share, it keeps its width after a clean sweep."""
    pull = Z * Z / count
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4)
    low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)


def student(scores: list[int]) -> tuple[float, float] | None:
    """The interval for their mean. One score tells nothing of the spread."""
    free = len(scores) - 1
    if not free:
        return None
    # The library has no t distribution. Past the first three, this is within 0.01 of it.
    t = (12.71, 4.30, 3.18)[free - 1] if free <= 3 else Z + 2.37 / free + 3.5 / (free * free)
    reach = t * stdev(scores) / sqrt(len(scores))
    return fmean(scores) - reach, fmean(scores) + reach


def print_standings(standings: list[Standing], as_json: bool) -> None:
    if as_json:
        for each in standings:
            interval = each.interval and [round(end, 4) for end in each.interval]
            line = {name: value for name, value in vars(each).items() if name != "scores"}
            print(json.dumps(line | {"score": round(each.score, 4), "interval": interval}))
        return
    alone = bool(standings[0].scores)
    form = ".1f" if alone else ".0%"
    table = Table(caption="Wins and losses compare scores, seed by seed" if alone else None)
    table.add_column("bot", overflow="fold")
    headings = ("mean score" if alone else "points", "95% interval")
    for heading in (*headings, "wins", "draws", "losses", "forfeits"):
        table.add_column(heading, justify="right")
    for each in standings:
        ends = " to ".join(format(end, form) for end in each.interval or ())
        counts = (each.wins, each.draws, each.losses, each.forfeits)
        table.add_row(Text(each.bot), format(each.score, form), ends, *map(str, counts))
    Console().print(table)
    for each in standings:
        if each.refused:
            print(f"{each.bot}'s commands that were refused: {by_reason(each.refused)}")
