"""The events that a match reports, which the view turns into effects and sounds.

In each event, (x, y) is where the fighter's feet were.
"""

from dataclasses import dataclass
from typing import Literal

from pentarcade import Event

Deed = Literal[
    "jump",
    "air_jump",
    "clamber",
    "power_jump",
    "flip",
    "land",
    "strike",
    "charge",
    "release",
    "shield",
    "shield_break",
    "open",  # their attack was blocked
    "faint",
    "return",  # with a new life
]
Cause = Literal["attack", "special", "hazard"]


@dataclass
class Acted(Event):
    """A fighter did something that can be seen and heard."""

    seat: int
    deed: Deed
    x: float
    y: float
    style: str  # the hero whose power or special it was


@dataclass
class Hurt(Event):
    """A fighter lost health."""

    seat: int
    damage: int
    cause: Cause
    blocked: bool
    x: float
    y: float
    away: int  # the way that the blow pushed


@dataclass
class HazardStirred(Event):
    """The stage's hazard began to warn, or to strike."""

    striking: bool
    x: float


@dataclass
class RoundEnded(Event):
    """A knockout or the clock ended the round. A draw has no winner."""

    winner: int | None
    knockout: bool


@dataclass
class RoundBegan(Event):
    """A set's second or later round."""

    number: int


@dataclass
class LifeLost(Event):
    """In stocks, a fighter crossed the bounds here."""

    seat: int
    x: float
    y: float


@dataclass
class Drilled(Event):
    """In practice, a move of the list was done for the first time."""

    move: str
