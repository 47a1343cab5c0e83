"""The seven troops, and the deck that deals them."""

from dataclasses import dataclass
from enum import StrEnum

from pentarcade import seconds

MELEE = 14.0  # like every range, the gap between the edges of two bodies
SIGHT = 90.0


class Kind(StrEnum):
    """A card, and the troop that it deploys. Saves hold these values."""

    MUDLING = "mudling"
    ARCHER = "archer"
    BOULDER = "boulder"
    BAT = "bat"
    MITE = "mite"
    SNAIL = "snail"
    FOX = "fox"


@dataclass(slots=True)
class Card:
    """What a kind of troop costs and can do."""

    cost: int
    hp: int
    damage: int
    interval: int  # ticks from one attack to the next
    speed: float  # pixels a second
    radius: float
    reach: float = MELEE  # anything longer is a shot
    splash: float = 0
    flies: bool = False
    siege: bool = False  # ignores troops, and the King's lock
    formation: tuple[tuple[float, float], ...] = ((0, 0),)  # across, and back from the river


TRIO = ((0, -8), (-11, 7), (11, 7))

CARDS = {
    Kind.MUDLING: Card(3, hp=280, damage=45, interval=seconds(1.0), speed=34, radius=12.0),
    Kind.ARCHER: Card(
        3, hp=120, damage=34, interval=seconds(1.1), speed=28, radius=11.0, reach=120
    ),
    Kind.BOULDER: Card(5, hp=1300, damage=70, interval=seconds(1.4), speed=18, radius=18.0),
    Kind.BAT: Card(2, hp=140, damage=30, interval=seconds(0.7), speed=62, radius=11.0, flies=True),
    Kind.MITE: Card(
        3, hp=90, damage=22, interval=seconds(0.8), speed=46, radius=8.0, formation=TRIO
    ),
    Kind.SNAIL: Card(
        6, hp=2200, damage=110, interval=seconds(1.6), speed=14, radius=19.0, siege=True
    ),
    Kind.FOX: Card(4, hp=260, damage=50, interval=seconds(1.0), speed=26, radius=12.0, splash=22),
}
WIDEST = max(card.radius for card in CARDS.values())
CLASSIC_DECK = tuple(kind for kind in Kind for _ in range(2))
