"""What a page stores about its room, so that it can take its seat again after a reload."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from ..plain import from_plain, read_json
from .messages import Picks, Presence

Kind = Literal["room", "command", "reserved", "secrets", "ending"]
Commands = list[tuple[int, Any]]  # a tick, and a command's name and fields


@dataclass
class StoredRoom:
    presence: Presence
    offered_picks: Picks  # the picks when the player pressed Ready
    seat_in_match: int  # kept even after the friend leaves
    picking: bool  # the player has closed the last result


@dataclass
class StoredMatch:
    """The latest match."""

    mine: Commands = field(default_factory=list)
    reserved: int = 0  # this seat may have sent commands for any tick up to here
    secrets: Any = None
    # The last tick, and the friend's commands.
    ending: tuple[int, Commands] = field(default_factory=lambda: (0, []))


class Journal:
    """Lines for the page to store in the browser. `read_journal` reads them after a reload."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def write(self, kind: Kind, value: object) -> None:
        self._lines.append(json.dumps([kind, value], separators=(",", ":")))

    def start_anew(self) -> None:
        self._lines.append("")

    def take(self) -> list[str]:
        """Lines to store before anything is sent. An empty one erases those before it."""
        lines, self._lines = self._lines, []
        return lines


def read_journal(lines: list[str]) -> tuple[StoredRoom, StoredMatch]:
    """Raises `ValueError` or `LookupError` for a damaged one."""
    entries = [from_plain(tuple[str, Any], read_json(line), "a line") for line in lines]
    latest = dict(entries)
    moves = {name: latest[name] for name in ("reserved", "secrets", "ending") if name in latest}
    moves["mine"] = [value for kind, value in entries if kind == "command"]
    return from_plain(StoredRoom, latest["room"], "room"), from_plain(StoredMatch, moves, "moves")
