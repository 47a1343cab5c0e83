"""The state from which a run starts or is continued."""

from dataclasses import dataclass, field

from ..forms import Form
from .upgrades import TOP_LEVEL, UPGRADES

KILLS_PER_MUTATION = 12
LAST_WAVE = 999
MOST = 100_000_000  # the limit on HP, kills and ticks


@dataclass
class Checkpoint:
    """A run between two waves."""

    wave: int = 1
    build: dict[str, int] = field(default_factory=dict)  # levels, by upgrade
    choosing: bool = False  # an upgrade is to be picked before the wave
    form: Form = Form.CIRCLE
    next_form: Form | None = None  # None leaves it to the seed
    hp: float | None = None  # None is full
    charge: int = 0  # kills since the last mutation
    kills: int = 0
    clock: int = 0  # ticks fought
    origin: Form = Form.CIRCLE  # the starting form, whose trait lasts the whole run
    victory: bool = False  # Proteus has fallen
    at_summit: bool = False  # the victory screen is waiting for the player's choice

    def __post_init__(self) -> None:
        for name in self.build:
            if name not in UPGRADES:
                raise ValueError(f"there is no upgrade {name[:40]!r}, only {', '.join(UPGRADES)}")
        for name, value, low, high in (
            ("wave", self.wave, 1, LAST_WAVE),
            ("hp", 1 if self.hp is None else self.hp, 1, MOST),
            ("charge", self.charge, 0, KILLS_PER_MUTATION - 1),
            ("kills", self.kills, 0, MOST),
            ("clock", self.clock, 0, MOST),
            *((f"build.{key}", level, 1, TOP_LEVEL) for key, level in self.build.items()),
        ):
            if not low <= value <= high:
                raise ValueError(f"{name} must be from {low} to {high}, not {value}")
        if self.next_form == self.form:
            raise ValueError("next_form must differ from form")
        if self.at_summit and not self.victory:
            raise ValueError("at_summit needs a victory")
