"""Runs users' bots in the page, for `pentarcade play --bot` and `--opponent`."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from time import monotonic
from types import CodeType, ModuleType
from typing import Any
from zipfile import ZipFile

from ..simulate.bots import Player, Skill
from ..simulate.match import Command, Event
from ..simulate.outside import BotFault, Hung, describe_error, import_file, place_of
from ..simulate.table import Table
from . import runtime
from .clock import RealTime
from .live import Live
from .page import Page

HOME = Path("/home/pyodide")  # where the bots' folders are unpacked
THINKING_TIME = 5  # seconds
NOT_HERE = "A page has only the bot's Python files. Use `sim --record DIR`, then `watch`"


class TimedBots(RealTime):
    """Real time, in which the bots have `THINKING_TIME` for each tick."""

    deadline = float("inf")

    def tick(self, table: Table, commands: list[Command]) -> list[Event]:
        with _time_limit():
            return super().tick(table, commands)


def sparring(page: Page, bot: Player | None, opponent: Player | None, who_plays: str) -> Live:
    """Play with the chosen bots. `who_plays` is a notice, since the menus do not name them."""

    def seat_bots(table: Table) -> None:
        player = bot or (Skill.AVERAGE if page.autoplay else None)
        with _time_limit():
            table.seat_bots(player, opponent if table.match.seats > 1 else None)

    page.coach.wait_at = None
    page.notify(who_plays)
    return Live(page, seat_bots, TimedBots(page.coach))


@contextmanager
def _time_limit() -> Iterator[None]:
    TimedBots.deadline = monotonic() + THINKING_TIME
    try:
        yield
    except BotFault as fault:
        raise _short_error(str(fault)) from None


def _short_error(words: str) -> RuntimeError:
    sys.tracebacklimit = 0  # so that the page shows the message without the engine's traceback
    return RuntimeError(re.sub(rf"{HOME}/bots/\d/", "", words))


def boot(start: str) -> runtime.Runtime:
    """The first function that the browser calls. site/sparring.py packs the files that it reads."""
    archive = ZipFile(Path(__file__).parents[3])
    archive.extractall(HOME, [name for name in archive.namelist() if name.startswith("bots/")])
    plan = json.loads((HOME / "bots/plan.json").read_bytes())
    # Bots know a bundled game by its full name, and here it is `game`.
    if (package := plan["package"]) != "game":
        _alias("pentarcade.games", ModuleType("pentarcade.games"))
        _alias(package, import_module("game"))
        _alias(f"{package}.agent", import_module("game.agent"))
    bot, opponent = (_player(each) for each in plan["players"])
    _watch_loops()
    return runtime.boot(start, lambda page: sparring(page, bot, opponent, plan["who_plays"]))


def _alias(name: str, module: ModuleType) -> None:
    parent, _, last = name.rpartition(".")
    sys.modules[name] = vars(sys.modules[parent])[last] = module


def _player(entry: str | list[str] | None) -> Player | None:
    if not isinstance(entry, list):
        return Skill(entry) if entry else None
    place, name = entry
    try:
        module = import_file(HOME / place) if place.endswith(".py") else import_module(place)
    except Exception as error:
        line = place_of(error, str(HOME / place)) or place
        raise _short_error(f"{line}: {describe_error(error)}. {NOT_HERE}") from None
    kind: Player = getattr(module, name)
    return kind


def _watch_loops() -> None:
    """Check the time limit in each of a bot's loops, since a page has no signals or threads."""
    monitoring: Any = vars(sys)["monitoring"]

    def jumped(code: CodeType, *_: int) -> object:
        if not code.co_filename.startswith(f"{HOME}/bots/"):
            return monitoring.DISABLE
        if monotonic() > TimedBots.deadline:
            raise Hung(f"it has not answered in {THINKING_TIME} s")
        return None

    monitoring.use_tool_id(monitoring.DEBUGGER_ID, "pentarcade")
    monitoring.register_callback(monitoring.DEBUGGER_ID, monitoring.events.JUMP, jumped)
    monitoring.set_events(monitoring.DEBUGGER_ID, monitoring.events.JUMP)
