"""Who a page plays with, and in which seat: the first of a room's two state machines.

Alone ---- meets a page with a vacancy ----> Paired ---- a newcomer, once the
  ^                                            |   ^      friend is long silent
  +-- the friend leaves, or has another -------+   +----------+
Either becomes Left when this page's player leaves.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .messages import Presence, Seat, Tally


@dataclass(frozen=True)
class Alone:
    invited: bool = False  # came by a link, and has yet to meet its sender
    deserted: bool = False  # had a friend, who has gone


@dataclass(frozen=True)
class Paired:
    """Playing with a friend. This lasts while either is away, unless a newcomer takes the seat."""

    partner: str  # the other page's stamp
    seat: Seat
    tally: Tally = field(default_factory=Tally)


@dataclass(frozen=True)
class Left:
    pass


Seating = Alone | Paired | Left


class Meeting(NamedTuple):
    """What this page knows when a message comes from another page."""

    my_stamp: str
    their_stamp: str
    them: Presence
    vacancy: bool  # whether this page would take a newcomer
    came_first: bool  # whether this page did

    @property
    def taken(self) -> bool:
        """Whether they play with a third page."""
        return self.them.partner not in (None, self.my_stamp) and not self.them.vacancy

    @property
    def decides(self) -> bool:
        """Whether this page assigns the seats. Exactly one of the two pages does."""
        return self.my_stamp < self.their_stamp


def after_meeting(state: Seating, meeting: Meeting) -> Seating:
    them, stamp = meeting.them, meeting.their_stamp
    named = them.partner == meeting.my_stamp
    opposite: Seat = 0 if them.seat else 1
    match state:
        case Paired(partner) if partner == stamp:
            if them.left or them.partner not in (None, meeting.my_stamp):
                return Alone(deserted=True)
            if named and them.seat == state.seat and not meeting.decides:
                return Paired(stamp, opposite, them.tally)
            return _with_tally(state, them.tally) if named else state
        case Alone() | Paired() if meeting.vacancy and not them.left:
            if named:
                return Paired(stamp, opposite, them.tally)
            if them.vacancy and meeting.decides:
                return Paired(stamp, 0 if meeting.came_first else 1)
    return state


def _with_tally(state: Paired, theirs: Tally) -> Paired:
    """Use the more complete tally. A page that lost its connection may have missed a result."""
    ahead = theirs.played - state.tally.played
    return replace(state, tally=theirs) if ahead > 0 or (ahead == 0 and state.seat) else state
