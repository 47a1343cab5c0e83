"""What a finished link does: its damage, and the skill of its colour."""

from dataclasses import dataclass, field

from . import numbers
from .board import Color, Path


@dataclass
class Strike:
    """What releasing a path would do. The rules apply it, and previews and bots read it."""

    color: Color
    path: Path
    damage: int
    heal: int
    slows: bool
    resonance: int = 1  # what relics of one kind have multiplied the damage by


@dataclass
class Volley(Strike):
    """A strike on an expedition, which relics add to and a boss may weaken."""

    staggers: bool = False  # it empties the enemy's gauge
    bonus: int = 0  # a percentage of the plain damage; the relics' bonuses are added together
    blunted: bool = False  # the boss reduced its damage
    blasted: list[int] = field(default_factory=list)  # cells off the path that it also clears
    dyed: list[int] = field(default_factory=list)  # cells that take its colour
    wild: int | None = None  # the cell that refills as a wild node
    relics: list[str] = field(default_factory=list)  # the relics that it uses


def plain_strike(color: Color, path: Path) -> Strike:
    count = len(path)
    damage = numbers.BASE_DAMAGE + count * count * numbers.DAMAGE_PER_SQUARE
    if color is Color.RED:
        damage += numbers.RED_BONUS
    elif color is Color.YELLOW:
        damage += count * numbers.YELLOW_BONUS_PER_NODE
    heal = count * numbers.GREEN_HEAL_PER_NODE if color is Color.GREEN else 0
    return Strike(color, path, damage, heal, slows=color is Color.BLUE)
