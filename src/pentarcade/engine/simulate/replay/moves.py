"""A table's log as columns of small numbers that repeat, which is what deflates well."""

import json
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

from ..codec import Codec, Packed
from .faults import DAMAGED, LARGE_COMMANDS, TOO_BUSY, BadReplay

MOST_IN_A_TICK = 255
LARGEST_LISTS = 100  # KB, in one voice's commands

Log = dict[int, tuple[Packed, ...]]


@dataclass
class Voice:
    """One seat's commands of one class."""

    seat: int
    name: str
    fields: list[list[Any]]  # a column for each field, and a row for each different command
    picks: list[int]  # for each use, how many rows on from the last use, round the end


@dataclass
class Moves:
    voices: list[Voice] = field(default_factory=list)
    order: list[int] = field(default_factory=list)  # each command's voice
    gaps: list[int] = field(default_factory=list)  # its ticks since the command before

    @staticmethod
    def of(log: Log, last_tick: int) -> "Moves":
        said = [(tick, each) for tick in sorted(log) if tick <= last_tick for each in log[tick]]
        uses: dict[Packed, list[Packed]] = {}
        for _, each in said:
            uses.setdefault(each[:2], []).append(each[2:])
        numbers = {voice: number for number, voice in enumerate(uses)}
        return Moves(
            [_voice(seat, name, rows) for (seat, name), rows in uses.items()],
            [numbers[each[:2]] for _, each in said],
            _differences([tick for tick, _ in said]),
        )

    def log(self, codec: Codec, seats: int, last_tick: int) -> Log:
        """Raises `ValueError` or the like for columns that do not fit together."""
        if min(self.gaps + self.order, default=0) < 0 or sum(self.gaps) > last_tick:
            raise BadReplay(DAMAGED)
        if bytes(MOST_IN_A_TICK) in bytes(map(bool, self.gaps)):
            raise BadReplay(TOO_BUSY, MOST_IN_A_TICK)
        if sum(len(voice.picks) for voice in self.voices) != len(self.order):
            raise BadReplay(DAMAGED)
        turns = [iter(_commands(voice, codec, seats)) for voice in self.voices]
        log: Log = {}
        for tick, number in zip(accumulate(self.gaps), self.order, strict=True):
            log[tick] = (*log.get(tick, ()), next(turns[number]))
        return log


def _voice(seat: int, name: str, uses: list[Packed]) -> Voice:
    # Sorted, so that a slowly turning aim or a step to the next cell is a small pick.
    keys = list(map(repr, uses))
    different = dict(zip(keys, uses, strict=True))
    ordered = sorted(different, key=lambda key: list(map(_rank, different[key])))
    row = {key: number for number, key in enumerate(ordered)}
    picks = [step % len(row) for step in _differences([row[key] for key in keys])]
    columns = zip(*(different[key] for key in ordered), strict=True)
    return Voice(seat, name, list(map(list, columns)), picks)


def _commands(voice: Voice, codec: Codec, seats: int) -> list[Packed]:
    if not 0 <= voice.seat < seats or any(len(rows) > len(voice.picks) for rows in voice.fields):
        raise BadReplay(DAMAGED)
    # Lists within commands are read item by item, which is slow.
    lists = [cell for rows in voice.fields for cell in rows if type(cell) in (list, dict)]
    if len(json.dumps(lists)) > LARGEST_LISTS * 1000:
        raise BadReplay(LARGE_COMMANDS, LARGEST_LISTS)
    values = zip(*voice.fields, strict=True) if voice.fields else [()]
    rows = [codec.checked([voice.name, *each], voice.seat) for each in values]
    return [rows[place % len(rows)] for place in accumulate(voice.picks)]


def _rank(value: object) -> tuple[float, str]:
    return (value, "") if isinstance(value, int | float) else (0, repr(value))


def _differences(numbers: list[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *numbers])]
