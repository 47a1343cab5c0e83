"""Kills the server, its API and its workers, again and again, while a class sends results."""

import csv
import os
import random
import signal
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from tempfile import TemporaryDirectory

from ..figures import Figure
from ..relay.__main__ import talk
from .events import class_replays
from .server import Member, duelling, process_tree, running, start_class

Sent = tuple[Member, str]
LONGEST_ROUND = 300  # seconds


def kills(members: int, duels: int, times: int) -> Iterator[Figure]:
    replays, rng = class_replays(members), random.Random(0)
    waiting: set[Sent] = set()
    acknowledged: dict[Sent, int] = {}  # the result's id
    founders: list[Member] = []
    repeats: list[Sent] = []

    def send(port: int, sent: Sent) -> None:
        with suppress(OSError, HTTPException):
            status, answer = sent[0].ask(port, "results", {"replay": sent[1]})
            assert status in (200, 201, 503), answer
            if status != 503:
                acknowledged[sent] = answer["result"]
                repeats.extend([sent] * (status == 200))

    def send_waiting(port: int) -> list[Future[None]]:
        return [threads.submit(send, port, sent) for sent in waiting - acknowledged.keys()]

    with TemporaryDirectory() as data, ThreadPoolExecutor(10 * members) as threads:
        line = ["-m", "benchmarks.clubs.server", f"sqlite:///{data}/clubs.db"]
        for _ in range(times):
            with running(line) as (port, pid), duelling(port, duels) as pages:
                if len(waiting) - len(acknowledged) < 5:  # another class sends the same replays
                    club = start_class(port, members)
                    founders.append(club[0])
                    waiting |= {(m, c) for m, own in zip(club, replays, strict=True) for c in own}
                goal, sending = len(acknowledged) + rng.randint(1, 2), send_waiting(port)
                deadline = time.monotonic() + LONGEST_ROUND
                while len(acknowledged) < goal:
                    assert time.monotonic() < deadline, "no result was stored"
                    talk(pages, 0.05)
                talk(pages, rng.uniform(0, 0.2))
                for process in process_tree(pid):
                    os.kill(process, signal.SIGKILL)
                for each in sending:
                    each.result()
        with running(line) as (port, _):
            lost = sum(
                member.ask(port, f"results/{result}")[1].get("replay") != code
                for (member, code), result in acknowledged.items()
            )
            before_the_last = len(acknowledged)
            for each in send_waiting(port):
                each.result()
            rows = Counter(
                (founder.club, row[1], row[3])
                for founder in founders
                for row in list(csv.reader(founder.ask(port, "results.csv")[1].splitlines()))[1:]
            )
    yield Figure(f"Results acknowledged between {times} kills", str(before_the_last))
    yield Figure("Stored but not acknowledged, and then known as a repeat", str(len(repeats)))
    yield Figure("Acknowledged and lost", str(lost), "0", not lost)
    yield Figure("Counted twice", str(rows.total() - len(rows)), "0", rows.total() == len(rows))
    yield Figure("Stored in the end", str(len(rows)), str(len(waiting)), len(rows) == len(waiting))
