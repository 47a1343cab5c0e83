"""What a server's clubs are given: a database, the modes that have boards, and limits."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from ..engine.simulate.replay.ranked import board_version
from ..engine.simulate.text import Text
from ..errors import UserError
from ..tools.catalog import Source
from .limits import ClubLimits

SQLITE = "sqlite:///"


@dataclass(frozen=True, slots=True)
class RankedMode:
    """What the API needs to know about a mode, without importing its game."""

    game: str
    mode: str
    game_title: Text
    title: Text
    label: Text | None  # None for a time
    daily: bool
    builds: bool
    event: bool  # of the pentathlon
    version: str


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    games: dict[str, str]  # by id, what to load
    modes: dict[tuple[str, str], RankedMode]
    limits: ClubLimits = field(default_factory=ClubLimits)

    @staticmethod
    def of(
        database: str, sources: Iterable[Source], limits: ClubLimits | None = None
    ) -> "Settings":
        games, modes = {}, {}
        for source in sources:
            game = source.game
            games[game.id] = source.name
            for name, mode in game.modes.items():
                if ranked := mode.ranked:
                    timed = mode.fastest and not ranked.figure
                    label = None if timed else ranked.label or mode.milestone
                    modes[game.id, name] = RankedMode(
                        *(game.id, name, game.title, mode.title, label),
                        *(mode.daily, mode.builds, mode is game._event, board_version(mode)),
                    )
        return Settings(database, games, modes, limits or ClubLimits())


def database_url(given: str | None) -> str:
    """The checked `--database` address, or by default a file in the user's data folder."""
    if given is None:
        from platformdirs import user_data_path

        folder = os.environ.get("PENTARCADE_DATA") or user_data_path("pentarcade", False)
        given = f"{SQLITE}{Path(folder, 'clubs.db')}"
    if (file := sqlite_file(given)) and given.removeprefix(SQLITE) not in ("", ":memory:"):
        return f"{SQLITE}{file.expanduser().resolve()}"
    scheme, _, rest = given.partition("://")
    if scheme not in ("postgresql", "postgres", "postgresql+psycopg") or not rest:
        raise UserError("--database takes sqlite:///FILE or postgresql://USER@HOST/NAME")
    try:
        urlsplit(given).port  # noqa: B018 (reading it checks it)
    except ValueError:
        raise UserError("--database: the host or port is not valid") from None
    if not find_spec("psycopg"):
        raise UserError("PostgreSQL needs its driver: pip install 'pentarcade[postgresql]'")
    return f"postgresql://{rest}"


def sqlite_file(url: str) -> Path | None:
    return Path(url.removeprefix(SQLITE)) if url.startswith(SQLITE) else None


def place_of(url: str) -> str:
    """The database's address for printing, without its password."""
    return str(sqlite_file(url) or "postgresql://" + url[13:].rpartition("@")[2].partition("?")[0])
