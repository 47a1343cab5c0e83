"""What the rules report to views and tests."""

from dataclasses import dataclass

from pentarcade import Event

from .forms import Form


@dataclass
class Fired(Event):
    """The gun went off."""


@dataclass
class Hit(Event):
    """An enemy took damage here."""

    x: float
    y: float
    damage: float


@dataclass
class Killed(Event):
    """An enemy died here."""

    x: float
    y: float
    form: Form
    radius: float


@dataclass
class Hurt(Event):
    """The player took damage."""

    damage: float


@dataclass
class Mutated(Event):
    """The player took this form."""

    form: Form


@dataclass
class WaveBegan(Event):
    """The wave's number went up."""

    wave: int
