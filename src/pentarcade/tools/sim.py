"""Plays many matches between bots, on every core."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import rich.table

from ..engine.simulate.bots import Player, Skill
from ..engine.simulate.match import TICKS_PER_SECOND, Event, Refused
from ..engine.simulate.outside import BotFault
from ..engine.simulate.replay import BadReplay, Replay, encode
from ..engine.simulate.table import Table
from .botfiles import BotFile, Entrant, player
from .botprocess import PATIENCE, RemoteBot, process_of
from .catalog import UserError, describe, load
from .fingerprint import fingerprint
from .workers import MOST_WORKERS, on_every_core

Result = dict[str, Any]
REFUSED = ("refused", "opponent_refused")  # a result's fields, by seat
MOST_PROCESSES = 128  # for bots in all; each worker has one for every bot

_load = cache(load)


@dataclass(frozen=True)
class Plan:
    """A match's settings, apart from its seed. It names the game and bots, for workers to load."""

    game: str
    mode: str = "classic"
    setup: object = None
    bot: Entrant = Skill.AVERAGE
    opponent: Entrant | None = None
    record: Path | None = None  # the folder for replays
    patience: float = PATIENCE  # 0 keeps authors' bots in this process, with no time limit

    def table(self, seed: int) -> Table:
        """A new table, with no bots seated yet."""
        try:
            return Table(_load(self.game).game, self.mode, seed, self.setup)
        except ValueError as error:
            raise UserError(str(error)) from error

    def check(self, seed: int) -> Table:
        """Raise `UserError` for a mistake before any match is played. Returns a new table."""
        table = self.table(seed)
        if self.opponent and table.match.seats == 1:
            raise UserError("this mode has one seat, so there is no opponent to choose")
        for each in (self.bot, self.opponent):
            if isinstance(each, BotFile):
                self.load(each)
        return table

    def load(self, bot: BotFile) -> None:
        """Raises `UserError` if the file does not give a bot."""
        if self.patience:
            process_of(self.game, bot, self.patience)
        else:
            with redirect_stdout(sys.stderr):
                bot.load(_load(self.game))

    def run(self, table: Table) -> Result:
        """Play the table's match to its end. An author's bot may raise `BotFault`."""
        source, refusals = _load(self.game), Refusals()
        try:
            with redirect_stdout(sys.stderr):  # keeps a game's or a bot's prints out of the results
                remote = self._seat(table)
                while table.running:
                    if events := table.step():
                        refusals.count(events)
            result = result_at(table) | refusals
            for bot in remote:
                bot.leave()
        except (BotFault, UserError):
            raise
        except Exception as error:
            place = source.project or source.folder
            raise UserError(f"{describe(error, place)} (on seed {table.seed})") from error
        return result

    def play(self, seed: int) -> Result:
        table = self.table(seed)
        try:
            result = self.run(table)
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

    def workers_for(self, entrants: Iterable[Entrant | None]) -> int:
        """The most workers that may share these bots' matches."""
        files = sum(isinstance(each, BotFile) for each in entrants)
        if files and not self.patience:
            return 1  # a debugger needs the terminal
        return max(1, min(MOST_WORKERS, MOST_PROCESSES // max(1, files)))

    def _seat(self, table: Table) -> list[RemoteBot]:
        """Seat the bots, and return those that run in other processes."""
        source = _load(self.game)

        def local_player(entrant: Entrant) -> Player:
            is_remote = isinstance(entrant, BotFile) and self.patience
            return Skill.AVERAGE if is_remote else player(entrant, source)  # replaced below

        table.seat_bots(
            local_player(self.bot), local_player(self.opponent) if self.opponent else None
        )
        remote = []
        for seat in range(table.match.seats):
            entrant = self.opponent if seat else self.bot
            if isinstance(entrant, BotFile) and self.patience:
                try:
                    process = process_of(self.game, entrant, self.patience)
                except UserError as error:  # it loaded once, and now does not
                    raise BotFault(str(error), seat) from error
                table.bots[seat] = bot = RemoteBot(process, table, seat, self.patience)
                remote.append(bot)
        return remote


class Refusals(dict[str, Counter[str]]):
    """Counts each seat's refused commands by reason, as extra fields for a result."""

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
    facts = {"seed": table.seed, "ticks": table.tick, "digest": fingerprint(match)}
    return {**facts, "outcome": match.outcome or "unfinished", **match.summary()}


def play_all(plan: Plan, seeds: Sequence[int]) -> Iterator[Result]:
    """Results in the seeds' order."""
    return on_every_core(plan.play, seeds, plan.workers_for([plan.bot, plan.opponent]))


def refusal_lines(results: list[Result]) -> Iterator[str]:
    for field, whose in zip(REFUSED, ("bot", "opponent"), strict=True):
        refused = sum((result[field] for result in results if field in result), Counter[str]())
        if refused:
            yield f"The {whose}'s commands that were refused: {by_reason(refused)}"


def summary(results: list[Result], elapsed: float) -> rich.table.Table:
    """The table that `sim` prints."""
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
