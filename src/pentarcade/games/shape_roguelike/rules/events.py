"""The events that a match reports, which the view turns into effects and sounds."""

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


@dataclass
class Blast(Event):
    """Ascent: something exploded, the player's own or an elite's."""

    x: float
    y: float
    radius: float
    hostile: bool = False


@dataclass
class Dashed(Event):
    """Ascent: the player leapt."""


@dataclass
class Blocked(Event):
    """Ascent: the shield took a hit."""


@dataclass
class Warned(Event):
    """Ascent: an elite is about to attack."""


@dataclass
class Cleared(Event):
    """Ascent: the wave is over, and these enemies were swept away."""

    swept: list[tuple[float, float, Form]]


@dataclass
class Picked(Event):
    """Ascent: an upgrade was taken."""


@dataclass
class Evolved(Event):
    """Ascent: a pick brought a pair of upgrades to their top level."""

    evolution: str


@dataclass
class BossCame(Event):
    """Ascent: Proteus is in the arena."""


@dataclass
class BossShifted(Event):
    """Ascent: Proteus lost a fifth of its HP here, and took this form."""

    x: float
    y: float
    form: Form


@dataclass
class Won(Event):
    """Ascent: Proteus fell for the first time, in a run begun as this form."""

    origin: Form
