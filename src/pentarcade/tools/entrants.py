"""Who is in a tournament: the bots that the command line names, and those in its folders."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from ..engine.simulate.bots import Skill
from .botfiles import BotFile, Entrant, NoBot, entrant, may_hold_a_bot, python_in
from .catalog import UserError
from .sim import Plan

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    name: str
    bot: Entrant
    found: bool = False  # in a folder, where a file may turn out to be a helper
    fault: str = ""  # why it cannot be loaded, which forfeits all of its matches


def enter(names: list[str], plan: Plan) -> list[Entry]:
    """The tournament's entries. Each file is loaded once, to see if it holds a bot."""
    listed = _listed(names)
    for place, each in enumerate(listed):
        if each.bot in (earlier.bot for earlier in listed[:place]):
            raise UserError(f"{each.name} is entered twice")
    pool = ThreadPoolExecutor(os.cpu_count())  # each thread only waits for a bot's process
    try:
        loading = (pool.map if plan.patience else map)(lambda each: _loaded(each, plan), listed)
        loaded = list(with_progress(loading, len(listed), "Loading"))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    if helpers := [each.name for each, kept in zip(listed, loaded, strict=True) if not kept]:
        print(f"Left out, since they hold no bot: {', '.join(helpers)}", file=sys.stderr)
    entries = [each for each in loaded if each]
    for each in entries:
        if each.fault:
            print(f"forfeits every match: {each.fault}", file=sys.stderr)
    if len(entries) < 2:
        raise UserError("a tournament needs two bots or more")
    if all(each.fault for each in entries):
        raise UserError("none of the bots can be loaded")
    return entries


def _listed(names: list[str]) -> list[Entry]:
    folders = [name for name in names if name not in tuple(Skill) and Path(name).is_dir()]
    entries = []
    for name in names:
        if name not in folders:
            entries.append(Entry(name, entrant(name)))
            continue
        if not (files := python_in(Path(name))):
            raise UserError(f"{name} has no .py files")
        for file in files:
            shown = file.relative_to(name) if len(folders) == 1 else file
            entries.append(Entry(shown.as_posix(), BotFile(file.resolve(), ""), found=True))
    return entries


def _loaded(entry: Entry, plan: Plan) -> Entry | None:
    """The entry with any loading error filled in, or None if its file holds no bot."""
    if isinstance(entry.bot, BotFile):
        try:
            if entry.found and not may_hold_a_bot(entry.bot.file):
                return None
            plan.load(entry.bot)
        except (UserError, OSError) as error:
            helper = entry.found and isinstance(error, NoBot)
            return None if helper else replace(entry, fault=str(error))
    return entry


def with_progress(items: Iterator[T], count: int, doing: str, done: str = "") -> Iterator[T]:
    """Shows a bar in a terminal. Elsewhere, given `done`, it prints a line at each quarter."""
    terminal = Console(stderr=True)
    if terminal.is_terminal:
        yield from track(items, doing, count, console=terminal, transient=True)
        return
    for number, item in enumerate(items, 1):
        yield item
        if done and 4 * number // count > 4 * (number - 1) // count:
            print(f"{done} {number} of {count}", file=sys.stderr)
