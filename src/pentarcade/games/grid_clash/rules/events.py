"""The one command, and what a battle reports. Units go by their numbers."""

from dataclasses import dataclass

from pentarcade import Command, Event

from .arena import Army


@dataclass
class Deploy(Command):
    """Field the blue army, in a battle that was set up without one."""

    army: Army


@dataclass
class Attacked(Event):
    """A unit swung or fired."""

    unit: int
    target: int


@dataclass
class Hit(Event):
    """A blow or a shot landed. Paint lands for no damage."""

    unit: int
    by: int
    damage: int


@dataclass
class Exploded(Event):
    """A Bomber or a rocket went off."""

    by: int
    x: float
    y: float
    radius: int


@dataclass
class Died(Event):
    """A unit left the field."""

    unit: int
