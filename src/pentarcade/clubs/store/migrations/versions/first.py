"""The first schema. Like every migration, it is never edited once released."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def owned_by(table: str, name: str, kind: Any = ID, **options: Any) -> sa.Column[Any]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, kind, owner, nullable=False, **options)


def numbered(name: str, *parts: Any) -> None:
    op.create_table(name, sa.Column("id", ID, primary_key=True), *parts, sqlite_autoincrement=True)


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        *required(sa.Text, "name invite"),
        *required(sa.BigInteger, "revision size created"),
    )
    numbered(
        "members",
        owned_by("clubs", "club", sa.Text),
        *required(sa.Text, "nickname folded"),
        *required(sa.Boolean, "founder"),
        *required(sa.BigInteger, "created"),
        sa.UniqueConstraint("club", "folded", name="one_nickname"),
    )
    numbered(
        "keys",
        sa.Column("hash", sa.Text, nullable=False, unique=True),
        owned_by("members", "member", index=True),
        *required(sa.Text, "kind"),
        sa.Column("expires", sa.BigInteger),
    )
    numbered(
        "results",
        owned_by("members", "member", index=True),
        *required(sa.Text, "club bot game mode version fingerprint"),
        *required(sa.Integer, "day ticks size"),
        *required(sa.BigInteger, "figure merit_1 merit_2 merit_3 created"),
        *required(sa.Boolean, "victory"),
        sa.UniqueConstraint("club", "fingerprint", name="entered_once"),
    )
    op.create_table(
        "replays", owned_by("results", "result", primary_key=True), *required(sa.Text, "code")
    )
    op.create_table(
        "bests",
        *required(sa.Text, "club game mode bot"),
        *required(sa.Integer, "day"),
        *required(ID, "member"),
        owned_by("results", "result", index=True),
        sa.PrimaryKeyConstraint("club", "game", "mode", "day", "member", "bot"),
    )
    op.create_table(
        "links",
        sa.Column("id", sa.Text, primary_key=True),
        owned_by("members", "member", index=True),
        *required(sa.Integer, "size"),
        *required(sa.BigInteger, "created"),
        *required(sa.Text, "hash target"),
    )
    numbered(
        "shelf",
        owned_by("members", "member", index=True),
        *required(sa.Integer, "size"),
        *required(sa.BigInteger, "created"),
        *required(sa.Text, "name code"),
    )
