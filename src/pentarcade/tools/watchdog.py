"""Interrupts an endless loop in a user's game, and says where it is."""

import ast
import ctypes
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread, get_ident
from traceback import walk_stack
from types import FrameType

from .catalog import UserError, is_own
from .imports import parse

LONGEST_CALL = 5.0  # seconds of work in one call from the engine, and twice that for an import
LONGEST_IDLE_CALL = 30.0  # by the clock, for a loop that sleeps


class _Stop(BaseException):
    """Interrupts the loop. `except Exception` does not catch it, in the game or in our checks."""


@contextmanager
def watchdog(folder: Path) -> Iterator[None]:
    """Raises `UserError` if one call of the code in `folder` goes on too long."""
    watched, done = get_ident(), Event()
    verdict: list[str] = []

    def watch() -> None:
        lasting: list[FrameType] = []  # the author's calls that have not returned, outermost first
        lines: dict[FrameType, set[int]] = {}
        work = clock = 0.0
        while not done.wait(0.1):
            frames = [frame for frame, _ in walk_stack(sys._current_frames()[watched])]
            own = [frame for frame in reversed(frames) if is_own(frame.f_code.co_filename, folder)]
            if not own:
                continue
            if own[0] not in lasting:
                lasting, lines, work, clock = own, {}, time.process_time(), time.monotonic()
            limit = LONGEST_CALL * (2 if own[0].f_code.co_name == "<module>" else 1)
            spent = max(
                (time.process_time() - work) / limit, (time.monotonic() - clock) / LONGEST_IDLE_CALL
            )
            if spent < 0.5:  # the loop may not have begun yet
                lasting = own
                continue
            lasting = [frame for frame in lasting if frame in own]
            for frame in lasting:
                lines.setdefault(frame, set()).add(frame.f_lineno or 0)
            if spent > 1:
                verdict.append(_describe(lasting[-1], lines[lasting[-1]]))
                # Unlike a signal, this reaches any thread, and works on Windows.
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(watched), ctypes.py_object(_Stop))

    Thread(target=watch, daemon=True).start()
    try:
        yield
    except _Stop:
        raise UserError(verdict[0]) from None
    finally:
        done.set()


def _describe(frame: FrameType, lines: set[int]) -> str:
    file, seen = Path(frame.f_code.co_filename), lines - {0} or {frame.f_code.co_firstlineno}
    around = [
        node
        for node in (ast.walk(parse(file)) if file.suffix == ".py" and file.exists() else ())
        if isinstance(node, ast.While | ast.For)
        and node.lineno <= min(seen) <= max(seen) <= (node.end_lineno or 0)
    ]
    loop = max(around, key=lambda node: (isinstance(node, ast.While), node.lineno), default=None)
    return (
        f"{file}, line {loop.lineno if loop else min(seen)}: this looks like an endless loop. "
        "The engine calls update and draw again and again, so each must return"
    )
