"""What a player can ask for. Units fight by themselves, so it is only ever about the army."""

from dataclasses import dataclass

from pentarcade import Command

from .arena import Army
from .units import Kind


@dataclass
class Deploy(Command):
    """Field the blue army, in a puzzle that was set up without one."""

    army: Army


@dataclass
class Buy(Command):
    """Put a card from the draft's shop in an empty row, or merge it into a unit of its kind."""

    card: int
    row: int


@dataclass
class Merge(Command):
    """Make two units of a kind one, whose rank is both of theirs."""

    row: int
    into: int


@dataclass
class Swap(Command):
    """Exchange two rows, of which one may be empty."""

    row: int
    other: int


@dataclass
class Sell(Command):
    row: int


@dataclass
class Reroll(Command):
    """Pay for three new cards."""


@dataclass
class Fight(Command):
    """Leave the shop, and fight this round."""


@dataclass
class Place(Command):
    """In a duel, put a unit in one of your rows, or with None, take it away."""

    row: int
    kind: Kind | None


@dataclass
class Lock(Command):
    """In a duel, say that your army is ready, or take that back."""

    locked: bool
