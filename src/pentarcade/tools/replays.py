"""Replay files on the desktop."""

from pathlib import Path
from typing import NamedTuple

from ..engine.simulate.replay import BadReplay, Replay, decode, play_through
from ..engine.simulate.replay.code import LARGEST
from .catalog import Source, UserError, bundled_names, load
from .sim import Refusals, Result, result_at


class Verified(NamedTuple):
    code: str
    source: Source
    result: Result  # as `sim` gives it


def verified(file: Path, game: str | None) -> Verified:
    """Play a file's match again. Without `game`, it must be of a bundled one."""
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as opened:
            code = opened.read(LARGEST * 1_000_000 + 1)
        replay = decode(code)
        source = load(game or _bundled(replay, file))
        table, refusals = replay.table(source.game), Refusals()
        for events in play_through(replay, table):
            refusals.count(events)
    except BadReplay as error:
        raise UserError(f"{file}: {error}") from error
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from error
    return Verified(code.strip(), source, result_at(table) | refusals)


def _bundled(replay: Replay, file: Path) -> str:
    # A file must never choose which folder's code is run.
    if replay.game not in bundled_names():
        raise UserError(
            f"{file}: it is of {replay.game[:40]!r}; name that game's folder with --game"
        )
    return replay.game
