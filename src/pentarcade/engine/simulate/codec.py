"""Commands as tagged plain data. What the rules are given is exactly what is recorded and sent."""

from collections.abc import Sequence
from copy import copy
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from .match import Command
from .plain import from_plain, to_plain

Packed = tuple[Any, ...]  # the seat, the class's name, and then its fields as plain data
AS_IT_IS = ""  # the name for a command that has no plain form, which then follows whole
_NUMBERS = (float, int, bool)


class Codec:
    def __init__(self, kinds: Sequence[type[Command]]) -> None:
        self._kinds: dict[str, Any] = {kind.__name__: kind for kind in kinds}
        self.portable = True  # whether all that was packed can leave this page

    def pack(self, command: Command, seat: int) -> Packed:
        """The command as `seat`'s, with each field in its annotated type: 1 for a float is 1.0."""
        kind: type = type(command)
        try:
            if self._kinds.get(kind.__name__) is not kind:
                raise ValueError(f"{kind.__name__} is not in Game.commands")
            values = [_plain(of, getattr(command, name)) for name, of in _fields(kind).items()]
        except (ValueError, TypeError, LookupError, OverflowError):
            # Games were free to send anything before matches were recorded, and still play.
            self.portable = False
            whole = copy(command)
            whole.seat = seat
            return seat, AS_IT_IS, whole
        return seat, kind.__name__, *values

    def unpack(self, packed: Packed) -> Command:
        """A new command each time, so that no rule can change the log."""
        seat, name, *values = packed
        if name == AS_IT_IS:
            whole: Command = copy(values[0])
            return whole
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


@cache
def _fields(kind: Any) -> dict[str, Any]:
    if "__init__" in vars(kind) and "__dataclass_fields__" not in vars(kind):
        raise TypeError(f"{kind.__name__} is not a dataclass")
    hints = get_type_hints(kind)
    return {
        each.name: hints[each.name] for each in fields(kind) if each.init and each.name != "seat"
    }


def _plain(kind: Any, value: object) -> object:
    if type(value) is kind and (kind in _NUMBERS or kind is str):
        return value
    if kind in _NUMBERS and isinstance(value, int | float):
        plain = again = kind(value)
    else:
        plain = to_plain(value)
        again = from_plain(kind, plain, "a field")
    if again != value or kind is str:
        raise ValueError(f"{value!r} is not {kind}")
    return plain
