"""Runs a user's bot in a match: gives it what its seat may see, and checks its commands."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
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
from ..codec import BadCommand, Codec
from ..match import Command, Match
from ..mode import Rulebook
from ..plain import to_plain
from ..rng import Rng
from ..source_lines import place_that_sent
from .faults import BadAnswer, BotFault, Hung, describe_error, place_of
from .files import imports_of

MOST_COMMANDS = 100  # in one tick, so that two bots' commands fit in a replay


class OutsideBot(Bot[Match]):
    """Wraps a user's bot. Any error in it becomes a `BotFault`."""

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
        self.imports = imports_of(kind)
        try:
            with self.imports:
                self.bot = self._made()
        except (Exception, SystemExit, Hung) as error:
            raise self._fault(error, match, kind.__init__) from error

    def _made(self) -> Bot[Any]:
        try:
            signature(self.kind).bind(self.seat, self.skill, self.rng)
        except TypeError:
            raise BadAnswer(
                "__init__ must take seat, skill and rng, and pass them to Bot's"
            ) from None
        return self.kind(self.seat, self.skill, self.rng)

    def act(self, match: Match) -> list[Command]:
        seen = self.look(match, self.seat) if self.look else match
        try:
            with self.imports:
                answer = self.bot.act(seen)
                if not isinstance(answer, Iterable):
                    raise BadAnswer(f"act must return a list of commands, not {brief(answer)}")
                commands = [self._checked(each) for each in islice(answer, MOST_COMMANDS + 1)]
            if len(commands) > MOST_COMMANDS:
                raise BadAnswer(f"it sent more than {MOST_COMMANDS} commands in one tick")
        except (Exception, SystemExit, Hung) as error:
            raise self._fault(error, match, self.kind.act) from error
        return commands

    def _checked(self, command: object) -> Command:
        try:
            if not (isinstance(command, Command) and type(command) in self.game.commands):
                raise ValueError(self._why_unlisted(command))
            with suppress(BadCommand):
                if _finite(self.codec.pack(command, self.seat)):
                    return command
            given = [getattr(command, f.name) for f in fields(command) if f.name != "seat"]
            # A model may answer with NumPy's or PyTorch's numbers, which `tolist` makes plain.
            plain = [each.tolist() if hasattr(each, "tolist") else to_plain(each) for each in given]
            if not _finite(plain):
                raise ValueError(f"{command} has a number that is not finite")
            return self.codec.unpack(self.codec.checked([type(command).__name__, *plain], 0))
        except (ValueError, TypeError, LookupError) as error:
            raise BadAnswer(error, place=place_that_sent(command, self.kind.act)) from error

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
        sent_from = error.place if isinstance(error, BadAnswer) else ""
        place = sent_from or place_of(error, file) or f"{file}, line {code.co_firstlineno}"
        when = f"{self.kind.__name__}, on seed {self.seed} at tick {match.tick}"
        return BotFault(f"{place}: {describe_error(error)} ({when})", self.seat)


def _finite(values: Iterable[object]) -> bool:
    return all(isfinite(each) for each in values if isinstance(each, float))


def package_of(match: Match) -> ModuleType | None:
    """The game's package, found from where its rules are."""
    name = type(match).__module__
    while name and not hasattr(sys.modules.get(name), "GAME"):
        name = name.rpartition(".")[0]
    return sys.modules.get(name)


def agent_of(package: ModuleType | None) -> ModuleType | None:
    """The game's `agent` module, if it has one with `look(match, seat)`."""
    if package is None or not hasattr(package, "__path__"):
        return None
    name = f"{package.__name__}.agent"
    agent = import_module(name) if find_spec(name) else None
    return agent if hasattr(agent, "look") else None
