"""The commands that a player or a bot can send to a match."""

from dataclasses import dataclass

from pentarcade import Command, direction


@dataclass
class Move(Command):
    """Walk this way until told otherwise. Each part is from -1 to 1, and y points down."""

    x: float
    y: float

    @property
    def heading(self) -> tuple[float, float]:
        """At most 1 long, so that a diagonal is no faster."""
        x, y, length = direction(self.x, self.y)
        return (x, y) if length > 1 else (self.x, self.y)


@dataclass
class Aim(Command):
    """Point the gun along this vector."""

    x: float
    y: float


@dataclass
class Fire(Command):
    """Shoot once, as soon as the gun has cooled."""


@dataclass
class Hold(Command):
    """Keep firing until told otherwise, or stop."""

    firing: bool


@dataclass
class Dash(Command):
    """Ascent: leap the way the player is walking, or else aiming."""


@dataclass
class Pick(Command):
    """Ascent: take one of the upgrades on offer, counted from 0."""

    slot: int


@dataclass
class GoOn(Command):
    """Ascent: after the victory, climb on for as long as the HP lasts."""


@dataclass
class Retire(Command):
    """Ascent: after the victory, end the run as a win."""
