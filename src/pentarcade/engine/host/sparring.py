"""The page of `pentarcade play --bot` and `--opponent`. No other is sent this file."""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from time import monotonic
from types import CodeType, ModuleType
from typing import Any
from zipfile import ZipFile

from ..present.game import Game
from ..present.outbox import Outbox
from ..simulate.bots import Player, Skill
from ..simulate.outside import BotFault, Hung, import_file, in_words, place_of
from ..simulate.table import Table
from . import runtime
from .saves import Save
from .session import Session

HOME = Path("/home/pyodide")  # where the bots' folders are unpacked
PATIENCE = 5  # seconds
NOT_HERE = "A page has only the bot's Python. Watch it with `sim --record DIR` and `watch`"


class Sparring(Session):
    """Its matches seat the chosen bots, and earn nothing."""

    bot: Player | None = None
    opponent: Player | None = None
    deadline = float("inf")
    cast = ""  # who plays, in words, since the games' own labels know nothing of it

    def __init__(self, game: Game, query: Mapping[str, str], outbox: Outbox) -> None:
        super().__init__(game, query, outbox)
        self.keeper.stores = False
        self.newcomer.wait_at = None
        self._before: str | None = None  # the save as the match began
        outbox.append(("notice", self.cast))

    def play(self, setup: object, seed: int) -> None:
        self._take_back()
        self._before = self.keeper.save.dump()
        table = Table(self.game, self.screen.mode, seed, setup)
        bot = self.bot or (Skill.AVERAGE if self.autoplay else None)
        with _thinking():
            table.seat_bots(bot, self.opponent if table.match.seats > 1 else None)
        self.keeper.begin(table)
        self.setup = setup
        self.sit(table)

    def finish(self, table: Table) -> None:
        super().finish(table)
        self._take_back()

    def leave(self) -> None:
        super().leave()
        self._take_back()

    def _take_back(self) -> None:
        """A screen may have given out medals, which Export would otherwise carry away."""
        if self._before:
            self.keeper.take(Save.read(self.game, self._before))
        self._before = None

    def tick(self) -> None:
        with _thinking():
            super().tick()


@contextmanager
def _thinking() -> Iterator[None]:
    Sparring.deadline = monotonic() + PATIENCE
    try:
        yield
    except BotFault as fault:
        raise _plainly(str(fault)) from None


def _plainly(words: str) -> RuntimeError:
    sys.tracebacklimit = 0  # the page shows it, and the engine's frames would bury it
    return RuntimeError(re.sub(rf"{HOME}/bots/\d/", "", words))


def boot(start: str) -> runtime.Runtime:
    """The host's way in. site/sparring.py packs what it reads."""
    archive = ZipFile(Path(__file__).parents[3])
    archive.extractall(HOME, [name for name in archive.namelist() if name.startswith("bots/")])
    plan = json.loads((HOME / "bots/plan.json").read_bytes())
    # Bots know a bundled game by its full name, and here it is `game`.
    if (package := plan["package"]) != "game":
        _alias("pentarcade.games", ModuleType("pentarcade.games"))
        _alias(package, import_module("game"))
        _alias(f"{package}.agent", import_module("game.agent"))
    Sparring.bot, Sparring.opponent = (_player(each) for each in plan["players"])
    Sparring.cast = plan["cast"]
    _watch_loops()
    return runtime.boot(start, Sparring)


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
        raise _plainly(f"{line}: {in_words(error)}. {NOT_HERE}") from None
    kind: Player = getattr(module, name)
    return kind


def _watch_loops() -> None:
    """A page has no signals or threads, so a bot's loops look at the clock themselves."""
    monitoring: Any = vars(sys)["monitoring"]

    def jumped(code: CodeType, *_: int) -> object:
        if not code.co_filename.startswith(f"{HOME}/bots/"):
            return monitoring.DISABLE
        if monotonic() > Sparring.deadline:
            raise Hung(f"it has not answered in {PATIENCE} s")
        return None

    monitoring.use_tool_id(monitoring.DEBUGGER_ID, "pentarcade")
    monitoring.register_callback(monitoring.DEBUGGER_ID, monitoring.events.JUMP, jumped)
    monitoring.set_events(monitoring.DEBUGGER_ID, monitoring.events.JUMP)
