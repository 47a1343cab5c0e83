"""A strike, with all that relics and bosses add to it."""

from dataclasses import dataclass, field

from ..strike import Strike


@dataclass
class Volley(Strike):
    """Relics fill it in, the boss answers, and the run applies it."""

    staggers: bool = False  # it empties the enemy's gauge
    bonus: int = 0  # per cent of the plain damage; bonuses add up, so their order is no matter
    blunted: bool = False  # by the boss
    blasted: list[int] = field(default_factory=list)  # cells off the path that it also clears
    dyed: list[int] = field(default_factory=list)  # cells that take its colour
    wild: int | None = None  # the cell that refills as a wild node
    relics: list[str] = field(default_factory=list)  # those that had a part in it
