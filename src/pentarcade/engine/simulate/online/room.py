"""One page's side of a room. It drives the two state machines in seating.py and phases.py.

The relay only passes messages on, so the two pages decide everything between them. This code has no
socket or clock. It is given messages and the time, and fills `journal` and `outgoing`.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from random import getrandbits

from ..match import Command, Event
from ..plain import to_plain
from .contact import AWAY_AFTER, Contact
from .journal import StoredRoom, read_journal
from .messages import (
    CommandBatch,
    Deal,
    Heartbeat,
    Offer,
    OtherBuild,
    Picks,
    Presence,
    StopReason,
    read,
    write,
)
from .online_match import OnlineMatch
from .phases import Finished, Phase, Picking, Playing, Stopped, after_friend, after_stop
from .room_state import GIVE_UP_AFTER, RoomState
from .seating import Alone, Left, Meeting, Paired, Seating, after_meeting

# All in seconds.
HEARTBEAT_EVERY = 0.5
RESEND_EVERY = 0.1  # how often a waiting page sends its commands again
COUNTDOWN = 1.8

LONGEST_PICKS = 1500  # characters

_BAD_DATA = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError)


class RoomClient(RoomState):
    """Changes the room's state as the player acts, time passes and messages arrive."""

    # What the player does.

    def pick(self, mode: str, picks: Picks) -> None:
        # Convert them to plain data, as the other page will see them, so that both pages' picks are
        # equal.
        self.mode, self.picks = mode, to_plain(picks)
        self.get_ready(False)

    def get_ready(self, ready: bool = True) -> None:
        offer = self.offer
        if not ready:
            self.offer = offer and replace(offer, withdrawn=True)
        elif not self.playing:
            same = offer and self._offered_picks == self.picks
            self.offer = Offer(
                offer.token if offer and same else f"{getrandbits(40):x}", self.terms
            )
            self._offered_picks = self.picks

    def change_picks(self) -> None:
        """Close the result, and go back to picking."""
        if isinstance(self.phase, Finished | Stopped):
            self.get_ready(False)
            self._enter(Picking(self.phase))

    def free_the_seat(self) -> None:
        """Let a newcomer take the absent friend's seat. The friend can still come back first."""
        self.contact.given_up = self.friend_is_long_away

    def leave(self) -> None:
        self.seating = Left()
        self.stop("left")
        self._send_heartbeat(self.me)

    def tick(self, commands: Iterable[Command]) -> None:
        """Play a tick. While `may_tick`, call it `60 * current.pace` times a second."""
        if isinstance(self.phase, Playing):
            self.phase.match.tick(commands, self.journal)
            self._moved_at = self.now

    # What the page does.

    def restore(self, lines: list[str]) -> None:
        """Take the seat again after a reload. With a damaged journal, the page is a newcomer."""
        try:
            stored, moves = read_journal(lines)
            me, phase = stored.presence, self.phase
            self._check(me)
            if me.deal:
                match = OnlineMatch(self.game, me.deal, stored.seat_in_match)
                match.restore(moves, ended=me.finished or bool(me.broken))
                phase = Playing(match)
                if me.finished or me.broken:
                    ended = Stopped(match, me.broken) if me.broken else Finished(match)
                    phase = Picking(ended) if stored.picking else ended
        except _BAD_DATA:
            return self.journal.start_anew()
        alone = Alone(me.invited, deserted=me.deal is not None)
        self.seating = Paired(me.partner, me.seat, me.tally) if me.partner else alone
        self.phase, self.mode, self.picks = phase, me.mode, me.picks
        self.offer, self._offered_picks = me.offer, stored.offered_picks
        return None

    def set_clock(self, now: float) -> None:
        gap, self.now = now - self.now, now
        if gap > AWAY_AFTER:  # this page slept; if that was too long, the friend will say so
            self._moved_at = now
        elif self.stamp:
            self.contact.silence += gap

    def hear(self, stamp: str, text: str) -> None:
        """Handle a message from the page with this stamp."""
        if stamp == self.stamp or not self.stamp:  # from a tab that had this seat before
            return
        try:
            message, match = read(self.build, text), self.current
            if isinstance(message, Heartbeat):
                self._on_heartbeat(stamp, message)
            elif match and message.token == match.deal.token and self._is_partner(stamp):
                self.contact.hear(self._age)
                match.hear(message)
        except OtherBuild:
            self._obstacle = ("builds", self.now)
        except _BAD_DATA:
            if self._is_partner(stamp):
                self.stop("nonsense")

    def update(self) -> list[Event]:
        """Call it once a frame, after the frame's ticks. Returns the events to show."""
        events = self._advance(self.phase.match) if isinstance(self.phase, Playing) else []
        if self.current and self.current.differs:
            self.stop("different")
        if self.offer and self.offer.terms != self.terms and (self.friend or not self.is_guest):
            self.get_ready(False)
        self._start_if_both_ready()
        self._send_updates()
        return events

    def stop(self, why: StopReason) -> None:
        self._enter(after_stop(self.phase, why))

    # Changes of state.

    def _enter(self, phase: Phase) -> None:
        before, self.phase = self.phase, phase
        if phase is before:
            return
        if isinstance(phase, Playing):
            self._moved_at = max(self.now, phase.starts_at)
        elif isinstance(phase, Finished | Stopped):
            phase.match.end(self.journal)
            tally, outcome = phase.match.deal.tally, phase.match.table.match.outcome
            if isinstance(self.seating, Paired) and isinstance(phase, Finished):
                self.seating = replace(self.seating, tally=tally.after(outcome))
            elif isinstance(self.seating, Paired) and isinstance(before, Finished):
                self.seating = replace(self.seating, tally=tally)

    def _take_seat(self, seating: Seating) -> None:
        before, self.seating = self.seating, seating
        if not isinstance(seating, Paired):
            if isinstance(before, Paired):
                self.contact, self.offer = Contact(), None
                self.stop("left")
        elif not (isinstance(before, Paired) and before.partner == seating.partner):
            self.contact = Contact()
            self._enter(Picking())
        elif before.seat != seating.seat:
            self._enter(Picking())

    def _advance(self, match: OnlineMatch) -> list[Event]:
        try:
            events = match.settle()
        except _BAD_DATA:
            self.stop("nonsense")
            return []
        if match.table.match.outcome:
            self._enter(Finished(match))
        elif self.waited > GIVE_UP_AFTER:
            self.stop("silence" if self.stamp else "cut_off")
        return events

    def _start_if_both_ready(self) -> None:
        mine, friend, seating = self.offer, self.friend, self.seating
        if not (mine and friend and isinstance(seating, Paired) and seating.seat == 0):
            return
        theirs = friend.offer
        if mine.withdrawn or not theirs or theirs.withdrawn or theirs.terms != mine.terms:
            return
        used = self.current and self.current.deal.token == theirs.token
        if used or not self.friend_is_here or friend.partner != self.stamp:
            return
        seed = getrandbits(31) if self.seed is None else self.seed
        try:
            self._begin(
                Deal(theirs.token, self.mode, seed, (self.picks, friend.picks), seating.tally)
            )
        except _BAD_DATA:
            self.offer, self._obstacle = None, ("picks", self.now)

    def _begin(self, deal: Deal) -> None:
        match = OnlineMatch(self.game, deal, int(self.is_guest))
        # The deal took this long to arrive.
        late = (self.contact.delay or 0) / 2 if self.is_guest else 0
        self.offer = None
        self.journal.start_anew()
        self._enter(Playing(match, self.now + COUNTDOWN - late))

    # Receiving.

    def _is_partner(self, stamp: str) -> bool:
        return isinstance(self.seating, Paired) and self.seating.partner == stamp

    def _check(self, presence: Presence) -> None:
        if not self.game.modes[presence.mode].duel:
            raise ValueError("that is not a mode for duels")
        if (
            len(json.dumps([presence.picks, presence.offer and presence.offer.token]))
            > LONGEST_PICKS
        ):
            raise ValueError("the picks are too long")  # a deal has to hold both pages' picks

    def _on_heartbeat(self, stamp: str, heartbeat: Heartbeat) -> None:
        me, them = self.me, heartbeat.presence
        self._check(them)
        if me.broken == "different" and them.deal == me.deal:  # its result does not count
            them = replace(them, tally=me.tally)
        first = (not me.invited, self._age) >= (not them.invited, heartbeat.age)
        # A page that found the room full does not start a pair, but accepts a seat that it is
        # offered.
        vacancy = me.vacancy or (me.partner is None and them.partner == self.stamp)
        meeting = Meeting(self.stamp, stamp, them, vacancy, first)
        self._take_seat(after_meeting(self.seating, meeting))
        if self._is_partner(stamp):
            self._on_friends_heartbeat(heartbeat)
        elif meeting.taken and isinstance(self.seating, Alone):
            self._obstacle = ("full", self.now)

    def _on_friends_heartbeat(self, heartbeat: Heartbeat) -> None:
        them, match, offer = heartbeat.presence, self.current, self.offer
        self.contact.hear(self._age, heartbeat)
        self._enter(after_friend(self.phase, them, ready=offer is not None))
        if match and them.deal == match.deal and heartbeat.check:
            match.compare(*heartbeat.check)
        deal = them.deal if self.is_guest and not them.broken else None
        if deal and offer and (deal.token, deal.picks[1]) == (offer.token, self._offered_picks):
            self._begin(deal)
        elif offer and them.deal and them.deal.token == offer.token:
            # The deal came too late to be played, so offer again.
            self.offer = replace(offer, token=f"{getrandbits(40):x}")

    # Sending.

    def _send_updates(self) -> None:
        me, match = self.me, self.current
        if me.left:
            return
        seat = match.table.seat if match else 0
        room = StoredRoom(me, self._offered_picks, seat, isinstance(self.phase, Picking))
        changed, self._stored = room != self._stored, room
        if changed:
            self.journal.write("room", to_plain(room))
        if changed or self.now - self._heartbeat_at >= HEARTBEAT_EVERY:
            self._send_heartbeat(me)
        if match and me.partner and not me.broken:
            over = me.finished and (match.acknowledged or 0) >= match.table.match.tick
            due = self.now - self._sent_at >= (HEARTBEAT_EVERY if over else RESEND_EVERY)
            if batch := match.batch(anyway=due):
                self._sent_at = self.now
                self._send(batch)

    def _send_heartbeat(self, me: Presence) -> None:
        self._heartbeat_at, check = self.now, self.current.check if self.current else None
        self._send(Heartbeat(me, self._age, self.contact.echo(self._age), check))

    def _send(self, message: Heartbeat | CommandBatch) -> None:
        if self.stamp:
            self.outgoing.append(write(self.build, message))
