"""Counts the bytes that each club stores."""

from sqlalchemy import Connection, func, select, update

from ..limits import MB, ClubLimits
from ..refusals import Refusal, Why
from .tables import clubs

ROW_BYTES = 600  # what a row and its indexes take, beside its replay or project


def use_space(db: Connection, club: str, size: int, limits: ClubLimits) -> None:
    free_space(db, club, -size)
    if (db.scalar(select(clubs.c.size).where(clubs.c.id == club)) or 0) > limits.club_bytes:
        raise Refusal(Why.CLUB_FULL, n=limits.club_bytes // MB)
    if (db.scalar(select(func.sum(clubs.c.size))) or 0) > limits.total_bytes:
        raise Refusal(Why.SERVER_FULL)


def free_space(db: Connection, club: str, size: int) -> None:
    db.execute(update(clubs).where(clubs.c.id == club).values(size=clubs.c.size - size))
