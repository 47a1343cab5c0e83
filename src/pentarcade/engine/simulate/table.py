"""Seats bots at a match. The browser and `pentarcade sim` share this, so they play alike."""

from collections.abc import Callable, Iterable
from typing import Any

from .bots import Bot, Skill
from .match import Command, Event, Match, seconds
from .mode import Mode, Rulebook
from .plain import from_plain
from .rng import Rng

TICK_LIMIT = seconds(30 * 60)


def find_mode(game: Rulebook, name: str) -> Mode:
    if name not in game.modes:
        raise ValueError(f"{game.id} has no mode {name!r}; it has {', '.join(game.modes)}")
    return game.modes[name]


def start_match(mode: Mode, seed: int, setup: object) -> Match:
    """Start from the mode's setup dataclass, its plain form, or None for the default."""
    if mode.setup is None:
        if setup:
            raise ValueError("this mode takes no setup")
        return mode.start(seed)
    if not isinstance(setup, mode.setup):
        setup = from_plain(mode.setup, {} if setup is None else setup, "setup")
    return mode.start(seed, setup)


class Table:
    """A match and its bots. With a `skill`, bots take the people's seats too."""

    def __init__(
        self,
        mode: Mode,
        seed: int,
        setup: object = None,
        skill: Skill | None = None,
        opponent: Skill | None = None,
    ) -> None:
        self.match = start_match(mode, seed, setup)
        if opponent and self.match.seats == 1:
            raise ValueError("this mode has one seat, so there is no opponent to choose")
        self.bots: list[Bot[Any]] = []
        for seat in range(self.match.seats):
            rng = Rng(seed, f"bot {seat}")
            level = skill if seat == 0 else opponent or (skill and Skill.AVERAGE)
            if seat == 1 and not opponent and mode.rival and (bot := mode.rival(self.match, rng)):
                self.bots.append(bot)
            elif level:
                self.bots.append(mode.bot(seat, level, rng))

    @property
    def running(self) -> bool:
        """Whether a bots' match goes on: it is given up at 30 game-minutes."""
        return self.match.outcome is None and self.match.tick < TICK_LIMIT

    def commands(self) -> list[Command]:
        return [command for bot in self.bots for command in bot.act(self.match)]

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        return self.match.step([*commands, *self.commands()])


def simulate(
    game: Rulebook,
    *,
    seed: int = 0,
    mode: str = "classic",
    setup: object = None,
    bot: Skill = Skill.AVERAGE,
    opponent: Skill | None = None,
    watch: Callable[[Any, list[Event]], object] | None = None,
) -> Any:
    """Let bots play a whole match and return it. `watch(match, events)` sees every tick.

    The outcome is still None if the match was unfinished after 30 game-minutes.
    """
    table = Table(find_mode(game, mode), seed, setup, Skill(bot), opponent and Skill(opponent))
    while table.running:
        events = table.step()
        if watch:
            watch(table.match, events)
    return table.match
