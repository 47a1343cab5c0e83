"""The base classes for a game's rules. A match takes commands, plays a tick and returns events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import ClassVar, Literal

TICKS_PER_SECOND = 60
"""How many times a second the rules are updated."""
_SEAT = attrgetter("seat")

Outcome = Literal["win", "loss", "draw"]


def seconds(duration: float) -> int:
    """The nearest whole number of ticks to `duration` seconds."""
    return round(duration * TICKS_PER_SECOND)


@dataclass
class Command:
    """Something a person or a bot asks for. Subclasses are dataclasses of plain data."""

    seat: int = field(default=0, kw_only=True)
    """Whose it is, from 0. It is filled in for a bot and for a lone player."""


class Event:
    """Something that happened, for the screen to show. Subclasses are dataclasses.

    Put in it all that the screen needs to show it, since it may arrive late.
    """


@dataclass
class Refused(Event):
    """The event for an illegal command, which changed nothing."""

    reason: str
    """What the rules passed to `refuse`."""
    seat: int = 0
    """Whose command it was, from 0."""


@dataclass(kw_only=True)
class Match(ABC):
    """A game's rules. A subclass is a dataclass whose fields hold all of its state.

    Its fields are plain data and `Rng`, and refer to each other by number, never in a cycle.
    """

    seats: ClassVar[int] = 1
    """How many players it has."""
    cooperative: ClassVar[bool] = False
    """Whether every seat shares the outcome."""

    tick: int = 0
    """How many ticks have been played, at 60 a second."""
    outcome: Outcome | None = None
    """"win", "loss" or "draw", for seat 0. Setting it ends the match."""

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Play one tick and return its events. A finished match stands still.

        Commands apply in seat order, so it does not matter whose arrived first.
        """
        events: list[Event] = []
        if self.outcome is None:
            self._events = events
            self.tick += 1
            for command in sorted(commands, key=_SEAT) if commands else ():
                if not 0 <= command.seat < self.seats:
                    self.refuse(command, "no_such_seat")
                elif self.outcome is None:
                    self.handle(command)
            if self.outcome is None:
                self.update()
            del self._events
        return events

    def emit(self, event: Event) -> None:
        """Report an event. Outside `step`, it is ignored."""
        getattr(self, "_events", []).append(event)

    def refuse(self, command: Command, reason: str) -> None:
        """Report an illegal command. Call it before changing anything."""
        self.emit(Refused(reason, command.seat))

    @abstractmethod
    def handle(self, command: Command) -> None:
        """Carry out one command, or refuse it."""

    @abstractmethod
    def update(self) -> None:
        """Play one tick, after its commands are handled."""

    def summary(self) -> dict[str, int | str]:
        """Extra values for `pentarcade sim` to report."""
        return {}

    def invariants(self) -> dict[str, bool]:
        """Conditions that must always be true, by description. `pentarcade check` tests them."""
        return {}
