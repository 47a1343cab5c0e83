"""Bots' matches in bulk, on every core."""

import os
import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

import rich.table

from ..engine.simulate.bots import Skill
from ..engine.simulate.match import TICKS_PER_SECOND
from ..engine.simulate.replay import BadReplay, Replay, encode
from ..engine.simulate.table import Table
from .catalog import UserError, describe, load
from .state import fingerprint

Result = dict[str, Any]
WORTH_SHARING = 2.0  # seconds of work that repay starting more processes
# It reaches every process, and only the first should answer it.
IGNORE_CTRL_C = (signal.SIGINT, signal.SIG_IGN)

_load = cache(load)


@dataclass(frozen=True)
class Plan:
    """All about a match but its seed. The game goes by name, so that workers can load it."""

    game: str
    mode: str = "classic"
    setup: object = None
    bot: Skill = Skill.AVERAGE
    opponent: Skill | None = None
    record: Path | None = None  # the folder for replays

    def table(self, seed: int) -> Table:
        table = Table(_load(self.game).game, self.mode, seed, self.setup)
        return table.seat_bots(self.bot, self.opponent)

    def play(self, seed: int) -> Result:
        table = self.table(seed)
        try:
            while table.running:
                table.step()
        except Exception as error:
            source = _load(self.game)
            place = source.project or source.folder
            raise UserError(f"{describe(error, place)} (on seed {seed})") from error
        if self.record:
            try:
                (self.record / f"{seed}.replay").write_text(
                    encode(Replay.of(table)) + "\n", "ascii"
                )
            except BadReplay as error:
                raise UserError(f"the match on seed {seed} cannot be recorded: {error}") from error
        return result_at(table)


def result_at(table: Table) -> Result:
    match = table.match
    facts = {"seed": table.seed, "ticks": match.tick, "digest": fingerprint(match)}
    return {**facts, "outcome": match.outcome or "unfinished", **match.summary()}


def play_all(plan: Plan, seeds: Sequence[int]) -> Iterator[Result]:
    """Results in the seeds' order. The first match's time tells if the rest are worth sharing."""
    began = time.perf_counter()
    first = plan.play(seeds[0])
    each = time.perf_counter() - began
    yield first
    rest = seeds[1:]
    if len(rest) < 2 or each * len(rest) < WORTH_SHARING or os.cpu_count() == 1:
        yield from map(plan.play, rest)
        return
    # "spawn" on every system, so that all of them run the code that the tests do.
    pool = ProcessPoolExecutor(None, get_context("spawn"), signal.signal, IGNORE_CTRL_C)
    try:
        with _undisturbed():  # workers inherit that, which covers their start-up too
            for _ in range(os.cpu_count() or 1):
                pool.submit(int)  # one starts when there is work for it
        yield from pool.map(plan.play, rest, chunksize=max(1, min(50, int(0.2 / each))))
    finally:
        with _undisturbed():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _undisturbed() -> Iterator[None]:
    handler = signal.signal(*IGNORE_CTRL_C)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def summary(results: list[Result], elapsed: float) -> rich.table.Table:
    extras = [key for key, value in list(results[0].items())[4:] if isinstance(value, int)]
    played = sum(result["ticks"] for result in results) / TICKS_PER_SECOND
    table = rich.table.Table(caption=f"{played / elapsed:.0f}x real time")
    table.add_column("outcome")
    for heading in ("matches", "share", "shortest", "median", "longest"):
        table.add_column(heading, justify="right")
    for key in extras:
        table.add_column(f"median {key}", justify="right")
    for outcome in ("win", "loss", "draw", "unfinished"):
        if group := [result for result in results if result["outcome"] == outcome]:
            lengths = [result["ticks"] / TICKS_PER_SECOND for result in group]
            table.add_row(
                outcome,
                str(len(group)),
                f"{len(group) / len(results):.0%}",
                *(f"{length:.1f} s" for length in (min(lengths), median(lengths), max(lengths))),
                *(f"{median(result.get(key, 0) for result in group):g}" for key in extras),
            )
    return table
