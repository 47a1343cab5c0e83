"""The code that runs in a bot's own process, which botprocess.py starts.

It keeps a copy of the match up to date, using the commands that it is sent on each tick. Each
request and each reply is a line of JSON.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path
from traceback import walk_stack
from typing import Any, BinaryIO

from ..engine.simulate.bots import Bot
from ..engine.simulate.codec import Packed
from ..engine.simulate.outside import BotFault, OutsideBot, is_authors_file
from ..engine.simulate.rng import Rng
from ..engine.simulate.table import Table
from .botfiles import BotFile, NoBot
from .catalog import Source, UserError, describe, load
from .fingerprint import fingerprint

LOOK_EVERY = 0.1  # seconds between reports of the line that a slow bot is on


class Seats:
    """The requests that a bot's process answers. One bot may have several seats of a match."""

    kind: type[Bot[Any]]

    def __init__(self, source: Source, bot: BotFile) -> None:
        self.source, self.bot = source, bot
        self.taken: dict[int, tuple[Table, OutsideBot]] = {}

    def load(self) -> str:
        self.kind = self.bot.load(self.source)
        return self.kind.__name__

    def sit(self, seat: int, mode: str, seed: int, setup: object) -> None:
        table, rng = Table(self.source.game, mode, seed, setup), Rng(seed, f"bot {seat}")
        self.taken[seat] = table, OutsideBot(self.kind, table.game, table.match, seed, seat, rng)

    def act(self, seat: int, tick: int, commands: list[Packed]) -> list[Packed]:
        table, bot = self._caught_up(seat, tick, commands)
        return [table.codec.pack(command, seat)[1:] for command in bot.act(table.match)]

    def leave(self, seat: int, tick: int, commands: list[Packed]) -> str:
        return fingerprint(self._caught_up(seat, tick, commands)[0].match)

    def _caught_up(self, seat: int, tick: int, commands: list[Packed]) -> tuple[Table, OutsideBot]:
        table, bot = self.taken[seat]
        if tick > table.match.tick:
            table.match.step([table.codec.unpack(each) for each in commands])
        return table, bot


class Server:
    def __init__(self, source: Source, bot: BotFile) -> None:
        self.seats = Seats(source, bot)
        self.request: bytes | None = None  # the one under way

    def serve(self, requests: BinaryIO, replies: BinaryIO) -> None:
        threading.Thread(target=self._report_slow_lines, args=(replies,), daemon=True).start()
        _send(replies, "ok", None)
        for self.request in requests:
            reply = self._answer(*json.loads(self.request))
            self.request = None
            _send(replies, *reply)

    def _answer(self, name: str, *arguments: object) -> tuple[str, object]:
        source = self.seats.source
        try:
            return "ok", getattr(self.seats, name)(*arguments)
        except NoBot as error:
            return "no bot", str(error)
        except (BotFault, UserError) as error:
            return "fault", str(error)
        except BaseException as error:  # such as the game's `look`, or a `KeyboardInterrupt`
            return "broke", describe(error, source.project or source.folder)

    def _report_slow_lines(self, replies: BinaryIO) -> None:
        """Keep reporting a slow bot's line, so that the error can name it if the bot is killed."""
        file, main = str(self.seats.bot.file), threading.main_thread().ident or 0
        while True:
            before = self.request
            time.sleep(LOOK_EVERY)
            if before and before is self.request:
                stack = walk_stack(sys._current_frames()[main])
                lines = ((frame.f_code.co_filename, line) for frame, line in stack)
                places = (
                    f"{name}, line {line}" for name, line in lines if is_authors_file(name, file)
                )
                _send(replies, "at", next(places, file))


def _send(replies: BinaryIO, kind: str, value: object) -> None:
    try:
        replies.write(json.dumps([kind, value]).encode() + b"\n")
        replies.flush()
    except OSError:  # the parent process has ended
        os._exit(1)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep stdin and stdout for our messages. The bot gets no input, and prints to stderr."""
    pipes, nothing = (os.dup(0), os.dup(1)), os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=lambda: [os.dup2(nothing, each) for each in pipes])
    return os.fdopen(pipes[0], "rb"), os.fdopen(pipes[1], "wb")


def main(game: str, file: str, name: str) -> None:
    pipes = _take_pipes()
    Server(load(game), BotFile(Path(file), name)).serve(*pipes)
