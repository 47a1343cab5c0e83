"""What a match reports."""

from dataclasses import dataclass

from pentarcade import Event

from .units import Glimpse, Kind


@dataclass
class Attacked(Event):
    """A unit swung or fired."""

    unit: Glimpse
    target: Glimpse


@dataclass
class Hit(Event):
    """A blow or a shot landed. Paint lands for no damage."""

    unit: Glimpse
    by: Kind
    damage: int
    lucky: bool


@dataclass
class Exploded(Event):
    """A Bomber or a rocket went off."""

    by: Kind
    x: float
    y: float
    radius: int


@dataclass
class Died(Event):
    unit: Glimpse
