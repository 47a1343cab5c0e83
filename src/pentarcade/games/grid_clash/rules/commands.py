"""The commands that a player or a bot can send to a match.

Units fight by themselves, so every command is about building an army.
"""

from dataclasses import dataclass

from pentarcade import Command

from .arena import Army
from .units import Kind


@dataclass
class Deploy(Command):
    """Send in the blue army, in a puzzle that was set up without one."""

    army: Army


@dataclass
class Buy(Command):
    """Put a card from the draft's shop in an empty row, or merge it into a unit of its kind."""

    card: int
    row: int


@dataclass
class Merge(Command):
    """Merge two units of the same kind into one, adding their ranks together."""

    row: int
    into: int


@dataclass
class Swap(Command):
    """Exchange two rows, of which one may be empty."""

    row: int
    other: int


@dataclass
class Sell(Command):
    """Sell the unit in this row for half of what it cost."""

    row: int


@dataclass
class Reroll(Command):
    """Pay for three new cards."""


@dataclass
class Fight(Command):
    """Leave the shop, and fight this round."""


@dataclass
class Place(Command):
    """In a duel or the pentathlon, put a unit in one of your rows. None empties the row."""

    row: int
    kind: Kind | None


@dataclass
class Lock(Command):
    """In a duel, say that your army is ready, or take that back."""

    locked: bool


@dataclass
class Seal(Command):
    """In an online duel, say that your army is ready without showing it to the other player."""

    fingerprint: str  # from `duel.fingerprint`


@dataclass
class Reveal(Command):
    """Show the army that was sealed, once both seats are locked."""

    army: Army
    salt: str
