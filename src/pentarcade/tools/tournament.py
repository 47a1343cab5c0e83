"""A round robin. With two seats bots meet, and with one their scores on each seed do."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from ..engine.simulate.outside import BotFault
from .botfiles import entrant
from .catalog import UserError
from .sim import REFUSED, Plan, warn_if_botless
from .standings import Standing
from .workers import on_every_core

FAULTS_TOLD = 3  # for each bot; the table counts the rest
LEADS = {"win": 1, "loss": -1}


class Fixture(NamedTuple):
    seed: int
    bots: tuple[int, ...]  # by seat, as places in the list of entrants


@dataclass
class Report:
    """How one match went."""

    lead: int = 0  # 1 if seat 0 won, and -1 if it lost
    haste: int = 0  # greater for a quicker win, where the mode's record is the fastest
    score: int = 0
    refused: Sequence[Counter[str]] = ()  # by seat
    fault: tuple[int, str] | None = None  # the seat that forfeited, and why


class Tournament:
    def __init__(self, plan: Plan, names: list[str], seeds: range, by: str | None = None) -> None:
        self.plan, self.names, self.seeds = plan, names, seeds
        self.entrants = [entrant(name) for name in names]
        if len(names) < 2:
            raise UserError("a tournament needs two bots or more")
        for place, each in enumerate(self.entrants):
            if each in self.entrants[:place]:
                raise UserError(f"{names[place]} is entered twice")
            table = replace(plan, bot=each).check(seeds[0])
        warn_if_botless(table, self.entrants)
        self.other_modes = [name for name in table.game.modes if name != plan.mode]
        self.seats = min(table.match.seats, 2)
        figures = [name for name, value in table.match.summary().items() if type(value) is int]
        if by and self.seats == 2:
            raise UserError("--by is for a mode with one seat; with two, bots rank by their wins")
        if by and by not in (*figures, "ticks"):
            raise UserError(f"--by takes one of {', '.join([*figures, 'ticks'])}, not {by!r}")
        self.by = by or ("score" if "score" in figures and not table.rules.reached else None)

    def play(self) -> list[Standing]:
        """The best first."""
        standings = [Standing(name) for name in self.names]
        pairings = list(permutations(range(len(standings)), self.seats))
        fixtures = [Fixture(seed, bots) for seed in self.seeds for bots in pairings]
        alone: list[tuple[int, ...]] = []  # each bot's merit on this seed
        for report, (_, bots) in zip(self._reports(fixtures), fixtures, strict=True):
            seated = [standings[bot] for bot in bots]
            for standing, refused in zip(seated, report.refused, strict=False):
                standing.refused += refused
            if report.fault:
                _forfeit(seated[report.fault[0]], report.fault[1])
            if self.seats == 2:
                seated[0].meet(seated[1], report.lead)
                continue
            seated[0].scores.append(report.score)
            alone.append((not report.fault, report.score, report.lead, report.haste))
            if len(alone) == len(standings):
                for (one, mine), (other, theirs) in combinations(
                    zip(standings, alone, strict=True), 2
                ):
                    one.meet(other, (mine > theirs) - (mine < theirs))
                alone.clear()
        if self.seats == 1 and self.other_modes and not any(each.wins for each in standings):
            modes = ", ".join(self.other_modes)
            print(f"All did alike on every seed. --mode also takes {modes}", file=sys.stderr)
        return sorted(standings, key=lambda each: (each.score, each.share), reverse=True)

    def report(self, fixture: Fixture) -> Report:
        first, *second = (self.entrants[bot] for bot in fixture.bots)
        plan = replace(self.plan, bot=first, opponent=second[0] if second else None)
        try:
            table, result = plan.run(fixture.seed)
        except BotFault as fault:
            return Report(lead=1 if fault.seat else -1, fault=(fault.seat, str(fault)))
        lead, reached = LEADS.get(result["outcome"], 0), table.rules.reached
        score = result[self.by] if self.by else reached(table.match) if reached else int(lead > 0)
        haste = -table.match.tick if table.rules.fastest and lead > 0 else 0
        return Report(lead, haste, score, [result.get(field, Counter()) for field in REFUSED])

    def _reports(self, fixtures: list[Fixture]) -> Iterator[Report]:
        reports, terminal = on_every_core(self.report, fixtures), Console(stderr=True)
        if terminal.is_terminal:
            yield from track(reports, "Playing", len(fixtures), console=terminal, transient=True)
            return
        for done, report in enumerate(reports, 1):
            yield report
            if 4 * done // len(fixtures) > 4 * (done - 1) // len(fixtures):
                print(f"Played {done} of {len(fixtures)}", file=sys.stderr)


def _forfeit(standing: Standing, why: str) -> None:
    standing.forfeits += 1
    if standing.forfeits <= FAULTS_TOLD:
        print(f"forfeit: {why}", file=sys.stderr)
