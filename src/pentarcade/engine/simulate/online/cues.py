"""Stops an event from being shown twice when a rollback plays its tick again."""

from dataclasses import fields, is_dataclass

from ..match import Event, seconds

# A guessed hit may really land up to this much later, and still counts as the same event.
SLACK = seconds(0.4)

Kind = tuple[object, ...]


class ShownEvents:
    def __init__(self) -> None:
        self._shown: list[tuple[int, Kind]] = []  # on ticks that may yet be played again
        self._undone: list[tuple[int, Kind]] = []  # shown, then rolled back and not yet repeated

    def take_back(self, after: int) -> None:
        """A rollback has undone the ticks after this one."""
        self._undone += [each for each in self._shown if each[0] > after]
        self._shown.clear()

    def new(self, tick: int, events: list[Event]) -> list[Event]:
        """Those of a tick's events that have not been shown before."""
        fresh = []
        for event in events:
            kind = _kind(event)
            self._shown.append((tick, kind))
            if same := next((each for each in self._undone if each[1] == kind), None):
                self._undone.remove(same)
            else:
                fresh.append(event)
        return fresh

    def forget(self, sure: int) -> None:
        """Drop what can no longer be played again, now that ticks up to `sure` are confirmed."""
        self._shown = [each for each in self._shown if each[0] > sure]
        self._undone = [each for each in self._undone if each[0] > sure - SLACK]


def _kind(event: Event) -> Kind:
    """An event's class, seat and labels, without the numbers that a rollback may change."""
    names: list[str] = [each.name for each in fields(event)] if is_dataclass(event) else []
    compared = [n for n in names if n == "seat" or isinstance(getattr(event, n), str | bool)]
    return type(event), *(getattr(event, name) for name in compared)
