"""Runs each user's bot in its own process, which is killed if the bot takes too long.

botserver.py runs in that process. Its replies are checked, and never trusted.
"""

import atexit
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..engine.simulate.bots import Bot
from ..engine.simulate.match import Command, Match
from ..engine.simulate.outside import MOST_COMMANDS, BotFault
from ..engine.simulate.plain import to_plain
from ..engine.simulate.table import Table
from .botfiles import BotFile, NoBot
from .catalog import UserError
from .fingerprint import fingerprint

PATIENCE = 5.0  # seconds for one tick, unless `--patience` gives another
TO_LOAD = 12  # a bot's import or `__init__` gets this many times as long, to load a model
TO_EXIT = 2.0  # seconds to close its files at the end
CHECK_EVERY = 0.1  # seconds between checks of the time limit
LONGEST_REPLY = 1_000_000  # bytes
MOST_REMEMBERED = 100  # answers
_START = (
    "import json, sys; sys.path[:] = json.loads(sys.argv.pop()); "
    f"from {__package__}.botserver import main; main(*sys.argv[1:])"
)
_running: dict[tuple[str, BotFile], "BotProcess"] = {}


class ReportedFault(Exception):
    """An error that the bot's process reported."""


class ProcessFault(Exception):
    """The bot's process hung, died or sent an invalid reply."""


@dataclass(slots=True)
class _Wait:
    seconds_left: float


class BotProcess:
    """One bot's process. It is reused, since starting Python takes longer than most matches."""

    def __init__(self, game: str, bot: BotFile) -> None:
        self.bot = bot
        self.name = bot.name  # the name of its class
        self._place = str(bot.file)  # the last line that it reported being on
        self._wait: _Wait | None = None  # while an answer is awaited
        self._killed = threading.Event()
        arguments = (game, str(bot.file), bot.name, json.dumps(sys.path))
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-c", _START, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # In its own process group, Ctrl+C does not reach it, and its children can be killed
            # with it.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert process.stdin and process.stdout
        self._requests, self._replies = process.stdin, process.stdout
        threading.Thread(target=self._enforce_time_limit, daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._killed.is_set()

    def load(self, patience: float) -> None:
        try:
            self.ask(float("inf"))  # starting Python and the game is not timed
            self.name = str(self.ask(patience * TO_LOAD, "load"))
        except (ReportedFault, ProcessFault) as fault:
            raise UserError(str(fault)) from None

    def ask(self, limit: float, *request: object) -> Any:
        self._place, self._wait = str(self.bot.file), _Wait(limit)
        try:
            if request:
                self._requests.write(json.dumps(request).encode() + b"\n")
                self._requests.flush()
            kind = "at"
            while kind == "at":
                kind, value = json.loads(self._replies.readline(LONGEST_REPLY).decode())
                if kind == "at":
                    self._place = value
        except (OSError, ValueError, TypeError, RecursionError):
            late = not self.alive
            code = self.end()
            why = f"it has not answered in {limit:g} s" if late else _describe_exit(code)
            raise ProcessFault(f"{self._place}: {why}") from None
        finally:
            self._wait = None
        if kind == "ok":
            return value
        if kind == "broke":
            raise self.end_with_fault(value)
        raise NoBot(value) if kind == "no bot" else ReportedFault(value)

    def end_with_fault(self, why: str) -> ProcessFault:
        """End the process, and return the error to raise."""
        self.end()
        return ProcessFault(f"{self.bot.file}: {why}")

    def ask_to_exit(self) -> None:
        self._wait = _Wait(TO_EXIT)
        with suppress(OSError):
            self._requests.close()

    def wait_for_exit(self) -> None:
        while self.alive and self._replies.readline(LONGEST_REPLY):
            pass
        self.end()

    def end(self) -> int:
        """Kill it and all that it started. Returns its exit code."""
        self.kill()
        for pipe in (self._requests, self._replies):
            with suppress(OSError):
                pipe.close()
        return self._process.wait()

    def kill(self) -> None:
        if self.alive:
            self._killed.set()
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)

    def _enforce_time_limit(self) -> None:
        """Count waits instead of reading the clock, which runs on while the computer sleeps."""
        while not self._killed.wait(CHECK_EVERY):
            if wait := self._wait:
                if wait.seconds_left <= 0:
                    self.kill()
                wait.seconds_left -= CHECK_EVERY


def _describe_exit(code: int) -> str:
    if code >= 0:
        return f"it ended its process, with exit code {code}"
    return f"its process died ({signal.strsignal(-code)})"


def process_of(game: str, bot: BotFile, patience: float) -> BotProcess:
    """This bot's process, started if need be. Raises `UserError` if the bot cannot be loaded."""
    process = _running.get((game, bot))
    if not (process and process.alive):
        process = _running[game, bot] = BotProcess(game, bot)
        try:
            process.load(patience)
        except BaseException:
            process.end()
            raise
    return process


def kill_all() -> None:
    """Kill every bot's process, from any thread. A match under way ends in a fault."""
    for process in list(_running.values()):
        process.kill()


@atexit.register
def end_all() -> None:
    processes = list(_running.values())
    _running.clear()
    for process in processes:
        process.ask_to_exit()
    for process in processes:
        process.wait_for_exit()


class RemoteBot(Bot[Match]):
    """Plays a seat in this process by asking a bot in another process."""

    def __init__(self, process: BotProcess, table: Table, seat: int, patience: float) -> None:
        self.process, self.table, self.seat, self.patience = process, table, seat, patience
        self._checked: dict[str, list[Command]] = {}  # by answer, since most ticks repeat one
        self._ask(patience * TO_LOAD, "sit", table.mode, table.seed, to_plain(table.setup))

    def act(self, match: Match) -> list[Command]:
        answer = self._ask(self.patience, "act", match.tick, self.table.log.get(match.tick, ()))
        if (key := repr(answer)) not in self._checked:
            codec = self.table.codec
            try:
                checked = [codec.checked(each, self.seat) for each in answer[:MOST_COMMANDS]]
            except (ValueError, TypeError, LookupError) as error:
                raise self._fault(self.process.end_with_fault(str(error))) from None
            if len(self._checked) == MOST_REMEMBERED:
                self._checked.clear()
            self._checked[key] = [codec.unpack(each) for each in checked]
        return self._checked[key]

    def leave(self) -> None:
        """At the end of the match, check that the bot's copy of it ended the same way."""
        match = self.table.match
        theirs = self._ask(self.patience, "leave", match.tick, self.table.log.get(match.tick, ()))
        if theirs != fingerprint(match):
            why = (
                "its copy of the match ended differently. Either the bot changed the match, "
                "or the rules differ from run to run, which `pentarcade check` finds"
            )
            raise self._fault(self.process.end_with_fault(why))

    def _ask(self, limit: float, name: str, *arguments: object) -> Any:
        try:
            return self.process.ask(limit, name, self.seat, *arguments)
        except (ReportedFault, ProcessFault, NoBot) as fault:
            raise self._fault(fault) from None

    def _fault(self, cause: Exception) -> BotFault:
        when = f" ({self.process.name}, on seed {self.table.seed} at tick {self.table.match.tick})"
        return BotFault(f"{cause}{when if isinstance(cause, ProcessFault) else ''}", self.seat)
