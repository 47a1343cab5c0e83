"""Clocks decide when a match plays its next tick."""

from typing import Protocol

from ..present.coach import Coach
from ..simulate.match import Command, Event
from ..simulate.table import Table


class Clock(Protocol):
    @property
    def animation_rate(self) -> float:
        """How fast `Screen.time` passes during the match. At 0 the music stops too."""

    def pace(self, speed: float) -> float:
        """How fast the match runs, when the screen asks for `speed`. 1 is 60 ticks a second."""

    def runs(self, table: Table) -> bool:
        """Whether the match has yet to end."""

    def may_tick(self, table: Table) -> bool:
        """Whether the next tick can be played now."""

    def tick(self, table: Table, commands: list[Command]) -> list[Event]:
        """Play it, and return the events to show."""


class RealTime:
    """Sixty ticks a second, except while the coach waits for a newcomer's first input."""

    animation_rate = 1.0

    def __init__(self, coach: Coach) -> None:
        self.coach = coach

    def pace(self, speed: float) -> float:
        return speed

    def runs(self, table: Table) -> bool:
        return not table.match.outcome if table.people else table.running

    def may_tick(self, table: Table) -> bool:
        return not self.coach.holds(table.match.tick)

    def tick(self, table: Table, commands: list[Command]) -> list[Event]:
        return table.step(commands)
