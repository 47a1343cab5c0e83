"""What two pages say to each other. Each message stands alone, so a lost one costs only time."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from ..plain import from_plain, read_json, to_plain

LONGEST = 8000  # characters

Picks = dict[str, Any]
# Why a match stopped short, as seen by the page that stopped it.
Break = Literal["silence", "away", "cut_off", "left", "different", "nonsense"]


@dataclass
class Deal:
    """A match that both were ready for. Seat 0 makes it."""

    token: str  # seat 1's readiness, which names the match
    mode: str
    seed: int
    picks: tuple[Picks, Picks]


@dataclass
class Presence:
    """All of a page's side of the room. It is said twice a second, and when it changes."""

    mode: str
    picks: Picks
    partner: str | None = None  # the other page's stamp
    seat: Literal[0, 1] = 0
    ready: str = ""  # a new token each time
    terms: str = ""  # seat 0's choices for both, as they were when this page got ready
    deal: Deal | None = None
    broken: Break | None = None  # the deal's match
    left: bool = False
    results: dict[str, int | None] = field(default_factory=dict)  # the winning seat, by token


@dataclass
class Pulse:
    presence: Presence
    age: float  # seconds in the room
    echo: float | None  # the other's last `age`, plus how long it was held: for the round trip
    check: tuple[int, str] | None  # a tick that both have spoken for, and its digest


@dataclass
class Moves:
    """A seat's commands, from the first tick that the other has not acknowledged."""

    token: str
    after: int
    last: int
    commands: list[tuple[int, Any]]  # a tick, and a command's name and fields
    heard: int  # the last tick that the sender has of the other seat
    lead: float  # how far the sender's clock seems to it to be ahead


class OtherBuild(ValueError):
    pass


def write(build: str, message: Pulse | Moves) -> str:
    body = list(vars(message).values()) if isinstance(message, Moves) else to_plain(message)
    return json.dumps([build, body], separators=(",", ":"))


def read(build: str, text: str) -> Pulse | Moves:
    """Raises `ValueError` for anything else."""
    if len(text) > LONGEST:
        raise ValueError("the message is too long")
    theirs, body = from_plain(tuple[str, Any], read_json(text), "a message")
    if theirs != build:
        raise OtherBuild
    if isinstance(body, list):
        return Moves(*from_plain(_MOVES, body, "moves"))
    pulse: Pulse = from_plain(Pulse, body, "a pulse")
    return pulse


_MOVES = tuple[str, int, int, list[tuple[int, Any]], int, float]
