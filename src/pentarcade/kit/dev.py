"""Runs in the page under `pentarcade dev`, called by builder/templates/arcade/dev.html."""

import signal
import sys
from functools import cache
from traceback import walk_stack
from types import FrameType

HOME = "/home/pyodide/"
NO_BREAKPOINT = (
    "breakpoint() cannot stop a page. Use print(), which reaches the terminal of `pentarcade dev`; "
    "or, in rules and bots, run `pentarcade sim`, where breakpoint() works"
)


class EndlessLoop(BaseException):
    """Stops an endless loop. `except Exception` in a game does not catch it."""


def install() -> None:
    signal.signal(signal.SIGINT, _stop)
    sys.breakpointhook = lambda *_, **__: _say_once(f"{_place(sys._getframe(1))}{NO_BREAKPOINT}")


def _stop(_: int, frame: FrameType | None) -> None:
    raise EndlessLoop(f"{_place(frame)}this looks like an endless loop")


def _place(frame: FrameType | None) -> str:
    places = ((each.f_code.co_filename, line) for each, line in walk_stack(frame))
    return next((f"{file}, line {line}: " for file, line in places if file.startswith(HOME)), "")


@cache
def _say_once(message: str) -> None:
    print(message, file=sys.stderr)
