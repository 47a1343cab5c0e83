"""A tournament's scores, their confidence intervals, and the table that shows them."""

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
BY_SCORE = "Wins and losses compare scores, seed by seed"


@dataclass
class Standing:
    """One bot's totals in a tournament."""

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

    def lose_with(self, other: "Standing") -> None:
        """Both forfeited."""
        self.losses += 1
        other.losses += 1

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """Its share of the possible points, where a draw is half a win."""
        return (self.wins + self.draws / 2) / self.played

    @property
    def score(self) -> float:
        """What it is ranked by."""
        return fmean(self.scores) if self.scores else self.share

    @property
    def interval(self) -> tuple[float, float] | None:
        return student(self.scores) if self.scores else wilson(self.share, self.played)


def wilson(share: float, count: int) -> tuple[float, float]:
    """Wilson's interval for a share. Unlike the usual one, it is not empty at 0% or 100%."""
    correction = Z * Z / count
    margin = sqrt(correction * share * (1 - share) + correction * correction / 4)
    low, high = ((share + correction / 2 + side * margin) / (1 + correction) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)


def student(scores: list[int]) -> tuple[float, float] | None:
    """Student's interval for the mean, or None if there is only one score."""
    degrees = len(scores) - 1
    if not degrees:
        return None
    # The library has no t distribution. Past the first three, this is within 0.01 of it.
    t = (
        (12.71, 4.30, 3.18)[degrees - 1]
        if degrees <= 3
        else Z + 2.37 / degrees + 3.5 / (degrees * degrees)
    )
    margin = t * stdev(scores) / sqrt(len(scores))
    return fmean(scores) - margin, fmean(scores) + margin


def rows_of(standings: list[Standing]) -> list[list[str]]:
    """The table's text, headings first."""
    alone = bool(standings[0].scores)
    form, figure = (".1f", "mean score") if alone else (".0%", "points")
    rows = [["bot", figure, "95% interval", "wins", "draws", "losses", "forfeits"]]
    for each in standings:
        ends = " to ".join(format(end, form) for end in each.interval or ())
        counts = (each.wins, each.draws, each.losses, each.forfeits)
        rows.append([each.bot, format(each.score, form), ends, *map(str, counts)])
    return rows


def print_standings(standings: list[Standing], as_json: bool) -> None:
    if as_json:
        for each in standings:
            interval = each.interval and [round(end, 4) for end in each.interval]
            line = {name: value for name, value in vars(each).items() if name != "scores"}
            print(json.dumps(line | {"score": round(each.score, 4), "interval": interval}))
        return
    headings, *rows = rows_of(standings)
    table = Table(caption=BY_SCORE if standings[0].scores else None)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)
    for each in standings:
        if each.refused:
            print(f"{each.bot}'s commands that were refused: {by_reason(each.refused)}")
