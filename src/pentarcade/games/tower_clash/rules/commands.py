"""The commands that a player or a bot can send to a match."""

from dataclasses import dataclass

from pentarcade import Command


@dataclass
class Deploy(Command):
    """Play the card in a slot of the hand, at a point on the field."""

    slot: int
    x: float
    y: float
