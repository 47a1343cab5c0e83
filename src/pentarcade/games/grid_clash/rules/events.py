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


class Shopped(Event):
    """Any move in the draft's shop."""


@dataclass
class Bought(Shopped):
    unit: Glimpse


@dataclass
class Merged(Shopped):
    unit: Glimpse
    rank: int


@dataclass
class Swapped(Shopped):
    units: list[Glimpse]


@dataclass
class Sold(Shopped):
    unit: Glimpse
    coins: int


@dataclass
class Dealt(Shopped):
    """A reroll brought new cards."""


@dataclass
class Charged(Shopped):
    """A round's battle began."""


@dataclass
class RoundWon(Event):
    """There is another to come."""

    coins: int


@dataclass
class RoundLost(Event):
    """There is a life left."""

    coins: int


@dataclass
class RoundDecided(Event):
    """A duel's round went to this seat, or to neither. There is another to come."""

    winner: int | None
