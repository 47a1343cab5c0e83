"""Breaks into a bot that hangs, at no cost to one that does not."""

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from ..engine.simulate.outside import Hung, Outsider, import_file

PATIENCE = 5.0  # seconds for one tick
TO_LOAD = 12  # times as long for a bot's import or `__init__`, which may load a model
BEAT = 0.05  # seconds between looks
TO_LET_GO = 10  # beats until a bot that caught `Hung` is thrown another
HAS_TIMER = hasattr(signal, "setitimer")
_CALLS = {
    Outsider.act.__code__: 1,
    Outsider.__init__.__code__: TO_LOAD,
    import_file.__wrapped__.__code__: TO_LOAD,
}


@contextmanager
def patience(seconds: float) -> Iterator[None]:
    """Throws `Hung` into any one call of a bot that lasts this long. 0 waits for ever."""
    if not seconds or threading.current_thread() is not threading.main_thread():
        yield
        return
    call: FrameType | None = None
    beats = 0  # rather than the clock, which runs on through Ctrl+Z or a closed lid

    def look(_: int, frame: FrameType | None) -> None:
        nonlocal call, beats
        while frame and frame.f_code not in _CALLS:
            frame = frame.f_back
        call, beats = frame, beats + 1 if frame is call else 0
        if frame and beats * BEAT > (limit := seconds * _CALLS[frame.f_code]):
            beats -= TO_LET_GO
            raise Hung(f"it has not answered in {limit:g} s")

    with _beating(look):
        yield


@contextmanager
def _beating(handler: "signal._HANDLER") -> Iterator[None]:
    # A real signal also ends a sleep or a read. Windows has no timer, so a thread mimics one.
    number = signal.SIGALRM if HAS_TIMER else signal.SIGABRT
    before, done = signal.signal(number, handler), threading.Event()

    def beat() -> None:
        while not done.wait(BEAT):
            _thread.interrupt_main(number)

    thread = threading.Thread(target=beat, daemon=True)
    if HAS_TIMER:
        signal.setitimer(signal.ITIMER_REAL, BEAT, BEAT)
    else:
        thread.start()
    try:
        yield
    finally:
        if HAS_TIMER:
            signal.setitimer(signal.ITIMER_REAL, 0)
        else:
            done.set()
            thread.join()
        signal.signal(number, before)
