"""The present schema. It is a stored format: a change here needs a file in migrations/versions."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Row,
    Table,
    Text,
    UniqueConstraint,
)

Record = Row[*tuple[Any, ...]]  # a row of any query
ID = BigInteger().with_variant(Integer, "sqlite")
EVER = -1  # in place of a day
PERSON = ""  # in place of a bot's name

metadata = MetaData()


def _member() -> Column[int]:
    owner = ForeignKey("members.id", ondelete="CASCADE")
    return Column("member", ID, owner, nullable=False, index=True)


# Times are in seconds since 1970, and days in days since then. Sizes are in bytes.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("revision", BigInteger, nullable=False),  # goes up with every change
    Column("size", BigInteger, nullable=False),
    Column("created", BigInteger, nullable=False),
)
members = Table(
    "members",
    metadata,
    Column("id", ID, primary_key=True),
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("nickname", Text, nullable=False),
    Column("folded", Text, nullable=False),
    Column("founder", Boolean, nullable=False),
    Column("created", BigInteger, nullable=False),
    UniqueConstraint("club", "folded", name="one_nickname"),
    sqlite_autoincrement=True,  # so that a deleted row's id never comes to mean another
)
keys = Table(
    "keys",
    metadata,
    Column("id", ID, primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    _member(),
    Column("kind", Text, nullable=False),  # device, ticket or recovery
    Column("expires", BigInteger),
    sqlite_autoincrement=True,
)
results = Table(
    "results",
    metadata,
    Column("id", ID, primary_key=True),
    Column("club", Text, nullable=False),
    _member(),
    Column("bot", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("day", Integer, nullable=False),
    Column("version", Text, nullable=False),
    Column("figure", BigInteger, nullable=False),
    Column("merit_1", BigInteger, nullable=False),
    Column("merit_2", BigInteger, nullable=False),
    Column("merit_3", BigInteger, nullable=False),
    Column("victory", Boolean, nullable=False),
    Column("ticks", Integer, nullable=False),  # in play
    Column("fingerprint", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    UniqueConstraint("club", "fingerprint", name="entered_once"),
    sqlite_autoincrement=True,
)
replays = Table(
    "replays",
    metadata,
    Column("result", ID, ForeignKey("results.id", ondelete="CASCADE"), primary_key=True),
    Column("code", Text, nullable=False),
)
# Each player's best on each board, so that a board's cost does not grow with the results.
bests = Table(
    "bests",
    metadata,
    Column("club", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("member", ID, primary_key=True),
    Column("bot", Text, primary_key=True),
    Column("result", ID, ForeignKey("results.id", ondelete="CASCADE"), nullable=False),
    Index("ix_bests_result", "result"),
)
links = Table(
    "links",
    metadata,
    Column("id", Text, primary_key=True),
    _member(),
    Column("hash", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("target", Text, nullable=False),
)
shelf = Table(
    "shelf",
    metadata,
    Column("id", ID, primary_key=True),
    _member(),
    Column("name", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("code", Text, nullable=False),
    sqlite_autoincrement=True,
)
