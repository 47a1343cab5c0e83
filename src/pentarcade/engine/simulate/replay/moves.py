"""Stores a match's commands as columns of small, repeating numbers, which compress well."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from operator import sub
from typing import Any

from ..codec import Codec, Log, Packed
from ..match import seconds
from .faults import (
    CHANGED,
    DAMAGED,
    LARGE_COMMANDS,
    TOO_MANY_IN_A_TICK,
    TOO_MANY_IN_TWO_SECONDS,
    BadReplay,
)

MOST_IN_A_TICK = 255
MOST_IN_TWO_SECONDS = 2400
LARGEST_LISTS = 100  # KB, in one group's commands


@dataclass
class CommandGroup:
    """One seat's commands of one class."""

    seat: int
    name: str
    fields: list[list[Any]]  # a column for each field, and a row for each different command
    picks: list[int]  # for each use, how many rows after the last one; it wraps around


@dataclass
class Moves:
    """All of a match's commands."""

    groups: list[CommandGroup] = field(default_factory=list)
    order: list[int] = field(default_factory=list)  # each command's group
    gaps: list[int] = field(default_factory=list)  # each command's ticks since the one before

    @staticmethod
    def of(log: Log, last_tick: int) -> "Moves":
        packed = [(tick, each) for tick in sorted(log) if tick <= last_tick for each in log[tick]]
        uses: dict[Packed, list[Packed]] = {}
        for _, each in packed:
            uses.setdefault(each[:2], []).append(each[2:])
        numbers = {group: number for number, group in enumerate(uses)}
        return Moves(
            [_group(seat, name, rows) for (seat, name), rows in uses.items()],
            [numbers[each[:2]] for _, each in packed],
            _differences([tick for tick, _ in packed]),
        )

    def to_plain(self) -> list[object]:
        """The form in which a replay or a save holds them."""
        return [[list(vars(group).values()) for group in self.groups], self.order, self.gaps]

    def log(self, codec: Codec, seats: int, last_tick: int) -> Log:
        log: Log = {}
        for _ in self.write_to(log, codec, seats, last_tick):
            pass
        return log

    def write_to(self, log: Log, codec: Codec, seats: int, last_tick: int) -> Iterator[None]:
        """Fills the log, and yields now and then so that a page can go on drawing.

        Raises `ValueError` or the like for columns that do not fit together.
        """
        if min(self.gaps + self.order, default=0) < 0 or sum(self.gaps) > last_tick:
            raise BadReplay(DAMAGED)
        if bytes(MOST_IN_A_TICK) in bytes(map(bool, self.gaps)):
            raise BadReplay(TOO_MANY_IN_A_TICK, MOST_IN_A_TICK)
        ticks = list(accumulate(self.gaps))
        if min(map(sub, ticks[MOST_IN_TWO_SECONDS:], ticks), default=seconds(2)) < seconds(2):
            raise BadReplay(TOO_MANY_IN_TWO_SECONDS, MOST_IN_TWO_SECONDS)
        if sum(len(group.picks) for group in self.groups) != len(self.order):
            raise BadReplay(DAMAGED)
        turns = []
        for group in self.groups:
            rows: list[Packed] = []
            for row in _rows(group, codec, seats):
                rows.append(row)
                yield
            turns.append(_uses(rows, group.picks))
        for tick, number in zip(ticks, self.order, strict=True):
            log[tick] = (*log.get(tick, ()), next(turns[number]))
            yield


def _group(seat: int, name: str, uses: list[Packed]) -> CommandGroup:
    # Sorting puts similar commands in nearby rows, which keeps the numbers in `picks` small.
    keys = list(map(repr, uses))
    different = dict(zip(keys, uses, strict=True))
    ordered = sorted(different, key=lambda key: list(map(_rank, different[key])))
    row = {key: number for number, key in enumerate(ordered)}
    picks = [step % len(row) for step in _differences([row[key] for key in keys])]
    columns = zip(*(different[key] for key in ordered), strict=True)
    return CommandGroup(seat, name, list(map(list, columns)), picks)


def _rows(group: CommandGroup, codec: Codec, seats: int) -> Iterator[Packed]:
    if not 0 <= group.seat < seats or any(len(rows) > len(group.picks) for rows in group.fields):
        raise BadReplay(DAMAGED)
    # Lists within commands are read item by item, which is slow.
    lists = [cell for rows in group.fields for cell in rows if type(cell) in (list, dict)]
    if len(json.dumps(lists)) > LARGEST_LISTS * 1000:
        raise BadReplay(LARGE_COMMANDS, LARGEST_LISTS)
    if len(set(map(len, group.fields))) > 1:
        raise BadReplay(DAMAGED)
    values = zip(*group.fields, strict=True) if group.fields else [()]
    try:
        for row in values:
            yield codec.checked(codec.with_defaults(group.name, row), group.seat)
    except ValueError as error:
        raise BadReplay(CHANGED) from error


def _uses(rows: list[Packed], picks: list[int]) -> Iterator[Packed]:
    return (rows[place % len(rows)] for place in accumulate(picks))


def _rank(value: object) -> tuple[float, str]:
    return (value, "") if isinstance(value, int | float) else (0, repr(value))


def _differences(numbers: list[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *numbers])]
