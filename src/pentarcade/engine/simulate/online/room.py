"""A room as one page sees it: who has come, who sits where, and the matches that they play.

The relay only passes messages on, so the two pages settle all of this between them. Nothing here
has a socket or a clock: texts and the time come in, and `outgoing` fills.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from random import getrandbits

from ..match import Command, Event
from ..mode import Rulebook
from ..plain import from_plain, read_json, to_plain
from .bout import MOST_IN_A_TICK, Bout
from .messages import Break, Deal, Moves, OtherBuild, Picks, Presence, Pulse, read, write
from .rollback import DELAY

# All in seconds.
PULSE_EVERY = 0.5
STALLED_EVERY = 0.1  # how often a side that waits repeats its moves
PATIENCE = 30
MISSED = 3  # with no word for this long, a page is not there
COUNTDOWN = 1.8
LISTENING = 1.2  # after a reload, for the tab that this one may only be a copy of

LONGEST_PICKS = 1500  # characters
PLEDGE = 30  # ticks; the journal says ahead how far this seat may have spoken

_AS_THE_OTHER_SEES_IT: dict[Break, Break] = {
    "silence": "away",
    "away": "silence",
    "cut_off": "silence",
}
_NONSENSE = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError)


class Room:
    def __init__(self, game: Rulebook, build: str, mode: str, picks: Picks, now: float) -> None:
        self.game, self.build = game, build
        self.me = Presence(mode, to_plain(picks))
        self.friend: Presence | None = None
        self.bout: Bout | None = None
        self.stamp = ""  # empty while the relay is out of reach
        self.seed: int | None = None  # for every match, if the address gave one
        self.delay: float | None = None  # the round trip
        self.outgoing: list[str] = []
        self.journal: list[str] = []  # to store before sending, for `restore`; "" starts it anew
        self.now = self._entered = now
        self.starts_at = self._moved_at = now
        self._heard_at = self._pulsed_at = self._sent_at = now - PATIENCE
        self._bother: tuple[str, float] = ("", now)
        self._echo: float | None = None  # the friend's age, less this page's clock
        self._listens_until = now
        self._pledged = 0
        self._pulsed: object = None
        self._offered: tuple[str, Picks] = ("", {})  # the last readiness, which may be dealt late

    @property
    def friend_is_here(self) -> bool:
        return bool(self.friend and not self.friend.left and self.now - self._heard_at < MISSED)

    @property
    def obstacle(self) -> str:
        """What keeps this page from a match, if anything: `full`, `builds` or `picks`."""
        what, when = self._bother
        applies = what == "picks" or not self.friend_is_here
        return what if applies and self.now - when < MISSED else ""

    @property
    def playing(self) -> bool:
        return bool(self.bout and not self.me.broken and not self.bout.table.match.outcome)

    @property
    def waited(self) -> float:
        """Seconds for which the match has stood still."""
        return self.now - self._moved_at if self.playing else 0

    @property
    def host(self) -> Presence:
        """Whose mode and shared choices count."""
        return self.friend if self.friend and self.me.seat == 1 else self.me

    @property
    def terms(self) -> str:
        return self._terms(self.host.mode, self.host.picks)

    @property
    def terms_changed(self) -> bool:
        """Whether the friend has picked another mode or stage since the last match was dealt."""
        deal = self.me.deal if self.host is self.friend else None
        return deal is not None and self.terms != self._terms(deal.mode, deal.picks[0])

    def _terms(self, mode: str, picks: Picks) -> str:
        duel = self.game.modes[mode].duel
        shared = [name for name, choice in duel.choices.items() if choice.shared] if duel else []
        return json.dumps([mode, *map(picks.get, shared)])

    # What the player does.

    def pick(self, mode: str, picks: Picks) -> None:
        # As the other page will read them, or the two could not agree on a deal.
        self.me.mode, self.me.picks, self.me.ready = mode, to_plain(picks), ""

    def get_ready(self, ready: bool = True) -> None:
        if ready and not self.playing and not self.me.ready:
            standing = self._offered[0] if self._offered[1] == self.me.picks else ""
            self.me.ready, self.me.terms = standing or f"{getrandbits(40):x}", self.terms
            self._offered = (self.me.ready, self.me.picks)
        elif not ready:
            self.me.ready = ""

    def leave(self) -> None:
        if not self.me.left:  # a copy of a tab would be taken for the one that has the seat
            self.me.left = True
            self._pulse()

    def tick(self, commands: Iterable[Command]) -> None:
        """Call it `bout.pace` times 60 a second, while `may_tick`."""
        if bout := self.bout:
            said = bout.table.hear(commands)[-MOST_IN_A_TICK:]
            bout.rollback.tick(said)
            tick = bout.rollback.now + DELAY
            self.journal += [json.dumps([tick, each[1:]]) for each in said]
            if tick > self._pledged:  # after a reload, this seat is silent up to there
                self._pledged = tick + PLEDGE
                self.journal.append(str(self._pledged))
            self._moved_at = self.now

    @property
    def may_tick(self) -> bool:
        bout = self.bout
        if not (bout and self.playing and self.now >= max(self.starts_at, self._listens_until)):
            return False
        return bout.acknowledged is not None and not bout.rollback.behind

    # What the page does.

    def restore(self, journal: list[str]) -> None:
        """Take the room up after a reload. This seat's commands never come from the other."""
        try:
            lines = [read_json(line) for line in journal]
            me = from_plain(
                Presence, [line for line in lines if isinstance(line, dict)][-1], "room"
            )
            if me.deal and me.partner:  # the match is rebuilt from the friend's log
                self.bout = bout = Bout(self.game, me.deal, me.seat)
                mine = [line for line in lines if isinstance(line, list)]
                said = bout.by_tick([(tick, command) for tick, command in mine], me.seat, 0)
                self._pledged = max((n for n in lines if isinstance(n, int)), default=0)
                bout.rollback.note(me.seat, said, self._pledged)
            self.me, self._offered, self._heard_at = me, (me.ready, me.picks), self.now - MISSED
            self._listens_until = self.now + LISTENING
        except _NONSENSE:
            self.bout = None  # as a newcomer, then

    def set_clock(self, now: float) -> None:
        gap, self.now = now - self.now, now
        if not self.stamp and now - gap < self._listens_until:
            self._listens_until += gap  # there is nothing to hear yet
        if gap > PATIENCE and self.playing:
            self.stop("away")
        elif gap > MISSED:  # this page slept, which is not the friend's silence
            self._moved_at = self._heard_at = now

    def hear(self, stamp: str, text: str) -> None:
        try:
            message = read(self.build, text)
            if isinstance(message, Pulse):
                self._hear_pulse(stamp, message)
            elif (bout := self.bout) and message.token == bout.deal.token:
                if stamp == self.me.partner:
                    self._heard_at = self.now
                    bout.hear(message)
                elif stamp == self.stamp and message.last > bout.rollback.known[bout.rollback.me]:
                    self._give_way()  # a copy has played on while this tab was hidden
        except OtherBuild:
            self._bother = ("builds", self.now)
        except _NONSENSE:
            if stamp == self.me.partner:
                self.stop("nonsense")

    def update(self) -> list[Event]:
        """Once a frame, after its ticks. Returns the events to show."""
        me, bout, events = self.me, self.bout, []
        if bout and self.playing:
            try:
                events = bout.rollback.settle()
            except _NONSENSE:
                self.stop("nonsense")
            if outcome := bout.table.match.outcome:
                me.results[bout.deal.token] = {"win": 0, "loss": 1}.get(outcome)
                me.results = dict(list(me.results.items())[-99:])
            elif self.waited > PATIENCE:
                self.stop("silence" if self.stamp else "cut_off")
        elif me.partner and self.now - self._heard_at > PATIENCE:
            self._part()
        if bout and not me.broken and bout.differs:
            self.stop("different")
        if me.ready and me.terms != self.terms:
            me.ready = ""
        self._deal()
        self._speak()
        return events

    def stop(self, why: Break) -> None:
        bout = self.bout
        if bout and not self.me.broken and (self.playing or why == "different"):
            self.me.broken, bout.table.match = why, bout.rollback.sure
            self.me.results.pop(bout.deal.token, None)

    # Meeting.

    def _hear_pulse(self, stamp: str, pulse: Pulse) -> None:
        me, them = self.me, pulse.presence
        if not self.game.modes[them.mode].duel:
            raise ValueError("that is not a mode for duels")
        if len(json.dumps([them.picks, them.ready])) > LONGEST_PICKS:  # a deal repeats them
            raise ValueError("the picks are too long")
        if stamp == self.stamp:  # a copy of this tab; the older keeps the seat
            if pulse.age > self.now - self._entered:
                self._give_way()
            return
        if me.left or (me.partner and stamp != me.partner):
            return
        if them.partner not in (None, self.stamp):
            self._bother = ("full", self.now)
            return self._part()
        if me.partner is None and not them.left:
            if them.partner:
                me.partner, me.seat = stamp, 0 if them.seat else 1
            elif (
                self.stamp < stamp and not self.obstacle
            ):  # only one of them may judge who was first
                me.partner, me.seat = stamp, 0 if self.now - self._entered >= pulse.age else 1
        if me.partner:
            self._hear_friend(pulse)

    def _hear_friend(self, pulse: Pulse) -> None:
        me, them, bout = self.me, pulse.presence, self.bout
        self.friend, self._heard_at, self._echo = them, self.now, pulse.age - self.now
        if pulse.echo is not None and 0 <= (trip := self.now - self._entered - pulse.echo) < MISSED:
            self.delay = trip if self.delay is None else self.delay + (trip - self.delay) * 0.3
        if bout and them.deal == bout.deal:
            if them.broken:
                self.stop(_AS_THE_OTHER_SEES_IT.get(them.broken, them.broken))
            elif pulse.check:
                bout.compare(*pulse.check)
        deal = them.deal if self._offered[0] else None
        if them.left:
            self.stop("left")
            self._part()
        elif me.seat == 1 and deal and (deal.token, deal.picks[1]) == self._offered:
            self._begin(deal)

    def _give_way(self) -> None:
        self._bother, self.friend, self.bout = ("full", self.now), None, None
        self.me = Presence(self.me.mode, self.me.picks, left=True)

    def _part(self) -> None:
        """The seat is free for whoever comes next."""
        self.stop("left")
        self.friend, self.delay, self._echo = None, None, None
        self.me = replace(self.me, partner=None, seat=0, ready="", results={})

    def _deal(self) -> None:
        me, friend = self.me, self.friend
        if not (friend and me.seat == 0 and me.ready and self.friend_is_here):
            return
        fresh = friend.ready and not (me.deal and me.deal.token == friend.ready)
        if fresh and friend.terms == me.terms:
            seed = getrandbits(31) if self.seed is None else self.seed
            try:
                self._begin(Deal(friend.ready, me.mode, seed, (me.picks, friend.picks)))
            except _NONSENSE:
                me.ready, self._bother = "", ("picks", self.now)

    def _begin(self, deal: Deal) -> None:
        self.bout = Bout(self.game, deal, self.me.seat)
        self.me.deal, self.me.broken, self.me.ready, self._offered = deal, None, "", ("", {})
        # Seat 1 hears of it half a round trip late.
        late = (self.delay or 0) / 2 if self.me.seat else 0
        self.starts_at = self._moved_at = self.now + COUNTDOWN - late
        self.journal.append("")
        self._pledged = 0

    # Speaking.

    def _speak(self) -> None:
        if self.me.left:
            return
        if self.now - self._pulsed_at >= PULSE_EVERY or self._changed():
            self._pulse()
        bout = self.bout
        if bout and not self.me.broken and self.me.partner:
            over = bout.table.match.outcome and (bout.acknowledged or 0) >= bout.table.match.tick
            due = self.now - self._sent_at >= (PULSE_EVERY if over else STALLED_EVERY)
            if moves := bout.moves(anyway=due):
                self._sent_at = self.now
                self._say(moves)

    def _changed(self) -> bool:
        return self._pulsed != vars(self.me)

    def _pulse(self) -> None:
        if self._changed():
            self._pulsed = vars(self.me) | {"results": dict(self.me.results)}
            self.journal.append(json.dumps(to_plain(self.me)))
        echo = None if self._echo is None else self._echo + self.now
        check = self.bout.check if self.bout else None
        self._pulsed_at = self.now
        self._say(Pulse(replace(self.me, results={}), self.now - self._entered, echo, check))

    def _say(self, message: Pulse | Moves) -> None:
        if self.stamp and self.now >= self._listens_until:
            self.outgoing.append(write(self.build, message))
