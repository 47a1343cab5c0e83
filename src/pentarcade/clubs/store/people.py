"""Clubs, their members, and the keys by which members are known."""

import secrets
from hashlib import sha256
from string import ascii_letters, digits
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from ..limits import ClubLimits
from ..names import folded
from ..refusals import Refusal, Why
from .space import ROW_BYTES, free_space, use_space
from .tables import Record, clubs, keys, links, members, results, shelf

Kind = Literal["device", "ticket", "recovery"]


class Member(NamedTuple):
    id: int
    club: str
    nickname: str
    founder: bool


_MEMBERS = select(members.c.id, members.c.club, members.c.nickname, members.c.founder)


def token(length: int = 22) -> str:
    """Random letters and digits, which chat apps leave alone. 22 of them hold 130 bits."""
    return "".join(secrets.choice(ascii_letters + digits) for _ in range(length))


def hashed(secret: str) -> str:
    """A key is too random to guess, so a quick hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def start_club(db: Connection, name: str, now: int) -> tuple[str, str]:
    """Create a club, and return its id and its invitation."""
    club, invite = token(12), token()
    row = {"id": club, "name": name, "invite": invite, "revision": 0, "size": 0, "created": now}
    db.execute(insert(clubs), row)
    return club, invite


def find_club(db: Connection, club: str) -> Record | None:
    return db.execute(select(clubs).where(clubs.c.id == club)).first()


def lock_club(db: Connection, club: str) -> None:
    """Every change begins with this, so a club's changes happen one at a time on any server."""
    change_club(db, club, revision=clubs.c.revision + 1)


def change_club(db: Connection, club: str, **values: object) -> None:
    db.execute(update(clubs).where(clubs.c.id == club).values(values))


def delete_club(db: Connection, club: str) -> bool:
    return bool(db.execute(delete(clubs).where(clubs.c.id == club)).rowcount)


def invited_to(db: Connection, club: str, invite: str) -> Record:
    found = find_club(db, club)
    if not (found and secrets.compare_digest(hashed(found.invite), hashed(invite))):
        raise Refusal(Why.BAD_INVITATION)
    return found


def members_of(db: Connection, club: str) -> list[Member]:
    rows = db.execute(_MEMBERS.where(members.c.club == club).order_by(members.c.id))
    return [Member(*row) for row in rows]


def find_member(db: Connection, club: str, member: int) -> Member | None:
    row = db.execute(_MEMBERS.where(members.c.club == club, members.c.id == member)).first()
    return Member(*row) if row else None


def add_member(db: Connection, club: str, nickname: str, limits: ClubLimits, now: int) -> Member:
    """Add a member. The first one becomes the founder."""
    others = len(members_of(db, club))
    if others >= limits.members:
        raise Refusal(Why.TOO_MANY_MEMBERS, n=others)
    _check_free(db, club, nickname)
    use_space(db, club, ROW_BYTES, limits)
    row = {"club": club, "nickname": nickname, "folded": folded(nickname), "founder": not others}
    added = db.execute(insert(members).returning(members.c.id), row | {"created": now})
    return Member(added.scalar_one(), club, nickname, not others)


def rename(db: Connection, member: Member, nickname: str) -> None:
    if folded(nickname) != folded(member.nickname):
        _check_free(db, member.club, nickname)
    _change_member(db, member, nickname=nickname, folded=folded(nickname))


def hand_on(db: Connection, founder: Member, successor: Member) -> None:
    if successor != founder:
        _change_member(db, founder, founder=False)
        _change_member(db, successor, founder=True)
        # The old founder may hold a link that signs in as the new one.
        theirs = keys.c.member.in_([founder.id, successor.id])
        db.execute(delete(keys).where(theirs, keys.c.kind != "device"))


def remove_member(db: Connection, member: Member) -> None:
    """Delete a member, with their keys, results, links and games."""
    sizes = (
        db.scalar(select(func.sum(table.c.size)).where(table.c.member == member.id)) or 0
        for table in (results, links, shelf)
    )
    free_space(db, member.club, ROW_BYTES + sum(sizes))
    db.execute(delete(members).where(members.c.id == member.id))


def give_key(db: Connection, member: int, kind: Kind, most: int, expires: int | None = None) -> str:
    """A new secret. Past `most` of its kind, the oldest stops working."""
    secret, same = token(), (keys.c.member == member, keys.c.kind == kind)
    row = {"hash": hashed(secret), "member": member, "kind": kind, "expires": expires}
    db.execute(insert(keys), row)
    newest = select(keys.c.id).where(*same).order_by(keys.c.id.desc()).limit(most)
    db.execute(delete(keys).where(*same, keys.c.id.not_in(newest)))
    return secret


def owner_of(db: Connection, club: str, secret: str, kinds: list[Kind], now: int) -> Member | None:
    query = _MEMBERS.join(keys).where(
        keys.c.hash == hashed(secret),
        keys.c.kind.in_(kinds),
        or_(keys.c.expires.is_(None), keys.c.expires > now),
        members.c.club == club,
    )
    row = db.execute(query).first()
    return Member(*row) if row else None


def use_ticket(db: Connection, club: str, ticket: str, now: int) -> Member:
    """A ticket works once, and a recovery link until it is replaced."""
    if not (member := owner_of(db, club, ticket, ["ticket", "recovery"], now)):
        raise Refusal(Why.BAD_TICKET)
    db.execute(delete(keys).where(keys.c.hash == hashed(ticket), keys.c.kind == "ticket"))
    return member


def has_recovery(db: Connection, member: Member) -> bool:
    query = select(keys.c.id).where(keys.c.member == member.id, keys.c.kind == "recovery")
    return db.scalar(query) is not None


def _change_member(db: Connection, member: Member, **values: object) -> None:
    db.execute(update(members).where(members.c.id == member.id).values(values))


def _check_free(db: Connection, club: str, nickname: str) -> None:
    if db.scalar(_MEMBERS.where(members.c.club == club, members.c.folded == folded(nickname))):
        raise Refusal(Why.NICKNAME_TAKEN)
