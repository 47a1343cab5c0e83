"""A board's time with many results stored, against a tenth as many. All are in the one club."""

import asyncio
import random
import time
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import FastAPI
from sqlalchemy import insert

from pentarcade.clubs.app import clubs_app
from pentarcade.clubs.routes.access import Clubs
from pentarcade.clubs.service import call
from pentarcade.clubs.store import people, tables

from ..figures import Figure, at_most
from .events import settings_for

TRIES = 25
SLOT = ("club", "game", "mode", "member", "bot")


def fill(clubs: Clubs, members: int, results: int) -> tuple[str, str]:
    """Each member plays each mode once a day, back from today. Returns the club and a key."""
    rng, modes = random.Random(0), list(clubs.modes.values())
    with clubs.database.writing() as db:
        club, _ = people.start_club(db, "Class", 0)
        ids = [people.add_member(db, club, str(n), clubs.limits, 0).id for n in range(members)]
        rows: list[dict[str, Any]] = []
        for number in range(results):
            turn, member = divmod(number, members)
            age, mode = turn // len(modes), modes[turn % len(modes)]
            rows.append(
                {"id": number + 1, "club": club, "member": ids[member], "bot": ""}
                | {"game": mode.game, "mode": mode.mode, "version": mode.version}
                | {"day": clubs.today - age if mode.daily else tables.EVER}
                | dict.fromkeys(("figure", "merit_1"), rng.randrange(1000))
                | dict.fromkeys(("merit_2", "merit_3", "victory", "ticks", "size", "created"), 0)
                | {"fingerprint": people.hashed(str(number))}
            )
        bests = {}
        for row in sorted(rows, key=lambda row: row["figure"]):
            for day in (row["day"], tables.EVER):
                slot = {name: row[name] for name in SLOT} | {"day": day}
                bests[tuple(slot.values())] = slot | {"result": row["id"]}
        db.execute(insert(tables.results), rows)
        db.execute(insert(tables.replays), [{"result": r["id"], "code": "x" * 1500} for r in rows])
        db.execute(insert(tables.bests), list(bests.values()))
        return club, people.give_key(db, ids[0], "device", 1)


async def seconds_for(app: FastAPI, club: str, key: str, route: str) -> float:
    path, _, query = route.partition("?")
    scope = {"type": "http", "method": "GET", "path": f"/api/clubs/{club}/{path}"}
    asked = {
        "query_string": query.encode(),
        "headers": [(b"authorization", f"Bearer {key}".encode())],
    }
    began = time.process_time()
    status, _, body = await call(app, scope | asked, b"")
    assert status == 200 and b'"rows":[]' not in body, body
    return time.process_time() - began


def boards(members: int, results: int) -> Iterator[Figure]:
    with TemporaryDirectory() as data, asyncio.Runner() as loop:
        sizes = results // 10, results
        apps = [clubs_app(settings_for(f"sqlite:///{data}/{size}.db")) for size in sizes]
        both = [
            (app, *fill(app.state.clubs, members, n)) for app, n in zip(apps, sizes, strict=True)
        ]
        routes = {
            "The best ever": "boards/tower-clash/classic",
            "A daily": "boards/color-link/daily",
            "A daily's best ever": "boards/color-link/daily?ever=true",
            "The pentathlon": "pentathlon",
            "Its week": "pentathlon/week",
            "Whether anything changed": "revision",
        }
        for name, route in routes.items():
            times = [[loop.run(seconds_for(*each, route)) for each in both] for _ in range(TRIES)]
            few, many = (median(column) * 1000 for column in zip(*times, strict=True))
            detail = f"{many:.1f} ms of CPU with {sizes[1]:,}; {few:.1f} ms with {sizes[0]:,}"
            yield at_most(name, many / few, 2, "x", detail)
