"""Keeps a rollback from showing anything twice."""

from dataclasses import fields, is_dataclass

from ..match import Event, seconds

# A blow that was guessed may really land a little later, and is still the same blow.
SLACK = seconds(0.4)

Kind = tuple[object, ...]


class Told:
    def __init__(self) -> None:
        self._shown: list[tuple[int, Kind]] = []  # on ticks that may yet be played again
        self._owed: list[tuple[int, Kind]] = []  # shown, and since then not seen to happen

    def take_back(self, after: int) -> None:
        self._owed += [each for each in self._shown if each[0] > after]
        self._shown.clear()

    def new(self, tick: int, events: list[Event]) -> list[Event]:
        fresh = []
        for event in events:
            kind = _kind(event)
            self._shown.append((tick, kind))
            if twin := next((each for each in self._owed if each[1] == kind), None):
                self._owed.remove(twin)
            else:
                fresh.append(event)
        return fresh

    def forget(self, sure: int) -> None:
        self._shown = [each for each in self._shown if each[0] > sure]
        self._owed = [each for each in self._owed if each[0] > sure - SLACK]


def _kind(event: Event) -> Kind:
    """What it is and whose, without the places and amounts that a rollback may nudge."""
    names: list[str] = [each.name for each in fields(event)] if is_dataclass(event) else []
    telling = [n for n in names if n == "seat" or isinstance(getattr(event, n), str | bool)]
    return type(event), *(getattr(event, name) for name in telling)
