"""The commands that a player or a bot can send to a match."""

from dataclasses import dataclass
from enum import StrEnum

from pentarcade import Command


class Move(StrEnum):
    """What a button does. Of several pressed at once, the earlier here goes first."""

    POWER_JUMP = "power_jump"
    JUMP = "jump"
    SPECIAL = "special"
    ATTACK = "attack"


class Stance(StrEnum):
    """What the dummy does in practice."""

    STAND = "stand"
    SHIELD = "shield"
    FIGHT = "fight"


COSTS = {Move.POWER_JUMP: 20, Move.JUMP: 0, Move.SPECIAL: 35, Move.ATTACK: 0}


@dataclass
class Hold(Command):
    """Steer left (-1), right (1) or nowhere (0), and shield or not, until the next Hold."""

    steer: int = 0
    shield: bool = False


@dataclass
class Press(Command):
    """Make a move now, or within the next tenth of a second if the fighter is busy."""

    move: Move


@dataclass
class Order(Command):
    """In practice, tell the dummy what to do."""

    stance: Stance


@dataclass
class Finish(Command):
    """End the practice."""
