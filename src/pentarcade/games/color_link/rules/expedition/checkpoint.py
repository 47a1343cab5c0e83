"""The setup of an expedition, which is also what a saved run holds."""

from dataclasses import dataclass, field

from ..board import CELLS
from ..numbers import MAX_HP
from .relics import RELICS

HARDEST_HIT = 99999
LAST_WAVE = 9999  # far past the point where one blow is fatal


@dataclass
class Checkpoint:
    """A run at the start of a wave. With the seed, it is all that is needed to go on."""

    wave: int = 1
    hp: float = MAX_HP
    relics: list[str] = field(default_factory=list)
    longest: int = 0
    hardest: int = 0
    won: bool = False  # the Queen has fallen
    at_summit: bool = False  # the player has not yet chosen whether to fight on

    def __post_init__(self) -> None:
        if not 1 <= self.wave <= LAST_WAVE:
            raise ValueError(f"wave must be from 1 to {LAST_WAVE}, not {self.wave}")
        if not 0.1 <= self.hp <= MAX_HP:
            raise ValueError(f"hp must be from 0.1 to {MAX_HP:g}, not {self.hp}")
        for relic in self.relics:
            if relic not in RELICS:
                raise ValueError(f"relics must be among {', '.join(RELICS)}, not {relic[:40]!r}")
        if len(dict.fromkeys(self.relics)) < len(self.relics):
            raise ValueError("relics must not name a relic twice")
        if self.at_summit and not self.won:
            raise ValueError("at_summit can be true only if won is true")
        if not 0 <= self.longest <= len(CELLS):
            raise ValueError(f"longest must be from 0 to {len(CELLS)}, not {self.longest}")
        if not 0 <= self.hardest <= HARDEST_HIT:
            raise ValueError(f"hardest must be from 0 to {HARDEST_HIT}, not {self.hardest}")
