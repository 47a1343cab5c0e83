"""A round robin. With two seats, bots play each other. With one, their scores are compared."""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, permutations
from typing import NamedTuple

from ..engine.simulate.outside import BotFault
from ..engine.simulate.replay import BadReplay, Replay, encode
from ..engine.simulate.table import Table
from .catalog import UserError
from .entrants import Entry, enter, with_progress
from .sim import REFUSED, Plan, warn_if_botless
from .standings import Standing
from .workers import on_every_core

FAULTS_SHOWN = 3  # for each bot; the table counts the rest
LEADS = {"win": 1, "loss": -1}


class Fixture(NamedTuple):
    """One match to play."""

    seed: int
    bots: tuple[int, ...]  # by seat, as places in the list of entrants


@dataclass
class Played:
    """How one match went."""

    fixture: Fixture
    lead: int = 0  # 1 if seat 0 won, and -1 if it lost
    quickness: int = 0  # greater for a quicker win, where the mode's record is the fastest
    score: int = 0
    ticks: int = 0
    refused: Sequence[Counter[str]] = ()  # by seat
    faults: dict[int, str] = field(default_factory=dict)  # why a seat forfeited
    replay: str = ""  # its code, if replays are wanted and it got under way


class Tournament:
    def __init__(
        self,
        plan: Plan,
        names: list[str],
        seeds: range,
        by: str | None = None,
        replays: bool = False,
    ) -> None:
        """With `replays`, each `Played` keeps its replay."""
        self.plan, self.seeds, self.replays = plan, seeds, replays
        table = plan.table(seeds[0])
        self.other_modes = [name for name in table.game.modes if name != plan.mode]
        self.seats = min(table.match.seats, 2)
        figures = [name for name, value in table.match.summary().items() if type(value) is int]
        if by and self.seats == 2:
            raise UserError("--by is for a mode with one seat; with two, bots rank by their wins")
        if by and by not in (*figures, "ticks"):
            raise UserError(f"--by takes one of {', '.join([*figures, 'ticks'])}, not {by!r}")
        self.by = by or ("score" if "score" in figures and not table.rules.reached else None)
        self.entries: list[Entry] = enter(names, plan)
        warn_if_botless(table, (each.bot for each in self.entries))

    def play(self) -> list[Played]:
        pairings = list(permutations(range(len(self.entries)), self.seats))
        fixtures = [Fixture(seed, bots) for seed in self.seeds for bots in pairings]
        if self.plan.record:
            self.plan.record.mkdir(parents=True, exist_ok=True)
        most = self.plan.workers_for(each.bot for each in self.entries)
        matches = on_every_core(self.play_one, fixtures, most)
        return list(
            self._reporting_forfeits(with_progress(matches, len(fixtures), "Playing", "Played"))
        )

    def play_one(self, fixture: Fixture) -> Played:
        seated = [self.entries[bot] for bot in fixture.bots]
        if faults := {seat: each.fault for seat, each in enumerate(seated) if each.fault}:
            return _forfeited(fixture, faults)
        first, *second = (each.bot for each in seated)
        plan = replace(self.plan, bot=first, opponent=second[0] if second else None)
        table = plan.table(fixture.seed)
        try:
            result = plan.run(table)
        except BotFault as fault:
            played = _forfeited(fixture, {min(fault.seat, 1): str(fault)})
        else:
            lead, reached = LEADS.get(result["outcome"], 0), table.rules.reached
            figure = reached(table.match) if reached else int(lead > 0)
            played = Played(fixture, lead, score=result[self.by] if self.by else figure)
            played.quickness = -table.match.tick if table.rules.fastest and lead > 0 else 0
            played.refused = [result.get(name, Counter()) for name in REFUSED]
        played.ticks = table.match.tick
        if played.ticks and (self.replays or plan.record):
            self._record(played, table)
        return played

    def standings(self, matches: list[Played]) -> list[Standing]:
        """The best first."""
        standings = [Standing(each.name) for each in self.entries]
        for played in matches:
            seated = [standings[bot] for bot in played.fixture.bots]
            for standing, refused in zip(seated, played.refused, strict=False):
                standing.refused += refused
            for seat in played.faults:
                seated[seat].forfeits += 1
            if self.seats == 1:
                seated[0].scores.append(played.score)
        for one, other, lead in self.meetings(matches):
            if lead is None:
                standings[one].lose_with(standings[other])
            else:
                standings[one].meet(standings[other], lead)
        if self.seats == 1 and self.other_modes and not any(each.wins for each in standings):
            modes = ", ".join(self.other_modes)
            print(f"All the bots tied on every seed. --mode also takes {modes}", file=sys.stderr)
        return sorted(standings, key=lambda each: (each.score, each.share), reverse=True)

    def meetings(self, matches: list[Played]) -> Iterator[tuple[int, int, int | None]]:
        """Two bots, and 1, 0 or -1 as the first won, drew or lost. None if both forfeited."""
        if self.seats == 2:
            for each in matches:
                one, other = each.fixture.bots
                yield one, other, None if len(each.faults) == 2 else each.lead
            return
        for start in range(0, len(matches), len(self.entries)):  # a seed's matches are together
            on_seed = matches[start : start + len(self.entries)]
            merits = [(not each.faults, each.score, each.lead, each.quickness) for each in on_seed]
            for (one, mine), (other, theirs) in combinations(enumerate(merits), 2):
                yield (
                    one,
                    other,
                    (mine > theirs) - (mine < theirs) if mine[0] or theirs[0] else None,
                )

    def file_name(self, fixture: Fixture) -> str:
        """The file name for a match's replay, such as 0-ann-bo.replay."""
        short = [re.sub(r"(?i)\.py\b", "", each.name) for each in self.entries]
        short = [re.sub(r"\W+", "_", name).strip("_")[-30:] for name in short]
        if len({name.casefold() for name in short}) < len(short):
            short = [f"{name}_{place}" for place, name in enumerate(short, 1)]
        return "-".join([str(fixture.seed), *(short[bot] for bot in fixture.bots)]) + ".replay"

    def _record(self, played: Played, table: Table) -> None:
        name = self.file_name(played.fixture)
        try:
            code = encode(Replay.of(table))
        except BadReplay as error:  # one bot's flood of commands must not end the rest
            print(f"{name} cannot be recorded: {error}", file=sys.stderr)
            return
        if self.plan.record:
            (self.plan.record / name).write_text(code + "\n", "ascii")
        played.replay = code if self.replays else ""

    def _reporting_forfeits(self, matches: Iterator[Played]) -> Iterator[Played]:
        """Pass the matches on, printing the reasons for forfeits as they happen."""
        shown = Counter[int]()
        for played in matches:
            for seat, why in played.faults.items():
                shown[bot := played.fixture.bots[seat]] += 1
                if shown[bot] <= FAULTS_SHOWN and not self.entries[bot].fault:
                    print(f"forfeit: {why}", file=sys.stderr)
            yield played


def _forfeited(fixture: Fixture, faults: dict[int, str]) -> Played:
    return Played(fixture, lead=-1 if 0 in faults else 1, faults=faults)
