"""Short links, and the shelf of members' games. Both are kept as text, and never run."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from ..limits import ClubLimits
from ..names import folded
from ..refusals import Refusal, Why
from .people import Member, hashed, token
from .space import ROW_BYTES, free_space, use_space
from .tables import Record, links, members, shelf


def add_link(db: Connection, member: Member, target: str, limits: ClubLimits, now: int) -> str:
    """Sharing the same thing again gives the same link."""
    same = select(links.c.id).where(links.c.member == member.id, links.c.hash == hashed(target))
    if known := db.scalar(same):
        return str(known)
    link, size = token(), len(target) + ROW_BYTES
    use_space(db, member.club, size, limits)
    row = {"id": link, "member": member.id, "hash": hashed(target), "target": target}
    db.execute(insert(links), row | {"size": size, "created": now})
    return link


def target_of(db: Connection, link: str) -> str:
    if not (target := db.scalar(select(links.c.target).where(links.c.id == link))):
        raise Refusal(Why.NOT_FOUND)
    return str(target)


def links_of(db: Connection, member: Member) -> Sequence[Record]:
    """Their own, or for the founder everyone's. `start` is enough of a target to name its page."""
    whose = members.c.club == member.club if member.founder else members.c.id == member.id
    start = func.substr(links.c.target, 1, 200).label("start")
    columns = links.c["id", "member", "size", "created"]
    query = select(*columns, start, members.c.nickname).join(members)
    return db.execute(query.where(whose).order_by(links.c.created.desc())).all()


def shelve(
    db: Connection, member: Member, name: str, code: str, limits: ClubLimits, now: int
) -> int:
    """Put a game on the shelf. It replaces any game of the member's with the same name."""
    own = db.execute(
        select(*shelf.c["id", "name", "size"]).where(shelf.c.member == member.id)
    ).all()
    old = next((game for game in own if folded(game.name) == folded(name)), None)
    if not old and len(own) >= limits.shelf_games:
        raise Refusal(Why.TOO_MANY_GAMES, n=len(own))
    size = len(code) + ROW_BYTES
    use_space(db, member.club, size - (old.size if old else 0), limits)
    row = {"member": member.id, "name": name, "code": code, "size": size, "created": now}
    change = update(shelf).where(shelf.c.id == old.id) if old else insert(shelf)
    return int(db.execute(change.values(row).returning(shelf.c.id)).scalar_one())


def games_of(db: Connection, club: str) -> Sequence[Record]:
    query = select(*shelf.c["id", "member", "name", "created"], members.c.nickname).join(members)
    newest = shelf.c.created.desc(), shelf.c.id.desc()
    return db.execute(query.where(members.c.club == club).order_by(*newest)).all()


def find(db: Connection, table: Table, club: str, key: int | str) -> Record:
    """Find a link or a game in this club."""
    query = select(table, members.c.nickname).join(members)
    if not (found := db.execute(query.where(members.c.club == club, table.c.id == key)).first()):
        raise Refusal(Why.NOT_FOUND)
    return found


def remove(db: Connection, table: Table, club: str, row: Record) -> None:
    db.execute(delete(table).where(table.c.id == row.id))
    free_space(db, club, row.size)
