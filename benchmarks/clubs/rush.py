"""A whole class sends its five events at once, while duels go on."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from tempfile import TemporaryDirectory

from ..figures import Figure, at_most
from ..relay.__main__ import talk, usage
from .events import class_replays
from .server import Member, duelling, process_tree, running, start_class


def send_all(port: int, entries: list[tuple[Member, str]]) -> float:
    """Each is followed by a look at the board. Returns the seconds that it all took."""

    def send(member: Member, code: str) -> None:
        status, answer = member.ask(port, "results", {"replay": code})
        assert status == 201, answer
        assert member.ask(port, "pentathlon")[1]["rows"]

    began = time.perf_counter()
    with ThreadPoolExecutor(len(entries)) as threads:
        list(threads.map(send, *zip(*entries, strict=True)))
    return time.perf_counter() - began


def rush(members: int, duels: int) -> Iterator[Figure]:
    replays = class_replays(members)
    with TemporaryDirectory() as data, ProcessPoolExecutor(1) as senders:
        line = ["-m", "pentarcade", "serve", "--port", "0", "--max-per-address", "1000"]
        with running([*line, "--database", f"sqlite:///{data}/clubs.db"]) as (port, pid):
            club = start_class(port, members)
            entries = [(m, code) for m, codes in zip(club, replays, strict=True) for code in codes]
            api = process_tree(pid)[1]
            # The members would be on other machines, so they must not delay the duels' pages.
            senders.submit(os.nice, 19).result()
            with duelling(port, duels) as pages:
                talk(pages, 1)
                quiet, before = talk(pages, 3), usage(api).seconds
                sending, delays = senders.submit(send_all, port, entries), list[float]()
                while not sending.done():
                    delays += talk(pages, 1)
            api_seconds, took = usage(api).seconds - before, sending.result()
            megabytes = [f"{usage(each).megabytes:.0f}" for each in process_tree(pid)]
            stored = len(club[0].ask(port, "results.csv")[1].splitlines()) - 1
    yield Figure("Results stored", str(stored), str(5 * members), stored == 5 * members)
    yield at_most(f"The time to store {members} members' events", took, 60, " s")
    without = f"{quiet[len(quiet) * 99 // 100]:.1f} ms before"
    worst = sorted(delays)[len(delays) * 99 // 100]
    yield at_most(f"{duels} duels' delay, at the 99th percentile", worst, 20, " ms", without)
    yield Figure("The API's CPU for a result and a board", f"{api_seconds / stored * 1000:.0f} ms")
    yield Figure("Memory: the site, the API and each worker", f"{', '.join(megabytes)} MB")
