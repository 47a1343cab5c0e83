"""What a finished link does: its damage, and the skill of its colour."""

from dataclasses import dataclass, field

from . import numbers
from .board import Color, Path


@dataclass
class Strike:
    """All that releasing a path would do. The rules apply it; previews and bots only read it."""

    color: Color
    path: Path
    damage: int
    heal: int
    slows: bool
    resonance: int = 1  # what relics of one kind have multiplied the damage by


@dataclass
class Volley(Strike):
    """An expedition's strike. Relics fill it in, and the boss answers."""

    staggers: bool = False  # it empties the enemy's gauge
    bonus: int = 0  # per cent of the plain damage; bonuses add up, so their order is no matter
    blunted: bool = False  # by the boss
    blasted: list[int] = field(default_factory=list)  # cells off the path that it also clears
    dyed: list[int] = field(default_factory=list)  # cells that take its colour
    wild: int | None = None  # the cell that refills as a wild node
    relics: list[str] = field(default_factory=list)  # those that had a part in it


def plain_strike(color: Color, path: Path) -> Strike:
    count = len(path)
    damage = numbers.BASE_DAMAGE + count * count * numbers.DAMAGE_PER_SQUARE
    if color is Color.RED:
        damage += numbers.RED_BONUS
    elif color is Color.YELLOW:
        damage += count * numbers.YELLOW_BONUS_PER_NODE
    heal = count * numbers.GREEN_HEAL_PER_NODE if color is Color.GREEN else 0
    return Strike(color, path, damage, heal, slows=color is Color.BLUE)
