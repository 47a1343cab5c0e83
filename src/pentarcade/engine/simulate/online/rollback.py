"""Guesses the other player's commands, and plays those ticks again if the guess was wrong."""

from collections.abc import Callable

from ..codec import Packed
from ..match import Event, Match, seconds
from ..plain import digest
from ..snapshots import copy_of
from ..table import Table
from .cues import ShownEvents

DELAY = 1  # ticks from a press to its effect; each saves the other page a tick of rollback
MOST_GUESSED = 24  # ticks; after this many guesses, the page waits
CHECK_EVERY = seconds(1)
CATCHING_UP = 240  # ticks in one call, after a reload


class Rollback:
    """Keeps two copies of a match. `sure` has played only ticks with both seats' commands known.

    The table's match runs ahead, guessing that the other seat sends no commands. After a wrong
    guess, it is replaced by a copy of `sure`.
    """

    def __init__(self, table: Table, decided: Callable[[Match], bool] | None = None) -> None:
        self.table, self.sure = table, copy_of(table.match)
        self.me, self.other = table.seat, 1 - table.seat
        self.now = table.start  # this side's clock
        self.said: tuple[dict[int, tuple[Packed, ...]], ...] = ({}, {})  # by seat, then tick
        # The last tick for which each seat's commands are known.
        self.known = [table.start + DELAY] * 2
        self.digests: dict[int, str] = {}  # of `sure`, by tick
        self.rollbacks = 0
        self._decided = decided or (lambda match: False)
        self._shown = ShownEvents()
        self._wrong = False
        self._verdict_at: int | None = None  # a guessed tick that would reveal who won

    @property
    def behind(self) -> bool:
        """Whether this side is waiting: for the other's commands, or to catch up with its own."""
        return not self.sure.outcome and self.now - self.sure.tick >= MOST_GUESSED

    def tick(self, said: tuple[Packed, ...]) -> None:
        self.now += 1
        self.note(self.me, {self.now + DELAY: said} if said else {}, self.now + DELAY)

    def note(self, seat: int, said: dict[int, tuple[Packed, ...]], last: int) -> None:
        """Record a seat's commands up to tick `last`. Ticks already known cannot change."""
        shown = self._verdict_at or self.table.match.tick
        for tick, commands in said.items():
            if tick > self.known[seat]:
                self.said[seat][tick] = commands
                self.table.log[tick] = self.said[0].get(tick, ()) + self.said[1].get(tick, ())
                self._wrong |= tick <= shown
        self.known[seat] = max(self.known[seat], last)
        self.now = max(self.now, self.known[self.me] - DELAY)

    def settle(self) -> list[Event]:
        """Bring both matches up to date, and return the events that have not been shown."""
        table, fresh = self.table, []
        if self.now - table.match.tick > 2 * MOST_GUESSED and not table.match.outcome:
            self._confirm(CATCHING_UP)
            table.match, self._wrong, self._verdict_at = copy_of(self.sure), False, None
            return []
        if self._wrong:
            self.rollbacks += 1
            self._shown.take_back(self.sure.tick)
            fresh = [e for tick, events in self._confirm() for e in self._shown.new(tick, events)]
            table.match, self._wrong, self._verdict_at = copy_of(self.sure), False, None
        else:
            self._confirm()
        if self._verdict_at and self._verdict_at <= self.sure.tick:
            self._verdict_at = None
        while table.match.tick < self.now and not (table.match.outcome or self._verdict_at):
            fresh += self._guess()
        self._shown.forget(self.sure.tick)
        table.head = table.shown = table.match.tick
        return fresh

    def skip_to(self, tick: int) -> None:
        """Play up to a tick with both seats' commands known, without showing any events."""
        self._confirm(tick - self.sure.tick)
        self.table.match, self._wrong, self._verdict_at = copy_of(self.sure), False, None
        self.table.head = self.table.shown = self.sure.tick

    def _confirm(self, most: int = 3 * MOST_GUESSED) -> list[tuple[int, list[Event]]]:
        sure, played = self.sure, []
        last = min(*self.known, self.now, sure.tick + most)
        while sure.tick < last and not sure.outcome:
            events = self.table.play_logged(sure)
            played.append((sure.tick, events))
            if sure.outcome or sure.tick % CHECK_EVERY == 0:
                self.digests[sure.tick] = digest(sure)
        return played

    def _guess(self) -> list[Event]:
        table = self.table
        undecided = not self._decided(table.match)
        events, match = table.play_logged(), table.match
        if match.tick > self.sure.tick and (match.outcome or (undecided and self._decided(match))):
            self._verdict_at, table.match = match.tick, copy_of(self.sure)
            while table.match.tick < self._verdict_at - 1:
                table.play_logged()
            return []
        return self._shown.new(match.tick, events)
