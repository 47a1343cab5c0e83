"""Opens SQLite or PostgreSQL, brings its schema up to date, and gives out transactions."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ..settings import place_of, sqlite_file

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x50454E54  # any number, so long as every server uses it
LONGEST_WAIT = 4  # seconds to wait for a connection or a lock
RETRY_DELAY = 1  # seconds for which requests are refused at once, after a connection failed
log = logging.getLogger("pentarcade.clubs")


class Unusable(Exception):
    """The database cannot be used. The message is for whoever runs the server."""

    def __init__(self, cause: str, full: bool = False) -> None:
        super().__init__(cause)
        self.full = full


class Database:
    """Use `reading` or `writing` in a `with` block. Each raises `Unusable` on any failure."""

    def __init__(self, url: str) -> None:
        self.place, self.file = place_of(url), sqlite_file(url)
        self.engine = _sqlite(self.file) if self.file else _postgresql(url)
        self.opened, self.opening = False, threading.Lock()
        self.inode = 0
        self.writer = threading.Lock()
        self.last_error, self.retry_at = "", 0.0

    def open(self) -> None:
        """Connect and migrate, or raise `Unusable`. Each later use tries again."""
        with self.opening:
            if self.opened:
                return
            with self._translating_errors(back_off=True):
                if self.file and not self.file.exists():
                    self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    self.file.touch(mode=0o600)
                with self._transaction(writing=True) as connection:
                    _migrate(connection)
                if self.file:
                    self._run_alone("PRAGMA journal_mode = WAL")
                    self.inode = self.file.stat().st_ino
            self.opened = True

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        self.open()
        with self._translating_errors(), self._transaction(writing=False) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """What it wrote is on the disk when this ends."""
        self.open()
        with (
            self._one_writer(),
            self._translating_errors(),
            self._transaction(writing=True) as connection,
        ):
            yield connection
        if self.last_error:
            self.last_error = ""
            log.info("the clubs' database is back")

    def forget_deleted(self) -> None:
        """Empty SQLite's write-ahead log, which would keep a copy of deleted rows for a while."""
        if self.file:
            with suppress(sqlite3.Error, Unusable), self._one_writer():
                self._run_alone("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _one_writer(self) -> Iterator[None]:
        """Queue SQLite's writers with a lock. Its own way of waiting is slow and unfair."""
        if self.file and not self.writer.acquire(timeout=2 * LONGEST_WAIT):
            raise Unusable("too many changes are waiting")
        try:
            yield
        finally:
            if self.file:
                self.writer.release()

    @contextmanager
    def _transaction(self, writing: bool) -> Iterator[Connection]:
        # SQLite would go on writing to a file that has been deleted, and nobody would see it.
        if self.file and self.opened and self.file.stat().st_ino != self.inode:
            raise Unusable("the file was replaced while in use: restart the server")
        try:
            connection = self.engine.connect()
        except DBAPIError:
            self.retry_at = time.monotonic() + RETRY_DELAY
            raise
        with connection, connection.begin():
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection

    def _run_alone(self, pragma: str) -> None:
        """Run a pragma outside a transaction, retrying while another process has the database."""
        deadline = time.monotonic() + LONGEST_WAIT
        with closing(self.engine.raw_connection()) as connection:
            while True:
                try:
                    connection.cursor().execute(pragma).fetchall()
                    return
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                        raise
                    time.sleep(0.02)

    @contextmanager
    def _translating_errors(self, back_off: bool = False) -> Iterator[None]:
        """Turns the drivers' errors into `Unusable`, and logs each new one once."""
        if time.monotonic() < self.retry_at:
            raise Unusable(self.last_error)
        try:
            yield
        except (DBAPIError, PoolTimeout, sqlite3.Error, OSError, Unusable) as error:
            cause = getattr(error, "orig", error)
            code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
            last_error = str(cause).partition("\n")[0]  # later lines may quote a row
            if last_error != self.last_error:
                log.warning("clubs cannot use %s: %s", self.place, last_error)
            self.last_error = last_error
            if back_off:
                self.retry_at = time.monotonic() + RETRY_DELAY
            raise Unusable(last_error, full=code in ("SQLITE_FULL", "53100")) from error


def _migrate(connection: Connection) -> None:
    """Update the schema in one transaction. Any other server that is starting waits for it."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL statement_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:n)"), {"n": MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    if set(MigrationContext.configure(connection).get_current_heads()) - known:
        raise Unusable("it is from a newer release of Pentarcade, and has been left as it is")
    command.upgrade(config, "head")


def _sqlite(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": LONGEST_WAIT, "isolation_level": None},
        max_overflow=-1,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgresql(url: str) -> Engine:
    given = make_url(url).set(drivername="postgresql+psycopg")
    defaults = {
        "connect_timeout": LONGEST_WAIT,
        "tcp_user_timeout": LONGEST_WAIT * 2000,
        "options": f"-c statement_timeout={LONGEST_WAIT * 5}s",
    }
    return create_engine(
        given,
        connect_args={name: value for name, value in defaults.items() if name not in given.query},
        pool_pre_ping=True,
        pool_timeout=LONGEST_WAIT,
        hide_parameters=True,
    )
