"""A `Table` holds one match, its players, and a log of every command that they sent.

The browser and `pentarcade sim` share it, so they play alike.
"""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cached_property
from typing import Any

from .bots import Bot, Player, Skill
from .codec import Codec, Log, Packed
from .match import Command, Event, Match, seconds
from .mode import Mode, Rulebook, find_mode
from .plain import plain_as
from .rng import Rng
from .snapshots import Snapshots

TICK_LIMIT = seconds(30 * 60)


class NotSavedThere(ValueError):
    """A replay says that its run was continued from a tick that has no checkpoint."""


class Table:
    """Owns a match, the log of every seat's commands, and snapshots to go back to.

    A new table has people in every seat. `seat_bots` gives some or all to the computer.
    A run that was continued is one table: at each tick in `continued_at`, a new match starts from
    the checkpoint that the last one gave.
    """

    def __init__(
        self, game: Rulebook, mode: str, seed: int, setup: object = None, version: int | None = None
    ) -> None:
        self.game, self.mode, self.seed = game, mode, seed
        self.rules = rules = find_mode(game, mode)
        self.version = rules._version if version is None else version
        self._start = dict(enumerate([*rules.earlier, rules.start], 1))[self.version]
        self.setup = _as_recorded(rules, rules._read_setup(setup))
        self.match = self._begin(self.setup)
        if rules.duel and self.match.seats != 2:
            raise ValueError(
                f"{mode} has a Duel, so its match needs 2 seats, not {self.match.seats}"
            )
        self.seat = 0  # whose side the page shows
        self.people = tuple(range(self.match.seats))  # the seats that this page plays
        self.bots: dict[int, Bot[Any]] = {}
        self.codec = Codec(game.commands)
        self.log: Log = {}  # by tick; a tick without commands has no entry
        self.snapshots = Snapshots()
        self.start = self.match.tick
        self.head = self.start  # the last tick whose commands are known
        self.shown = self.start  # the last tick whose events were returned
        self.continued_at: list[int] = []
        self.offset = 0  # the table's tick minus the match's own
        self.waited = 0  # the ticks spent waiting for a choice: see `Mode.waiting`
        self._furthest = self.start

    @property
    def tick(self) -> int:
        """The current tick, counted from the start of the run."""
        return self.offset + self.match.tick

    @cached_property
    def began_at(self) -> int | None:
        """The `Mode.reached` at the start, if this run did not start from its beginning."""
        rules = self.rules
        if not (rules.checkpoint and rules.reached) or rules._is_ordinary(self.setup):
            return None
        figure = rules.reached(self._begin(self.setup))
        return figure if figure != rules.reached(self._begin(rules._read_setup(None))) else None

    def continue_run(self, setup: object, log: Log, saves: list[int], waited: int) -> None:
        """Make this new table the next part of a run, which began with `setup`."""
        self.setup, self.log, self.continued_at, self.waited = setup, log, saves, waited
        self.head = self.shown = self._furthest = saves[-1]
        self.offset = saves[-1] - self.start

    @property
    def running(self) -> bool:
        """Whether a match between bots should go on. It is stopped after 30 minutes of play."""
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
                from .outside import OutsideBot  # which the five games' download leaves out

                self.bots[seat] = OutsideBot(level, self.game, self.match, self.seed, seat, rng)
            elif bot := (rival and rival(self.match, rng)) or (
                level and self.make_bot(seat, Skill(level), rng)
            ):
                self.bots[seat] = bot
        self.people = tuple(seat for seat in self.people if seat not in self.bots)
        return self

    def collect_commands(self, commands: Iterable[Command] = ()) -> tuple[Packed, ...]:
        """Collect and pack the next tick's commands: these from people, and those of the bots."""
        pack, people = self.codec.pack, self.people
        packed = []
        for command in commands:
            # Seat 0 is also what a command has when none was given.
            seat = self.seat if command.seat == 0 and 0 not in people else command.seat
            if seat in people:
                packed.append(pack(command, seat))
        for seat, bot in self.bots.items():
            packed += [pack(command, seat, bot.act) for command in bot.act(self.match)]
        return tuple(packed)

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Play a tick. After `seek` it uses the logged commands, and returns no event twice."""
        if self.match.outcome:
            return []
        if self.tick >= self.head:
            self.head = self.tick + 1
            if packed := self.collect_commands(commands):
                # A held key repeats its commands for many ticks, so those ticks share one tuple.
                before = self.log.get(self.head - 1)
                self.log[self.head] = before if before and packed == before else packed
        events = self.play_logged()
        if self.tick <= self.shown:
            return []
        self.shown = self.tick
        return events

    def play_logged(self, match: Match | None = None) -> list[Event]:
        """Play the log's next tick, on the table's match or on another copy of it."""
        match = self.match if match is None else match
        tick, waiting = self.offset + match.tick + 1, self.rules.waiting
        if waiting and tick > self._furthest:
            self._furthest = tick
            self.waited += bool(waiting(match))
        packed = self.log.get(tick)
        events = match.step([self.codec.unpack(each) for each in packed] if packed else ())
        if tick in self.continued_at:
            checkpoint = self.rules._checkpoint_after(match, events)
            if checkpoint is None or match.outcome:
                raise NotSavedThere(f"the run was not saved at tick {tick}")
            self.match = self._begin(_as_recorded(self.rules, checkpoint))
            self.offset = tick - self.start
        return events

    def seek(self, tick: int) -> None:
        """Jump to any tick up to `head`, with no events. Going back makes `match` a new object."""
        tick = max(self.start, min(tick, self.head))
        nearest = self.snapshots.latest(tick)
        if nearest is None and tick < self.tick:
            self.match, self.offset = self._begin(self.setup), 0
        elif nearest is not None and not nearest <= self.tick <= tick:
            self.match = self.snapshots.restore(nearest)
            self.offset = nearest - self.match.tick
        while self.tick < tick and not self.match.outcome:
            self.play_logged()
            self.snapshots.offer(self.match, self.offset)

    def make_bot(self, seat: int, skill: Skill, rng: Rng) -> Bot[Any]:
        if self.rules.bot:
            return self.rules.bot(seat, skill, rng)
        from .arbitrary import RandomBot  # which the bundled games' download leaves out

        return RandomBot(seat, skill, rng, self.game.commands)

    def _begin(self, setup: object) -> Match:
        # A copy, since the rules may change it.
        given = [deepcopy(setup)] if self.rules.setup else []
        return self._start(self.seed, *given)


def _as_recorded(rules: Mode, setup: object) -> object:
    """A copy of the setup as a replay would restore it. Raises `ValueError` if it cannot."""
    if rules.setup is None:
        return None
    again = rules._read_setup(plain_as(rules.setup, setup, type(setup).__name__))
    return again if again == setup else deepcopy(setup)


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
