"""What the rules report."""

from dataclasses import dataclass
from typing import Literal

from pentarcade import Event

Deed = Literal[
    "jump", "power_jump", "flip", "land", "strike", "charge", "release", "shield", "shield_break"
]
Cause = Literal["attack", "special", "hazard"]


@dataclass
class Acted(Event):
    """A fighter did something that can be seen and heard."""

    seat: int
    deed: Deed


@dataclass
class Hurt(Event):
    """A fighter lost health."""

    seat: int
    damage: int
    cause: Cause
    blocked: bool


@dataclass
class HazardStirred(Event):
    """The stage's hazard began to warn, or to strike."""

    striking: bool


@dataclass
class RoundEnded(Event):
    """A knockout or the clock ended the round. A draw has no winner."""

    winner: int | None
    knockout: bool
