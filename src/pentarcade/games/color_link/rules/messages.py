"""What a player can ask of a battle, and what the battle reports."""

from dataclasses import dataclass

from pentarcade import Command, Event

from .board import Color, Path


@dataclass
class Begin(Command):
    """Start a path on this node."""

    row: int
    column: int


@dataclass
class Extend(Command):
    """Add this node to the path. The node before the last one takes the last one back."""

    row: int
    column: int


@dataclass
class Release(Command):
    """End the path: attack with it, or else throw it away."""

    attack: bool = True


@dataclass
class Linked(Event):
    """The path now ends on this cell, and has this many nodes."""

    cell: int
    count: int


@dataclass
class Attacked(Event):
    """A link hit the enemy."""

    color: Color
    path: Path
    damage: int
    healed: float


@dataclass
class Refilled(Event):
    """These cells have new nodes."""

    cells: list[int]


@dataclass
class Hurt(Event):
    """The enemy hit the player."""

    damage: float


@dataclass
class WaveBegan(Event):
    """The last enemy fell, and this wave's has come."""

    wave: int
