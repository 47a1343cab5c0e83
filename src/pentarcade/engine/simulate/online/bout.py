"""One match between two pages: trading commands, keeping the clocks together, comparing digests."""

import json

from ..arithmetic import clamp
from ..codec import Packed
from ..match import seconds
from ..mode import Rulebook, find_mode
from ..table import Table
from .messages import Deal, Moves
from .rollback import DELAY, Rollback

QUIET_FOR = 4  # ticks between messages that only move the clock on
MOST_IN_A_TICK = 16
LONGEST_COMMANDS = 5000  # characters in one message
LONGEST_MATCH = seconds(120 * 60)
# Pace is changed by this much for each tick of lead, within bounds that nobody notices.
PULL, SLOWEST, FASTEST = 0.006, 0.99, 1.04
FAR_APART = 5  # ticks of lead, as after a stall, at which catching up matters more


class Bout:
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

    @property
    def pace(self) -> float:
        """The side that is ahead would suffer all the rollbacks, so it gives a little."""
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

    def moves(self, anyway: bool) -> Moves | None:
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
        return Moves(self.deal.token, after, last, commands, heard, round(self.lead, 1))

    def hear(self, moves: Moves) -> None:
        """Raises `ValueError` or the like for what no honest page would say."""
        rollback = self.rollback
        if not (
            0 <= moves.after <= moves.last <= LONGEST_MATCH and 0 <= moves.heard <= LONGEST_MATCH
        ):
            raise ValueError("the ticks are out of range")
        if any(not moves.after < tick <= moves.last for tick, _ in moves.commands):
            raise ValueError("a command is outside its ticks")
        self.acknowledged = moves.heard
        if moves.after <= rollback.known[rollback.other]:
            said = self.by_tick(moves.commands, rollback.other, rollback.known[rollback.other])
            rollback.note(rollback.other, said, moves.last)
        seen = clamp(rollback.now - (moves.last - DELAY), -30, 30)
        self.lead += (seen - self.lead) * 0.15
        self.their_lead = clamp(moves.lead, -30.0, 30.0)

    def by_tick(
        self, commands: list[tuple[int, object]], seat: int, after: int
    ) -> dict[int, tuple[Packed, ...]]:
        """The seat is given here and never by the sender, who can so speak for no other."""
        said: dict[int, tuple[Packed, ...]] = {}
        for tick, command in commands:
            if tick > after:
                said[tick] = (*said.get(tick, ()), self.table.codec.checked(command, seat))
                if len(said[tick]) > MOST_IN_A_TICK:
                    raise ValueError("too many commands in one tick")
        return said
