"""Converts commands to plain data and back, so that the rules get exactly what is recorded."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import MISSING, fields
from functools import cache
from reprlib import repr as brief
from typing import Any, get_type_hints

from .match import Command, Match
from .plain import from_plain, plain_as, to_plain
from .source_lines import place_that_sent

Packed = tuple[Any, ...]  # the seat, the class's name, and then its fields as plain data
Log = dict[int, tuple[Packed, ...]]  # a match's commands, by tick
_NUMBERS = (float, int, bool)


class BadCommand(ValueError):
    """A command that cannot be recorded. `place` is the file and line that sent it, if known."""

    def __init__(self, problem: str, place: str = "") -> None:
        super().__init__(f"{place}: {problem}" if place else problem)
        self.place = place


class Codec:
    """Packs and unpacks one game's commands."""

    def __init__(self, kinds: Sequence[type[Command]]) -> None:
        self._kinds: dict[str, Any] = {kind.__name__: kind for kind in kinds}

    def pack(self, command: Command, seat: int, sender: object = None) -> Packed:
        """Pack a command for `seat`. Each field gets its annotated type, so 1 may become 1.0.

        Raises `BadCommand`, which names the line if `sender` is the method that returned it.
        """
        kind: type = type(command)
        try:
            if self._kinds.get(kind.__name__) is not kind:
                raise ValueError(self._why_unlisted(command))
            values = [_plain(command, name, of) for name, of in _fields(kind).items()]
        except ValueError as error:
            place = place_that_sent(command, sender) if sender else ""
            raise BadCommand(str(error), place) from None
        return seat, kind.__name__, *values

    def sent_by(self, sender: Callable[[Any], Iterable[Command]], match: Match) -> list[Command]:
        """Call `sender(match)` and check its commands. An error names the line that sent one."""
        commands = list(sender(match))
        for command in commands:
            self.pack(command, 0, sender)
        return commands

    def unpack(self, packed: Packed) -> Command:
        """Make a new command each time, so that the rules cannot change the log."""
        seat, name, *values = packed
        kind = self._kinds[name]
        named = {
            field: value if type(value) is of else from_plain(of, value, f"{name}.{field}")
            for (field, of), value in zip(_fields(kind).items(), values, strict=True)
        }
        command: Command = kind(**named, seat=seat)
        return command

    def checked(self, data: object, seat: int) -> Packed:
        """Pack `[name, *fields]` from outside the page, or raise a `ValueError` that says why."""
        if not (isinstance(data, list) and data and isinstance(data[0], str)):
            raise ValueError("a command must be a list that starts with its name")
        name, *values = data
        if name not in self._kinds:
            raise ValueError(f"there is no command named {name[:40]!r}")
        wanted = _fields(self._kinds[name])
        if len(values) != len(wanted):
            raise ValueError(f"{name} has {len(wanted)} fields, not {len(values)}")
        return self.pack(self.unpack((seat, name, *values)), seat)

    def with_defaults(self, name: str, values: Sequence[object]) -> list[object]:
        """`[name, *fields]` from a replay, with defaults for any fields that were added since."""
        kind = self._kinds.get(name)
        later = list(_fields(kind))[len(values) :] if kind else []
        return [name, *values, *(_default(kind, field) for field in later)]

    def _why_unlisted(self, command: object) -> str:
        if isinstance(command, type) and issubclass(command, Command):
            return f"{command.__name__} is a class: send {command.__name__}(...)"
        if not isinstance(command, Command):
            return f"{brief(command)} is not a Command"
        name = type(command).__name__
        if name in self._kinds:
            return f"the Game's `commands` has another class named {name}: rename one of them"
        return f"{name} is not in the Game's `commands`: add it there"


@cache
def _fields(kind: Any) -> dict[str, Any]:
    if "__init__" in vars(kind) and "__dataclass_fields__" not in vars(kind):
        raise ValueError(f"{kind.__name__} has its own __init__: make it a dataclass")
    hints = get_type_hints(kind)
    return {
        each.name: hints[each.name] for each in fields(kind) if each.init and each.name != "seat"
    }


def _default(kind: Any, name: str) -> object:
    field = kind.__dataclass_fields__[name]
    if field.default is MISSING and field.default_factory is MISSING:
        raise ValueError(f"{kind.__name__}.{name} has no default")
    return to_plain(field.default_factory() if field.default is MISSING else field.default)


def _plain(command: Command, name: str, kind: Any) -> object:
    value = getattr(command, name)
    if type(value) is kind and (kind in _NUMBERS or kind is str):
        return value
    if kind in _NUMBERS and isinstance(value, int | float):
        with suppress(ValueError, OverflowError):  # no whole number equals nan or inf
            if kind(value) == value:
                return kind(value)
    return plain_as(kind, value, f"{type(command).__name__}.{name}")
