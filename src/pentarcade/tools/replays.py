"""Reads and verifies replay files, for `verify` and `watch`."""

from json import detect_encoding
from pathlib import Path
from typing import NamedTuple

from ..engine.simulate.replay import BadReplay, Replay, decode, play_through
from ..engine.simulate.replay.code import LARGEST
from ..engine.simulate.replay.faults import OTHER_RULES
from ..engine.simulate.replay.ranked import check_day, judge
from .catalog import Source, UserError, bundled_names, load
from .sim import Refusals, Result, result_at
from .static import static_problems


class Verified(NamedTuple):
    code: str
    source: Source
    result: Result  # as `sim` gives it


def verified(file: Path, game: str | None, ranked_on: int | None = None) -> Verified:
    """Play a file's match again. Without `game`, it must be of a bundled one.

    With `ranked_on`, it must also be a match that a club would take on that day.
    """
    try:
        with file.open("rb") as opened:
            content = opened.read(LARGEST * 4_000_000 + 8)  # a letter may take four bytes
        code = content.decode(detect_encoding(content), errors="replace")
        replay = decode(code)
        source = load(game or _bundled(replay, file))
        refusals, ranked = Refusals(), {}
        if ranked_on is None:
            table = replay.table(source.game)
            for events in play_through(replay, table):
                refusals.count(events)
        else:
            table, entry = judge(replay, source.game, refusals.count)
            check_day(entry.day, ranked_on)
            ranked = {"figure": entry.figure}
    except BadReplay as error:
        if error.reason is OTHER_RULES and (suspects := _unportable(source)):
            cause = "it ends differently here. The likely cause is code that is not portable"
            raise UserError("\n".join([f"{file}: {cause}:", *suspects])) from error
        raise UserError(f"{file}: {error}") from error
    except OSError as error:
        raise UserError(f"{file}: {error.strerror}") from error
    return Verified(code.strip(), source, result_at(table) | refusals | ranked)


def _unportable(source: Source) -> list[str]:
    return [str(each) for each in static_problems(source) if each.level != "mistake"]


def _bundled(replay: Replay, file: Path) -> str:
    # A file must never choose which folder's code is run.
    if replay.game not in bundled_names():
        raise UserError(
            f"{file}: it is a replay of {replay.game[:40]!r}; name that game's folder with --game"
        )
    return replay.game
