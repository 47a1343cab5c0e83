"""Shares long work among the cores."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

from .botprocess import end_all, kill_all
from .catalog import UserError

T = TypeVar("T")
R = TypeVar("R")
WORTH_SHARING = 2.0  # seconds of work that make it worth starting more processes
MOST_WORKERS = 61  # Windows allows no more
# Ctrl+C reaches every process, and only the main one should handle it.
IGNORE_CTRL_C = (signal.SIGINT, signal.SIG_IGN)
_cancelled = threading.Event()  # in a worker


def on_every_core(
    work: Callable[[T], R], jobs: Sequence[T], most: int = MOST_WORKERS
) -> Iterator[R]:
    """Results in the jobs' order. It starts more processes only if the first jobs are slow."""
    workers = min(len(_cores()) or os.cpu_count() or 1, most)
    spent = 0.0
    for done, job in enumerate(jobs, 1):
        began = time.perf_counter()
        result = work(job)
        spent += time.perf_counter() - began
        yield result
        each, left = spent / done, len(jobs) - done
        if left >= 2 and each * left >= WORTH_SHARING and workers > 1:
            end_all()  # each worker starts its own
            yield from _shared(
                work, jobs[done:], workers, max(1, min(50, int(0.2 / each), left // workers // 2))
            )
            return


def _shared(work: Callable[[T], R], jobs: Sequence[T], workers: int, chunk: int) -> Iterator[R]:
    # "spawn" on every system, so that all of them run the code that the tests do.
    context, cores = get_context("spawn"), _cores()
    own = context.SimpleQueue()  # a core for each worker, if they take them all
    for core in cores if len(cores) == workers else [None] * workers:
        own.put(core)
    cancel_pipe, our_end = context.Pipe(duplex=False)  # closing it cancels the work
    pool = ProcessPoolExecutor(workers, context, _start_worker, (own, cancel_pipe))
    try:
        with _ignoring_ctrl_c():  # workers inherit this, so it covers their start-up too
            for _ in range(workers):
                pool.submit(int)  # one starts when there is work for it
        yield from pool.map(partial(_unless_cancelled, work), jobs, chunksize=chunk)
    except BrokenExecutor as error:
        raise UserError("a process died in the middle of a match") from error
    except BaseException:  # such as Ctrl+C, which should not wait for a slow bot's match
        our_end.close()
        raise
    finally:
        with _ignoring_ctrl_c():
            pool.shutdown(cancel_futures=True)


def _cores() -> set[int]:
    """The cores that this process may use. It is empty except on Linux."""
    return os.sched_getaffinity(0) if sys.platform == "linux" else set()


def _start_worker(cores: "SimpleQueue[int | None]", cancel_pipe: Connection) -> None:
    """Pin a worker to one core. It takes turns with its bots' processes, which is faster there."""
    signal.signal(*IGNORE_CTRL_C)
    if (core := cores.get()) is not None and sys.platform == "linux":
        os.sched_setaffinity(0, {core})

    def listen() -> None:
        with suppress(EOFError, OSError):
            cancel_pipe.recv_bytes()
        _cancelled.set()
        while True:  # a match may be about to start its bots
            kill_all()
            time.sleep(0.1)

    threading.Thread(target=listen, daemon=True).start()


def _unless_cancelled(work: Callable[[T], R], job: T) -> R:
    if _cancelled.is_set():
        raise CancelledError
    return work(job)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    handler = signal.signal(*IGNORE_CTRL_C)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
