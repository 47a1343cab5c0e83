"""Seats an outside bot: shows it a picture of the match, and checks what it answers."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import fields
from importlib import import_module
from importlib.util import find_spec
from inspect import signature, unwrap
from itertools import islice
from math import isfinite
from reprlib import repr as brief
from types import ModuleType
from typing import Any

from ..bots import Bot, Skill
from ..codec import AS_IT_IS, Codec
from ..match import Command, Match
from ..mode import Rulebook
from ..plain import to_plain
from ..rng import Rng
from .faults import BotFault, Hung, Nonsense, in_words, place_of
from .files import folder_of, look_first_in

MOST_COMMANDS = 100  # in a tick, which keeps two bots within what a replay holds


class Outsider(Bot[Match]):
    def __init__(
        self, kind: type[Bot[Any]], game: Rulebook, match: Match, seed: int, seat: int, rng: Rng
    ) -> None:
        super().__init__(seat, Skill.AVERAGE, rng)
        if not (isinstance(kind, type) and issubclass(kind, Bot)):
            raise TypeError(f"a bot is a Skill or a subclass of Bot, not {brief(kind)}")
        self.kind, self.game, self.seed, self.codec = kind, game, seed, Codec(game.commands)
        package = package_of(match)
        own = package and f"{kind.__module__}.".startswith(f"{package.__name__}.")
        agent = None if own else agent_of(package)
        self.look: Callable[[Any, int], object] | None = agent.look if agent else None
        self.folder = folder_of(unwrap(kind.act).__code__.co_filename)
        look_first_in(self.folder)
        try:
            self.bot = self._made()
        except (Exception, SystemExit, Hung) as error:
            raise self._fault(error, match, kind.__init__) from error

    def _made(self) -> Bot[Any]:
        try:
            signature(self.kind).bind(self.seat, self.skill, self.rng)
        except TypeError:
            raise Nonsense("__init__ must take seat, skill and rng, for Bot's own") from None
        return self.kind(self.seat, self.skill, self.rng)

    def act(self, match: Match) -> list[Command]:
        seen = self.look(match, self.seat) if self.look else match
        look_first_in(self.folder)
        try:
            answer = self.bot.act(seen)
            if not isinstance(answer, Iterable):
                raise Nonsense(f"act must return a list of commands, not {brief(answer)}")
            commands = [self._checked(each) for each in islice(answer, MOST_COMMANDS + 1)]
            if len(commands) > MOST_COMMANDS:
                raise Nonsense(f"it sent more than {MOST_COMMANDS} commands in one tick")
        except (Exception, SystemExit, Hung) as error:
            raise self._fault(error, match, self.kind.act) from error
        return commands

    def _checked(self, command: object) -> Command:
        # A game from before replays may take commands that it does not list, or cannot record.
        if isinstance(command, Command) and not self.look and not self._is_listed(command):
            return command
        if not (isinstance(command, Command) and self._is_listed(command)):
            raise Nonsense(self._why_unlisted(command))
        _, name, *values = self.codec.pack(command, self.seat)
        if name != AS_IT_IS and _finite(values):
            return command
        try:
            given = [getattr(command, f.name) for f in fields(command) if f.name != "seat"]
            # A model's answers are NumPy's or PyTorch's numbers, which have this way out.
            plain = [each.tolist() if hasattr(each, "tolist") else to_plain(each) for each in given]
            if not _finite(plain):
                raise ValueError(f"{command} has a number that is not finite")
            return self.codec.unpack(self.codec.checked([type(command).__name__, *plain], 0))
        except (ValueError, TypeError, LookupError) as error:
            if not self.look:
                return command
            raise Nonsense(error) from error

    def _is_listed(self, command: Command) -> bool:
        return type(command) in self.game.commands

    def _why_unlisted(self, command: object) -> str:
        names = [kind.__name__ for kind in self.game.commands]
        if type(command).__name__ in names:
            right = self.game.commands[names.index(type(command).__name__)]
            home = self.look.__module__ if self.look else right.__module__
            return f"this {right.__name__} is not {self.game.id}'s. Import it from {home}"
        return f"{brief(command)} is not one of {self.game.id}'s commands: {', '.join(names)}"

    def _fault(self, error: BaseException, match: Match, method: Callable[..., object]) -> BotFault:
        code = unwrap(self.kind.act if method is Bot.__init__ else method).__code__
        file = code.co_filename
        place = place_of(error, file) or f"{file}, line {code.co_firstlineno}"
        when = f"{self.kind.__name__}, on seed {self.seed} at tick {match.tick}"
        fault = BotFault(f"{place}: {in_words(error)} ({when})")
        fault.seat = self.seat
        return fault


def _finite(values: list[object]) -> bool:
    return all(isfinite(each) for each in values if isinstance(each, float))


def package_of(match: Match) -> ModuleType | None:
    """The game's package, found from where its rules are."""
    name = type(match).__module__
    while name and not hasattr(sys.modules.get(name), "GAME"):
        name = name.rpartition(".")[0]
    return sys.modules.get(name)


def agent_of(package: ModuleType | None) -> ModuleType | None:
    """Its `agent` module, if it has one with `look(match, seat)`."""
    if package is None or not hasattr(package, "__path__"):
        return None
    name = f"{package.__name__}.agent"
    agent = import_module(name) if find_spec(name) else None
    return agent if hasattr(agent, "look") else None
