"""Bots' replays of the day's events, and what one costs to check."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from statistics import mean

from pentarcade import Rng, Skill
from pentarcade.clubs.settings import Settings
from pentarcade.clubs.worker import check
from pentarcade.engine.simulate.points import EVENT_MODE
from pentarcade.engine.simulate.replay import Replay, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.tools.catalog import bundled_names, load

from ..figures import Figure


def settings_for(database: str) -> Settings:
    return Settings.of(database, map(load, bundled_names()))


def games() -> list[str]:
    return [name for name in bundled_names() if load(name).game._event]


def replays_of(game: str, members: int) -> list[str]:
    """All different, by bots of the three skills in turn."""
    day, found = int(time.time() // 86_400), dict[str, None]()
    for number in count():
        if len(found) == members:
            break
        skill = list(Skill)[number % 3]
        table = Table(load(game).game, EVENT_MODE, day).seat_bots()
        # Delay the start, so that a bot with no randomness differs too.
        for _ in range(number // 3):
            table.step()
        table.bots[0], table.people = table.make_bot(0, skill, Rng(number, "member")), ()
        while table.running:
            table.step()
        found[encode(Replay.of(table))] = None
    return list(found)


def class_replays(members: int) -> list[tuple[str, ...]]:
    """For each member, one of each event."""
    with ProcessPoolExecutor() as pool:
        return list(zip(*pool.map(replays_of, games(), [members] * len(games())), strict=True))


def cost() -> Iterator[Figure]:
    settings, all_seconds, all_bytes = settings_for(""), 0.0, 0.0
    for game in games():
        codes, began = replays_of(game, 6), time.process_time()
        for code in codes:
            check(code, settings)
        seconds, size = (time.process_time() - began) / len(codes), mean(map(len, codes))
        all_seconds, all_bytes = all_seconds + seconds, all_bytes + size
        yield Figure(game, f"{seconds:.2f} s of CPU, {size / 1000:.1f} KB")
    yield Figure(f"{len(games())} events", f"{all_seconds:.2f} s of CPU, {all_bytes / 1000:.1f} KB")
