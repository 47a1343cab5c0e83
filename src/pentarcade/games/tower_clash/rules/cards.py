"""The cards. A new one is one entry here. Their pictures are in view/art/creatures.py."""

from collections.abc import Callable
from dataclasses import dataclass

from pentarcade import Text, seconds

MELEE = 14.0  # like every range, the gap between the edges of two bodies
SIGHT = 90.0

Kind = str  # a key in CARDS. Saves hold these keys, so do not rename one


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """What a kind of troop costs and can do."""

    name: Text
    role: Text
    cost: int
    hp: int
    damage: int
    interval: int  # ticks from one attack to the next
    speed: float  # pixels a second
    radius: float
    reach: float = MELEE  # a troop with a longer reach fires shots
    splash: float = 0
    flies: bool = False
    siege: bool = False  # it attacks only towers, and may attack a locked King
    # Each creature's offset: sideways, and away from the river.
    formation: tuple[tuple[float, float], ...] = ((0, 0),)
    # An optional extra effect of each attack, called as on_attack(battle, troop, target).
    on_attack: Callable[..., object] | None = None


# fmt: off
CARDS: dict[Kind, Card] = {
    "mudling": Card(
        name=Text("Mudling", "진흙이"), role=Text("Sturdy brawler", "든든한 근접 유닛"),
        cost=3, hp=280, damage=45, interval=seconds(1.0), speed=34, radius=12.0,
    ),
    "archer": Card(
        name=Text("Spore Archer", "포자 궁수"), role=Text("Shoots from afar", "멀리서 사격"),
        cost=3, hp=120, damage=34, interval=seconds(1.1), speed=28, radius=11.0, reach=120,
    ),
    "boulder": Card(
        name=Text("Boulder Beast", "바위 괴수"), role=Text("Slow, tough tank", "느리지만 단단함"),
        cost=5, hp=1300, damage=70, interval=seconds(1.4), speed=18, radius=18.0,
    ),
    "bat": Card(
        name=Text("Spark Bat", "번개 박쥐"), role=Text("Fast, and flies", "빠른 비행 유닛"),
        cost=2, hp=140, damage=30, interval=seconds(0.7), speed=62, radius=11.0, flies=True,
    ),
    "mite": Card(
        name=Text("Mite Swarm", "진드기 떼"), role=Text("Three quick biters", "재빠른 세 마리"),
        cost=3, hp=90, damage=22, interval=seconds(0.8), speed=46, radius=8.0,
        formation=((0, -8), (-11, 7), (11, 7)),
    ),
    "snail": Card(
        name=Text("Goliath Snail", "골리앗 달팽이"), role=Text("Hits towers only", "타워만 공격"),
        cost=6, hp=2200, damage=110, interval=seconds(1.6), speed=14, radius=19.0, siege=True,
    ),
    "fox": Card(
        name=Text("Ember Fox", "불꽃 여우"), role=Text("Burns crowds", "범위 공격"),
        cost=4, hp=260, damage=50, interval=seconds(1.0), speed=26, radius=12.0, splash=22,
    ),
}
# fmt: on
WIDEST = max(card.radius for card in CARDS.values())
CLASSIC_DECK = tuple(kind for kind in CARDS for _ in range(2))
