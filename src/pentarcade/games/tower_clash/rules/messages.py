"""The one command, and the events."""

from dataclasses import dataclass

from pentarcade import Command, Event

from .cards import Kind


@dataclass
class Deploy(Command):
    """Play the card in a slot of the hand, at a point on the field."""

    slot: int
    x: float
    y: float


@dataclass
class TroopEvent(Event):
    """Something that a seat's troop did or suffered. Without a `kind`, it was a tower's doing."""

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
