"""The messages between two pages. Each is complete, so losing one only causes a delay."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from ..match import Outcome
from ..plain import from_plain, read_json, to_plain

LONGEST = 8000  # characters

Picks = dict[str, Any]
Seat = Literal[0, 1]
# Why a match stopped early, as seen by the page that stopped it.
StopReason = Literal["silence", "away", "cut_off", "left", "different", "nonsense"]


@dataclass(frozen=True)
class Tally:
    """The finished matches of one pair of friends, as seat 0 sees them."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    def after(self, outcome: Outcome | None) -> "Tally":
        won, lost, drawn = (outcome == each for each in ("win", "loss", "draw"))
        return Tally(self.won + won, self.lost + lost, self.drawn + drawn)


@dataclass(frozen=True)
class Deal:
    """The settings of a match that both players agreed to. Seat 0's page creates it."""

    token: str  # from seat 1's offer; it names the match
    mode: str
    seed: int
    picks: tuple[Picks, Picks]
    tally: Tally  # before this match


@dataclass(frozen=True)
class Offer:
    """Says that a page is ready to play with its current picks. It is valid for one match."""

    token: str
    terms: str  # seat 0's choices for both, as they were when this page got ready
    withdrawn: bool = False  # a deal sent before the withdrawal arrived is still played


@dataclass(frozen=True)
class Presence:
    """A page's whole state in the room. It is sent twice a second, and whenever it changes."""

    mode: str
    picks: Picks
    offer: Offer | None
    partner: str | None  # the other page's stamp, which is the id that the relay gave it
    seat: Seat
    tally: Tally
    invited: bool  # it came by a link, and has met nobody yet
    vacancy: bool  # a newcomer may take the other seat
    left: bool
    deal: Deal | None  # the latest
    finished: bool  # whether the deal's match has ended
    broken: StopReason | None

    @property
    def ready(self) -> bool:
        return bool(self.offer and not self.offer.withdrawn)


@dataclass
class Heartbeat:
    """The message that each page sends regularly, even between matches."""

    presence: Presence
    age: float  # seconds in the room
    echo: float | None  # the other's last `age`, plus how long it was held: for the round trip
    check: tuple[int, str] | None  # a confirmed tick, and the match's digest there


@dataclass
class CommandBatch:
    """A seat's commands, starting at the first tick that the other page has not acknowledged."""

    token: str
    after: int
    last: int
    commands: list[tuple[int, Any]]  # a tick, and a command's name and fields
    heard: int  # the last tick of the other seat's commands that the sender has received
    lead: float  # how many ticks ahead the sender thinks that it is


class OtherBuild(ValueError):
    """The other page runs a different version of the game."""


def write(build: str, message: Heartbeat | CommandBatch) -> str:
    body = list(vars(message).values()) if isinstance(message, CommandBatch) else to_plain(message)
    return json.dumps([build, body], separators=(",", ":"))


def read(build: str, text: str) -> Heartbeat | CommandBatch:
    """Parse a message from the other page. Raises `ValueError` if it is not valid."""
    if len(text) > LONGEST:
        raise ValueError("the message is too long")
    theirs, body = from_plain(tuple[str, Any], read_json(text), "a message")
    if theirs != build:
        raise OtherBuild
    if isinstance(body, list):
        return CommandBatch(*from_plain(_BATCH, body, "a batch"))
    heartbeat: Heartbeat = from_plain(Heartbeat, body, "a pulse")
    return heartbeat


_BATCH = tuple[str, int, int, list[tuple[int, Any]], int, float]
