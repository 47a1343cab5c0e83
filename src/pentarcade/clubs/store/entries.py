"""Results, and each player's best on each board."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from ...engine.simulate.replay.ranked import Entry
from ..limits import ClubLimits
from ..names import folded
from ..refusals import Refusal, Why
from .people import Member, hashed
from .space import ROW_BYTES, free_space, use_space
from .tables import EVER, PERSON, Record, bests, members, replays, results

MERIT = results.c.merit_1, results.c.merit_2, results.c.merit_3
BEST_FIRST = *(column.desc() for column in MERIT), results.c.id


class Board(NamedTuple):
    club: str
    game: str
    mode: str
    day: int  # or EVER
    bots: bool


def merit(result: Record) -> tuple[int, int, int]:
    return result.merit_1, result.merit_2, result.merit_3


def rows_on(db: Connection, board: Board, last_day: int | None = None) -> Sequence[Record]:
    """Each player's best result with their nickname, the best first; for each day to `last_day`."""
    day = bests.c.day == board.day if last_day is None else bests.c.day.between(board.day, last_day)
    query = (
        select(results, members.c.nickname)
        .select_from(bests.join(results).join(members))
        .where(*_in_mode(board), day)
        .order_by(*BEST_FIRST)
    )
    return db.execute(query).all()


def day_before(db: Connection, board: Board) -> int | None:
    """The last earlier day that has a result."""
    days = select(bests.c.day).where(*_in_mode(board), bests.c.day.between(0, board.day - 1))
    day: int | None = db.scalar(days.order_by(bests.c.day.desc()).limit(1))
    return day


def fingerprint_of(entry: Entry, member: Member, bot: str, builds: bool) -> str:
    """What makes a result a duplicate. With `builds`, two players may enter the same answer."""
    return hashed(f"{entry.fingerprint} {member.id} {bot}") if builds else entry.fingerprint


def find_played(db: Connection, club: str, fingerprint: str) -> Record | None:
    query = select(results).where(results.c.club == club, results.c.fingerprint == fingerprint)
    return db.execute(query).first()


def find(db: Connection, club: str, result: int) -> Record:
    query = select(results, replays.c.code, members.c.nickname).join(replays).join(members)
    found = db.execute(query.where(results.c.club == club, results.c.id == result)).first()
    if not found:
        raise Refusal(Why.NOT_FOUND)
    return found


def bot_named(db: Connection, member: Member, name: str, most: int) -> str:
    """A bot's name as the member first spelt it. Refuses a new bot past the limit."""
    query = select(results.c.bot).where(results.c.member == member.id, results.c.bot != PERSON)
    known: dict[str, str] = {folded(each): each for each in db.scalars(query.distinct())}
    if folded(name) not in known and len(known) >= most:
        raise Refusal(Why.TOO_MANY_BOTS, n=most)
    return known.get(folded(name), name)


def add(
    db: Connection, member: Member, bot: str, entry: Entry, code: str, limits: ClubLimits, now: int
) -> Record:
    size = len(code) + ROW_BYTES
    use_space(db, member.club, size, limits)
    values = {
        "club": member.club,
        "member": member.id,
        "bot": bot,
        "game": entry.game,
        "mode": entry.mode,
        "day": EVER if entry.day is None else entry.day,
        "version": entry.version,
        "figure": entry.figure,
        **{column.name: value for column, value in zip(MERIT, entry.merit, strict=True)},
        "victory": entry.result.victory,
        "ticks": entry.result.time,
        "fingerprint": entry.fingerprint,
        "size": size,
        "created": now,
    }
    result = db.execute(insert(results).returning(results), values).one()
    db.execute(insert(replays), {"result": result.id, "code": code})
    for day in {result.day, EVER}:
        slot = [bests.c[name] == value for name, value in _slot(result, day).items()]
        best = db.execute(select(*MERIT).select_from(bests.join(results)).where(*slot)).first()
        if not best or merit(result) > merit(best):
            db.execute(delete(bests).where(*slot))
            db.execute(insert(bests), _slot(result, day) | {"result": result.id})
    return result


def remove(db: Connection, result: Record) -> None:
    """Delete a result. The player's next best takes its place on the boards."""
    days = db.scalars(select(bests.c.day).where(bests.c.result == result.id)).all()
    db.execute(delete(results).where(results.c.id == result.id))
    free_space(db, result.club, result.size)
    for day in days:
        slot = _slot(result, day)
        same = [results.c[name] == slot[name] for name in ("member", "bot", "game", "mode")]
        same += [results.c.day == day] if day != EVER else []
        if successor := db.scalar(select(results.c.id).where(*same).order_by(*BEST_FIRST).limit(1)):
            db.execute(insert(bests), slot | {"result": successor})


def all_of(db: Connection, club: str) -> Iterable[Record]:
    query = select(results, members.c.nickname).join(members).where(members.c.club == club)
    return db.execute(query.order_by(results.c.id))


def count(db: Connection, club: str) -> int:
    return db.scalar(select(func.count()).where(results.c.club == club)) or 0


def _slot(result: Record, day: int) -> dict[str, object]:
    names = "club", "game", "mode", "member", "bot"
    return {name: getattr(result, name) for name in names} | {"day": day}


def _in_mode(board: Board) -> list[Any]:
    return [
        bests.c.club == board.club,
        bests.c.game == board.game,
        bests.c.mode == board.mode,
        bests.c.bot != PERSON if board.bots else bests.c.bot == PERSON,
    ]
