"""Bots' matches in bulk, on every core."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import rich.table

from ..engine.simulate.bots import Skill
from ..engine.simulate.match import TICKS_PER_SECOND, Event, Refused
from ..engine.simulate.outside import BotFault
from ..engine.simulate.replay import BadReplay, Replay, encode
from ..engine.simulate.table import Table
from .botfiles import BotFile, Entrant, player
from .catalog import UserError, describe, load
from .patience import PATIENCE, patience
from .state import fingerprint
from .workers import on_every_core

Result = dict[str, Any]
REFUSED = ("refused", "opponent_refused")  # a result's fields, by seat

_load = cache(load)


@dataclass(frozen=True)
class Plan:
    """All about a match but its seed. The game and bots go by name, for workers to load."""

    game: str
    mode: str = "classic"
    setup: object = None
    bot: Entrant = Skill.AVERAGE
    opponent: Entrant | None = None
    record: Path | None = None  # the folder for replays
    patience: float = PATIENCE

    def check(self, seed: int) -> Table:
        """Refuse a mistake before any match is played. Returns a table with no one at it."""
        source = _load(self.game)
        try:
            table = Table(source.game, self.mode, seed, self.setup)
        except ValueError as error:
            raise UserError(str(error)) from error
        if self.opponent and table.match.seats == 1:
            raise UserError("this mode has one seat, so there is no opponent to choose")
        with self._guarded():
            for each in filter(None, (self.bot, self.opponent)):
                player(each, source)
        return table

    def run(self, seed: int) -> tuple[Table, Result]:
        """The table at the match's end, and the result. An outside bot may raise `BotFault`."""
        source = _load(self.game)
        table, refusals = Table(source.game, self.mode, seed, self.setup), Refusals()
        with self._guarded():
            rival = player(self.opponent, source) if self.opponent else None
            try:
                table.seat_bots(player(self.bot, source), rival)
                while table.running:
                    if events := table.step():
                        refusals.count(events)
            except BotFault:
                raise
            except Exception as error:
                place = source.project or source.folder
                raise UserError(f"{describe(error, place)} (on seed {seed})") from error
        return table, result_at(table) | refusals

    def play(self, seed: int) -> Result:
        try:
            table, result = self.run(seed)
        except BotFault as fault:
            raise UserError(str(fault)) from fault
        if self.record:
            try:
                (self.record / f"{seed}.replay").write_text(
                    encode(Replay.of(table)) + "\n", "ascii"
                )
            except BadReplay as error:
                raise UserError(f"the match on seed {seed} cannot be recorded: {error}") from error
        return result

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        if not any(isinstance(each, BotFile) for each in (self.bot, self.opponent)):
            yield
            return
        with patience(self.patience), redirect_stdout(sys.stderr):  # its prints are no results
            yield


class Refusals(dict[str, Counter[str]]):
    """The fields that a result gains where a seat's commands were refused."""

    def count(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Refused):
                self.setdefault(REFUSED[event.seat != 0], Counter())[str(event.reason)] += 1


def warn_if_botless(table: Table, entrants: Iterable[Entrant]) -> None:
    if not table.rules.bot and any(isinstance(each, Skill) for each in entrants):
        print(f"{table.mode} has no bot, so its commands are sent at random", file=sys.stderr)


def by_reason(refused: Counter[str]) -> str:
    return ", ".join(f"{reason} {count}" for reason, count in refused.most_common())


def read_setup(text: str | None) -> object:
    try:
        return json.loads(text or "null")
    except (json.JSONDecodeError, RecursionError) as error:
        raise UserError(f"--setup is not JSON: {error}") from error


def result_at(table: Table) -> Result:
    match = table.match
    facts = {"seed": table.seed, "ticks": match.tick, "digest": fingerprint(match)}
    return {**facts, "outcome": match.outcome or "unfinished", **match.summary()}


def play_all(plan: Plan, seeds: Sequence[int]) -> Iterator[Result]:
    """Results in the seeds' order."""
    return on_every_core(plan.play, seeds)


def refusal_lines(results: list[Result]) -> Iterator[str]:
    for field, whose in zip(REFUSED, ("bot", "opponent"), strict=True):
        refused = sum((result[field] for result in results if field in result), Counter[str]())
        if refused:
            yield f"The {whose}'s commands that were refused: {by_reason(refused)}"


def summary(results: list[Result], elapsed: float) -> rich.table.Table:
    extras = [key for key, value in list(results[0].items())[4:] if isinstance(value, int)]
    played = sum(result["ticks"] for result in results) / TICKS_PER_SECOND
    groups = {
        outcome: group
        for outcome in ("win", "loss", "draw", "unfinished")
        if (group := [result for result in results if result["outcome"] == outcome])
    }
    # A column for each outcome, since a game may report more figures than fit across a terminal.
    table = rich.table.Table("outcome", caption=f"{played / elapsed:.0f}x real time")
    for outcome in groups:
        table.add_column(outcome, justify="right")
    table.add_row("matches", *(str(len(group)) for group in groups.values()))
    table.add_row("share", *(f"{len(group) / len(results):.0%}" for group in groups.values()))
    lengths = [[result["ticks"] / TICKS_PER_SECOND for result in it] for it in groups.values()]
    table.add_row("shortest", *(f"{min(each):.1f} s" for each in lengths))
    table.add_row("median", *(f"{median(each):.1f} s" for each in lengths))
    table.add_row("longest", *(f"{max(each):.1f} s" for each in lengths))
    for key in extras:
        medians = (median(result.get(key, 0) for result in group) for group in groups.values())
        table.add_row(f"median {key}", *(f"{each:g}" for each in medians))
    return table
