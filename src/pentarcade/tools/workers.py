"""Shares long work among the cores."""

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import TypeVar

from .catalog import UserError

T = TypeVar("T")
R = TypeVar("R")
WORTH_SHARING = 2.0  # seconds of work that repay starting more processes
# It reaches every process, and only the first should answer it.
IGNORE_CTRL_C = (signal.SIGINT, signal.SIG_IGN)


def on_every_core(work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[R]:
    """Results in the jobs' order. The first ones' time tells if the rest are worth sharing."""
    spent = 0.0
    for done, job in enumerate(jobs, 1):
        began = time.perf_counter()
        result = work(job)
        spent += time.perf_counter() - began
        yield result
        each, left = spent / done, len(jobs) - done
        if left >= 2 and each * left >= WORTH_SHARING and os.cpu_count() != 1:
            yield from _shared(work, jobs[done:], chunk=max(1, min(50, int(0.2 / each))))
            return


def _shared(work: Callable[[T], R], jobs: Sequence[T], chunk: int) -> Iterator[R]:
    # "spawn" on every system, so that all of them run the code that the tests do.
    pool = ProcessPoolExecutor(None, get_context("spawn"), signal.signal, IGNORE_CTRL_C)
    try:
        with _undisturbed():  # workers inherit that, which covers their start-up too
            for _ in range(os.cpu_count() or 1):
                pool.submit(int)  # one starts when there is work for it
        yield from pool.map(work, jobs, chunksize=chunk)
    except BrokenExecutor as error:
        raise UserError("a process died in the middle of a match") from error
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
