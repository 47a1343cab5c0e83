"""The events that a match reports, which the view turns into effects and sounds."""

from dataclasses import dataclass

from pentarcade import Event

from .board import Color, Path
from .strike import Volley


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
    """The previous enemy was beaten, and this wave began."""

    wave: int


@dataclass
class Landed(Event):
    """Follows each `Attacked` on an expedition, and says how relics and the boss changed it."""

    volley: Volley


@dataclass
class Picked(Event):
    """The player took this relic."""

    relic: str


@dataclass
class BossAppeared(Event):
    """This wave's enemy is a boss."""

    boss: str


@dataclass
class BossFell(Event):
    """This boss fell, which gave the player this much health."""

    boss: str
    healed: float


@dataclass
class Unmasked(Event):
    """One of the Queen's masks broke, and she has put on the next."""

    broken: str
    worn: str


@dataclass
class Won(Event):
    """The Queen fell for the first time in this run."""
