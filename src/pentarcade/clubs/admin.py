"""`pentarcade clubs`: for whoever runs the server. It is safe while the server runs."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import func, select

from ..engine.present.progress import date_of
from ..errors import UserError
from .limits import MB
from .settings import sqlite_file
from .store import entries, people
from .store.database import Database, Unusable, log
from .store.tables import clubs, members


def list_clubs(url: str) -> list[str]:
    people_in = select(func.count()).where(members.c.club == clubs.c.id).scalar_subquery()
    lines = [f"{'Club':<12}  Started     Members  Results  {'MB':>7}  Name"]
    with _opened(url) as database, database.reading() as db:
        for club in db.execute(select(clubs, people_in.label("people")).order_by("created")).all():
            lines.append(
                f"{club.id}  {date_of(club.created // 86_400)}  {club.people:7}  "
                f"{entries.count(db, club.id):7}  {club.size / MB:7.1f}  {club.name}"
            )
    return lines


def delete_club(url: str, club: str) -> None:
    with _opened(url) as database:
        with database.writing() as db:
            if not people.delete_club(db, club):
                raise UserError(f"there is no club {club!r}: `pentarcade clubs` lists their ids")
        database.forget_deleted()


def back_up(url: str, target: Path) -> None:
    """Copy the whole database, as it is at one moment, to a new file."""
    if not (file := _existing_file(url)):
        raise UserError("--backup is for SQLite: back PostgreSQL up with pg_dump")
    if target.exists():
        raise UserError(f"{target} already exists: give a new file")
    target.touch(mode=0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(file)) as source:
            source.execute("VACUUM INTO ?", [str(target.resolve())])
    except BaseException as error:
        target.unlink()
        if isinstance(error, sqlite3.Error):
            raise UserError(f"cannot back {file} up: {error}") from error
        raise


def _existing_file(url: str) -> Path | None:
    if (file := sqlite_file(url)) and not file.is_file():
        raise UserError(f"there are no clubs yet: {file} does not exist")
    return file


@contextmanager
def _opened(url: str) -> Iterator[Database]:
    _existing_file(url)
    log.setLevel(logging.ERROR)  # the command prints its own errors
    with closing(Database(url)) as database:
        try:
            yield database
        except Unusable as error:
            raise UserError(f"cannot use {database.place}: {error}") from error
