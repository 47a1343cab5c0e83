"""What a finished link does: its damage, and the skill of its colour."""

from dataclasses import dataclass

from pentarcade import seconds

from .board import Color, Path

SHORTEST_LINK = 2
BASE_DAMAGE, DAMAGE_PER_SQUARE = 8, 2

RED_BONUS = 12
YELLOW_BONUS_PER_NODE = 5
GREEN_HEAL_PER_NODE = 5
BLUE_SLOW = seconds(3)


@dataclass
class Strike:
    """All that releasing a path would do. The rules apply it; previews and bots only read it."""

    color: Color
    path: Path
    damage: int
    heal: int
    slows: bool


def plain_strike(color: Color, path: Path) -> Strike:
    count = len(path)
    damage = BASE_DAMAGE + count * count * DAMAGE_PER_SQUARE
    if color is Color.RED:
        damage += RED_BONUS
    elif color is Color.YELLOW:
        damage += count * YELLOW_BONUS_PER_NODE
    heal = count * GREEN_HEAL_PER_NODE if color is Color.GREEN else 0
    return Strike(color, path, damage, heal, slows=color is Color.BLUE)
