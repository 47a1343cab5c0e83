"""The commands that a player or a bot can send to a match."""

from dataclasses import dataclass

from pentarcade import Command


@dataclass
class Begin(Command):
    """Start a path on this node."""

    row: int
    column: int


@dataclass
class Extend(Command):
    """Add this node to the path. Going back to the previous node removes the last one."""

    row: int
    column: int


@dataclass
class Release(Command):
    """End the path: attack with it, or else throw it away."""

    attack: bool = True


@dataclass
class Pick(Command):
    """Take the relic in this slot of the offer, counted from 0."""

    slot: int


@dataclass
class GoOn(Command):
    """After the victory, fight on through endless waves."""


@dataclass
class Retire(Command):
    """After the victory, end the run as a win."""
