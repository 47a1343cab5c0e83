"""The rules contract: commands go in, a tick passes, events come out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import ClassVar, Literal

TICKS_PER_SECOND = 60
_SEAT = attrgetter("seat")


def seconds(duration: float) -> int:
    """The nearest whole number of ticks to `duration` seconds."""
    return round(duration * TICKS_PER_SECOND)


@dataclass
class Command:
    """Something a person or a bot asks for. Subclasses are dataclasses of plain data."""

    seat: int = field(default=0, kw_only=True)


class Event:
    """Something that happened, for views and tests. Subclasses are dataclasses."""


@dataclass
class Refused(Event):
    """An illegal command changed nothing, for this reason."""

    reason: str
    seat: int = 0


@dataclass(kw_only=True)
class Match(ABC):
    """All that decides a game's outcome. A subclass is a dataclass whose fields are its state."""

    seats: ClassVar[int] = 1

    tick: int = 0
    outcome: Literal["win", "loss", "draw"] | None = None  # for seat 0; setting it ends the match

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
        """Add to this tick's events. Outside `step` nobody listens, and it is dropped."""
        getattr(self, "_events", []).append(event)

    def refuse(self, command: Command, reason: str) -> None:
        """Report an illegal command. Call it before changing anything."""
        self.emit(Refused(reason, command.seat))

    @abstractmethod
    def handle(self, command: Command) -> None:
        """Carry out one command, or refuse it."""

    @abstractmethod
    def update(self) -> None:
        """Let one tick pass, after its commands."""

    def summary(self) -> dict[str, int | str]:
        """Figures that `pentarcade sim` reports beside the outcome."""
        return {}

    def invariants(self) -> dict[str, bool]:
        """What holds after every tick, by description. `pentarcade check` tries to break it."""
        return {}
