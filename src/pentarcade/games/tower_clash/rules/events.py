"""The events that a match reports, which the view turns into effects and sounds."""

from dataclasses import dataclass

from pentarcade import Event

from .cards import Kind


@dataclass
class TroopEvent(Event):
    """Something that a troop did or suffered. `kind` is None if a tower did it."""

    seat: int
    kind: Kind | None
    x: float
    y: float


class Deployed(TroopEvent):
    """A card landed here."""


class Fired(TroopEvent):
    """A shot left from here."""


class Struck(TroopEvent):
    """A blow or a shot landed here."""


class Died(TroopEvent):
    """A troop was removed from here."""


@dataclass
class TowerFell(Event):
    """The tower with this id was destroyed."""

    tower: int


@dataclass
class FinalMinute(Event):
    """Elixir comes faster from now on."""
