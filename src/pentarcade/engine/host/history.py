"""Stores a saved run's earlier commands, so that its replay and time cover the whole run."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Any

from ..simulate.codec import Log
from ..simulate.plain import from_plain, read_json, to_plain
from ..simulate.replay.code import LARGEST_UNPACKED
from ..simulate.replay.moves import CommandGroup, Moves
from ..simulate.replay.record import LONGEST
from ..simulate.table import Table


@dataclass
class History:
    """docs/saves.md gives the format."""

    rules: int
    seed: int
    setup: Any  # the setup that the run began with
    checkpoint: Any  # the checkpoint that the commands lead to
    ticks: int
    waited: int
    continued_at: list[int]
    moves: list[str]  # one piece for each checkpoint, so that saving packs only the newest


def extended(history: History | None, table: Table, checkpoint: object) -> History | None:
    """The history up to the table's current tick, or None if it is too long for a replay."""
    if table.tick > LONGEST:
        return None
    since, earlier = (history.ticks, history.moves) if history else (0, [])
    log = {tick: table.log[tick] for tick in range(since + 1, table.tick + 1) if tick in table.log}
    return History(
        *(table.version, table.seed, to_plain(table.setup), to_plain(checkpoint)),
        *(table.tick, table.waited, list(table.continued_at)),
        [*earlier, _pack(Moves.of(log, table.tick))] if log else earlier,
    )


def attach(stored: object, table: Table) -> History | None:
    """Add a stored history to a table that starts from that history's checkpoint.

    Returns None if the history is damaged, or no longer matches the game or the save.
    """
    try:
        history: History = from_plain(History, stored, "history")
        ends_at = (history.rules, history.seed, table.rules._read_setup(history.checkpoint))
        if ends_at != (table.version, table.seed, table.setup):
            return None
        if not 0 <= history.waited <= history.ticks <= LONGEST:
            return None
        setup, log = table.rules._read_setup(history.setup), _unpack(history, table)
        Table(table.game, table.mode, table.seed, setup)
    except Exception:  # a save is outside input, and the game's own checks may raise anything
        return None
    table.continue_run(setup, log, [*history.continued_at, history.ticks], history.waited)
    return history


def _pack(moves: Moves) -> str:
    text = json.dumps(moves.to_plain(), separators=(",", ":"))
    return b64encode(zlib.compress(text.encode())).decode()


def _unpack(history: History, table: Table) -> Log:
    log: Log = {}
    room = LARGEST_UNPACKED * 1_000_000
    for piece in history.moves:
        text = zlib.decompressobj().decompress(b64decode(piece), max(1, room))
        room -= len(text)
        groups, order, gaps = read_json(text.decode())
        moves = Moves([CommandGroup(*group) for group in groups], order, gaps)
        log |= moves.log(table.codec, table.match.seats, history.ticks)
    return log
