"""The table: one match and all that was said to it, whoever said it.

The browser and `pentarcade sim` share it, so they play alike.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from .bots import Bot, Player, Skill
from .codec import Codec, Packed
from .match import Command, Event, Match, seconds
from .mode import Mode, Rulebook, find_mode
from .plain import to_plain
from .rng import Rng
from .snapshots import Snapshots

TICK_LIMIT = seconds(30 * 60)


class Table:
    """Owns a match, the log of every seat's commands, and snapshots to go back to.

    A new table has people in every seat. `seat_bots` gives some or all to the computer.
    """

    def __init__(
        self, game: Rulebook, mode: str, seed: int, setup: object = None, version: int | None = None
    ) -> None:
        self.game, self.mode, self.seed = game, mode, seed
        self.rules = rules = find_mode(game, mode)
        self.version = rules._version if version is None else version
        self._start = dict(enumerate([*rules.earlier, rules.start], 1))[self.version]
        self.setup, self._plain_setup = _as_recorded(rules, rules._read_setup(setup))
        self.match = self._begin()
        self.seat = 0  # whose side the page shows
        self.people = tuple(range(self.match.seats))  # the seats that this page plays
        self.bots: dict[int, Bot[Any]] = {}
        self.codec = Codec(game.commands)
        self.log: dict[int, tuple[Packed, ...]] = {}  # by tick; a silent tick has no entry
        self.snapshots = Snapshots()
        self.start = self.match.tick
        self.head = self.start  # the last tick whose commands are known
        self.shown = self.start  # the last tick whose events were handed out

    @property
    def portable(self) -> bool:
        """Whether the setup and the log can leave this page."""
        return self._plain_setup and self.codec.portable

    @property
    def running(self) -> bool:
        """Whether a bots' match goes on: it is given up at 30 game-minutes."""
        return self.match.outcome is None and self.match.tick < TICK_LIMIT

    def seat_bots(self, skill: Player | None = None, opponent: Player | None = None) -> "Table":
        """Seat the mode's rival, or `opponent`. With a `skill`, bots take people's seats too."""
        if opponent and self.match.seats == 1:
            raise ValueError("this mode has one seat, so there is no opponent to choose")
        rules = self.rules
        for seat in range(self.match.seats):
            rng = Rng(self.seed, f"bot {seat}")
            level = skill if seat == self.seat else opponent or (skill and Skill.AVERAGE)
            rival = rules.rival if seat == 1 != self.seat and not opponent else None
            if isinstance(level, type):
                from .outside import Outsider  # which the five games' download leaves out

                self.bots[seat] = Outsider(level, self.game, self.match, self.seed, seat, rng)
            elif bot := (rival and rival(self.match, rng)) or (
                level and self.make_bot(seat, Skill(level), rng)
            ):
                self.bots[seat] = bot
        self.people = tuple(seat for seat in self.people if seat not in self.bots)
        return self

    def hear(self, commands: Iterable[Command] = ()) -> tuple[Packed, ...]:
        """The coming tick's commands, the people's and the bots'. Each speaks for its own seat."""
        pack, people = self.codec.pack, self.people
        said = []
        for command in commands:
            # Seat 0 is also what a command has when none was given.
            seat = self.seat if command.seat == 0 and 0 not in people else command.seat
            if seat in people:
                said.append(pack(command, seat))
        for seat, bot in self.bots.items():
            said += [pack(command, seat) for command in bot.act(self.match)]
        return tuple(said)

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Play a tick: a new one, or after going back, the log's. Events come out only once."""
        if self.match.outcome:
            return []
        if self.match.tick >= self.head:
            self.head = self.match.tick + 1
            if said := self.hear(commands):
                # What is held repeats for many ticks, which then share one entry.
                before = self.log.get(self.head - 1)
                self.log[self.head] = before if before and said == before else said
        events = self.play_logged()
        if self.match.tick <= self.shown:
            return []
        self.shown = self.match.tick
        return events

    def play_logged(self, match: Match | None = None) -> list[Event]:
        """Play the log's next tick, on the table's match or on another copy of it."""
        match = self.match if match is None else match
        said = self.log.get(match.tick + 1)
        return match.step([self.codec.unpack(each) for each in said] if said else ())

    def seek(self, tick: int) -> None:
        """Go, in silence, to any tick up to `head`. Going back makes `match` a new object."""
        tick = max(self.start, min(tick, self.head))
        nearest = self.snapshots.latest(tick)
        if tick < self.match.tick or (nearest is not None and nearest > self.match.tick):
            self.match = self._begin() if nearest is None else self.snapshots.restore(nearest)
        while self.match.tick < tick and not self.match.outcome:
            self.play_logged()
            self.snapshots.offer(self.match)

    def make_bot(self, seat: int, skill: Skill, rng: Rng) -> Bot[Any]:
        if self.rules.bot:
            return self.rules.bot(seat, skill, rng)
        from .arbitrary import Masher  # only authors' games are sent it

        return Masher(seat, skill, rng, self.game.commands)

    def _begin(self) -> Match:
        setup = [deepcopy(self.setup)] if self.rules.setup else []  # the rules may use theirs up
        return self._start(self.seed, *setup)


def _as_recorded(rules: Mode, setup: object) -> tuple[object, bool]:
    """A copy of the setup as a replay would give it back, and whether a replay can."""
    with suppress(ValueError, TypeError, LookupError):
        again = rules._read_setup(to_plain(setup))
        return (again if again == setup else deepcopy(setup)), True
    return deepcopy(setup), False


def simulate(
    game: Rulebook,
    *,
    seed: int = 0,
    mode: str = "classic",
    setup: object = None,
    bot: Player = Skill.AVERAGE,
    opponent: Player | None = None,
    watch: Callable[[Any, list[Event]], object] | None = None,
) -> Any:
    """Let bots play a whole match and return it. `watch(match, events)` sees every tick.

    `bot` and `opponent` are each a skill, or your own subclass of `Bot`.
    The outcome is still None if the match was unfinished after 30 game-minutes.
    """
    for given in (bot, opponent):
        if isinstance(given, Bot):
            raise ValueError(f"give simulate the class {type(given).__name__}, not an instance")
    bot = bot if isinstance(bot, type) else Skill(bot)
    table = Table(game, mode, seed, setup).seat_bots(bot, opponent)
    while table.running:
        events = table.step()
        if watch:
            watch(table.match, events)
    return table.match
