"""The events that a match reports, which the view turns into effects and sounds."""

from dataclasses import dataclass

from pentarcade import Event

from .units import Kind, Snapshot


@dataclass
class Attacked(Event):
    """A unit swung or fired."""

    unit: Snapshot
    target: Snapshot


@dataclass
class Hit(Event):
    """A blow or a shot landed. Paint lands for no damage."""

    unit: Snapshot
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
    """A unit lost its last HP."""

    unit: Snapshot


class Shopped(Event):
    """Any move in the draft's shop."""


@dataclass
class Bought(Shopped):
    """A card became a new unit."""

    unit: Snapshot


@dataclass
class Merged(Shopped):
    """A unit rose to this rank."""

    unit: Snapshot
    rank: int


@dataclass
class Swapped(Shopped):
    """These units changed rows."""

    units: list[Snapshot]


@dataclass
class Sold(Shopped):
    """A unit was sold for this many coins."""

    unit: Snapshot
    coins: int


@dataclass
class Dealt(Shopped):
    """A reroll brought new cards."""


@dataclass
class BattleBegan(Shopped):
    """A round's battle began."""


@dataclass
class RoundWon(Event):
    """The player won a round of the draft that was not the last, and earned these coins."""

    coins: int


@dataclass
class RoundLost(Event):
    """The player lost a round of the draft but has a life left, and earned these coins."""

    coins: int


@dataclass
class RoundDecided(Event):
    """This seat won a round of a duel or the pentathlon, and the match goes on. None is a draw."""

    winner: int | None
