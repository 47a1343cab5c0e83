"""One online match: exchanges commands, keeps the two clocks together, and compares the states."""

import json
from collections.abc import Iterable

from ..arithmetic import clamp
from ..codec import Packed
from ..match import Command, Event, seconds
from ..mode import Rulebook, find_mode
from ..plain import from_plain, to_plain
from ..table import Table
from .journal import Journal, StoredMatch
from .messages import CommandBatch, Deal
from .rollback import DELAY, Rollback

QUIET_FOR = 4  # ticks between messages that only move the clock on
MOST_IN_A_TICK = 16  # commands; the rest wait for the next
RESERVED_TICKS = 30  # the journal marks ticks as used this far ahead, to save a write on each
LONGEST_COMMANDS = 5000  # characters in one message
LONGEST_MATCH = seconds(120 * 60)
# Pace is changed by this much for each tick of lead, within bounds that nobody notices.
PULL, SLOWEST, FASTEST = 0.006, 0.99, 1.04
FAR_APART = 5  # ticks of lead, as after a stall, at which catching up matters more


class OnlineMatch:
    def __init__(self, game: Rulebook, deal: Deal, seat: int) -> None:
        duel = find_mode(game, deal.mode).duel
        if duel is None:
            raise ValueError(f"{deal.mode} is not a mode for duels")
        for name, choice in duel.choices.items():
            if any(picks[name] not in choice.options for picks in deal.picks):
                raise ValueError(f"{name} is not one of the options")
        self.deal = deal
        self.table = Table(game, deal.mode, deal.seed, duel.setup and duel.setup(*deal.picks))
        self.table.seat, self.table.people = seat, (seat,)
        self.rollback = Rollback(self.table, duel.decided)
        self.acknowledged: int | None = None  # the last tick of this seat that the other has
        self.lead = self.their_lead = 0.0
        self._sent = -QUIET_FOR
        self._checks: dict[int, str] = {}  # the other's digests that this side has not come to
        self._secrets = duel.secrets() if duel.secrets else None
        self._unsent: list[Packed] = []
        self._reserved_until = 0

    def tick(self, commands: Iterable[Command], journal: Journal) -> None:
        """Record this seat's commands for its next tick."""
        self._unsent += self._without_secrets(self.table.collect_commands(commands), journal)
        said, self._unsent = self._unsent[:MOST_IN_A_TICK], self._unsent[MOST_IN_A_TICK:]
        self.rollback.tick(tuple(said))
        tick = self.rollback.now + DELAY
        for each in said:
            journal.write("command", [tick, each[1:]])
        if tick > self._reserved_until:  # after a reload, this seat sends nothing until then
            self._reserved_until = tick + RESERVED_TICKS
            journal.write("reserved", self._reserved_until)

    def settle(self) -> list[Event]:
        """Bring the match up to date, and return the events that have not been shown."""
        events = self.rollback.settle()
        if self._secrets:
            self._secrets.show(self.table.match, self.table.seat)
        return events

    def _without_secrets(self, said: tuple[Packed, ...], journal: Journal) -> Iterable[Packed]:
        table, secrets = self.table, self._secrets
        if not secrets:
            return said
        commands = [table.codec.unpack(each) for each in said]
        public = secrets.filter(commands, table.match, self.rollback.sure, table.seat)
        if commands or public:
            journal.write("secrets", to_plain(secrets))
        return [table.codec.pack(command, table.seat) for command in public]

    def end(self, journal: Journal) -> None:
        """Show only what is confirmed, and store enough to show it again without the friend."""
        rollback = self.rollback
        rollback.skip_to(rollback.sure.tick)
        theirs = rollback.said[rollback.other].items()
        commands = [(tick, each[1:]) for tick, said in theirs for each in said]
        journal.write("ending", [rollback.sure.tick, commands])

    def restore(self, moves: StoredMatch, ended: bool) -> None:
        """Continue after a reload. This seat's commands are never taken from the other page."""
        rollback, self._reserved_until = self.rollback, moves.reserved
        rollback.note(rollback.me, self.by_tick(moves.mine, rollback.me, 0), moves.reserved)
        if self._secrets and moves.secrets is not None:
            self._secrets = from_plain(type(self._secrets), moves.secrets, "secrets")
        if ended:
            last, theirs = moves.ending
            rollback.note(rollback.other, self.by_tick(theirs, rollback.other, 0), last)
            rollback.skip_to(last)

    @property
    def pace(self) -> float:
        """How fast to run. The page that is ahead gets all the rollbacks, so it slows a little."""
        ahead = (self.lead - self.their_lead) / 2
        if abs(ahead) > FAR_APART:
            return 0.9 if ahead > 0 else 1.1
        return clamp(1 - ahead * PULL, SLOWEST, FASTEST)

    @property
    def check(self) -> tuple[int, str] | None:
        return next(reversed(self.rollback.digests.items()), None)

    @property
    def differs(self) -> bool:
        ours = self.rollback.digests
        due = [tick for tick in self._checks if tick <= self.rollback.sure.tick]
        return any([self._checks.pop(tick) != ours.get(tick) for tick in due])  # noqa: C419

    def compare(self, tick: int, digest: str) -> None:
        if len(self._checks) < 100:
            self._checks[tick] = digest

    def batch(self, anyway: bool) -> CommandBatch | None:
        """What to send now, if anything."""
        rollback = self.rollback
        mine, last = rollback.said[rollback.me], rollback.known[rollback.me]
        news = next(reversed(mine), -1) > self._sent
        if not (anyway or news or last >= self._sent + QUIET_FOR):
            return None
        self._sent = last
        after = self.table.start if self.acknowledged is None else min(self.acknowledged, last)
        commands: list[tuple[int, object]] = []
        room = LONGEST_COMMANDS
        for tick in filter(mine.__contains__, range(after + 1, last + 1)):
            said = [(tick, each[1:]) for each in mine[tick]]
            room -= len(json.dumps(said))
            if room < 0 and commands:
                last = tick - 1
                break
            commands += said
        heard = rollback.known[rollback.other]
        return CommandBatch(self.deal.token, after, last, commands, heard, round(self.lead, 1))

    def hear(self, batch: CommandBatch) -> None:
        """Take the other page's commands. Raises `ValueError` or similar if they are invalid."""
        rollback = self.rollback
        if not (
            0 <= batch.after <= batch.last <= LONGEST_MATCH and 0 <= batch.heard <= LONGEST_MATCH
        ):
            raise ValueError("the ticks are out of range")
        if any(not batch.after < tick <= batch.last for tick, _ in batch.commands):
            raise ValueError("a command is outside its ticks")
        self.acknowledged = batch.heard
        if batch.after <= rollback.known[rollback.other]:
            said = self.by_tick(batch.commands, rollback.other, rollback.known[rollback.other])
            rollback.note(rollback.other, said, batch.last)
        seen = clamp(rollback.now - (batch.last - DELAY), -30, 30)
        self.lead += (seen - self.lead) * 0.15
        self.their_lead = clamp(batch.lead, -30.0, 30.0)

    def by_tick(
        self, commands: list[tuple[int, object]], seat: int, after: int
    ) -> dict[int, tuple[Packed, ...]]:
        """Check commands and group them by tick. The sender cannot choose their `seat`."""
        said: dict[int, tuple[Packed, ...]] = {}
        for tick, command in commands:
            if tick > after:
                said[tick] = (*said.get(tick, ()), self.table.codec.checked(command, seat))
                if len(said[tick]) > MOST_IN_A_TICK:
                    raise ValueError("too many commands in one tick")
        return said
