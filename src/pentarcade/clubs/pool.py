"""Hands replays to worker processes. Each member gets one at a time, so nobody blocks the rest."""

import asyncio
import os
import signal
from collections import Counter

from ..engine.simulate.replay.ranked import Entry
from .child import Child, Died
from .refusals import Refusal, Why
from .settings import Settings

MOST_WORKERS = 8
CLOCK_FACTOR = 5  # how many times its CPU limit a replay may take by the clock


class Pool:
    def __init__(self, settings: Settings) -> None:
        self.limits = settings.limits
        size = min(MOST_WORKERS, max(2, os.cpu_count() or 1))
        self.workers = [Child("pentarcade.clubs.worker", settings) for _ in range(size)]
        # The last used goes first, so a quiet server starts only one.
        self.idle: asyncio.LifoQueue[Child] = asyncio.LifoQueue()
        for worker in self.workers:
            self.idle.put_nowait(worker)
        self.waiting: Counter[int] = Counter()  # by member, as are the turns
        self.turns: dict[int, asyncio.Lock] = {}

    async def check(self, member: int, code: str) -> tuple[Entry, str]:
        """The replay's verified result, and the code to store."""
        if self.waiting[member] >= self.limits.waiting_per_member:
            raise Refusal(Why.TOO_MANY_REQUESTS)
        if self.waiting.total() >= self.limits.waiting_replays:
            raise Refusal(Why.BUSY)
        self.waiting[member] += 1
        try:
            async with self.turns.setdefault(member, asyncio.Lock()):
                return await self._check(code)
        finally:
            self.waiting[member] -= 1
            if not self.waiting[member]:
                del self.waiting[member], self.turns[member]

    async def stop(self) -> None:
        await asyncio.gather(*(worker.stop(patience=0.5) for worker in self.workers))

    async def _check(self, code: str) -> tuple[Entry, str]:
        worker = await self.idle.get()
        try:
            async with asyncio.timeout(self.limits.replay_seconds * CLOCK_FACTOR):
                found, details = await worker.ask(code)
        except TimeoutError:
            await worker.stop(patience=0)
            raise Refusal(Why.TOO_COSTLY) from None
        except Died as death:
            out_of_time = death.code == -getattr(signal, "SIGXCPU", 0) != 0
            raise Refusal(Why.TOO_COSTLY if out_of_time else Why.BUSY) from None
        finally:
            self.idle.put_nowait(worker)
        if isinstance(found, Why):
            raise Refusal(found, **details)
        return found, details
