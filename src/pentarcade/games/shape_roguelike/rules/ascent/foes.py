"""How each enemy shape fights. Before every attack it stands still and shows its aim."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pentarcade import TICKS_PER_SECOND, direction, seconds

from ..bodies import Enemy, Player, slide
from ..forms import Form
from .compass import Vector, spokes, turned

CHARGE_SPEED, CHARGE_TIME = 20 / TICKS_PER_SECOND, seconds(0.55)
SNIPING_RANGE = 8  # a pentagon comes no nearer
SPIRAL_IN, SPIRAL_ROUND = 0.6, 1.0  # shares of a star's speed
BOLT_SPEED = 8 / TICKS_PER_SECOND
BOLT_RADIUS, BOLT_LIFE = 0.3, seconds(3)
SLAM_RADIUS, SLAM_GAP, SLAM_WARNING = 3.6, 6, seconds(1.2)
WHIRL_TIME, WHIRL_EVERY, WHIRL_TURN = seconds(2.4), 9, 14  # the last is in degrees a volley


class Attack(NamedTuple):
    """One kind of attack: its range, its timing in ticks, and how many things it makes."""

    kind: Literal["charge", "bolts", "slam", "brood", "whirl"]
    reach: float
    warning: int
    rest: int
    many: int = 1


COMMON_ATTACKS = {
    Form.TRIANGLE: Attack("charge", reach=8, warning=seconds(0.7), rest=seconds(2)),
    Form.PENTAGON: Attack("bolts", reach=10, warning=seconds(0.5), rest=seconds(2.5)),
}
# Elites take turns in this order.
ELITE_ATTACKS = {
    Form.SQUARE: Attack("slam", reach=14, warning=SLAM_WARNING, rest=seconds(1.6)),
    Form.TRIANGLE: Attack("charge", reach=10, warning=seconds(0.9), rest=seconds(1)),
    Form.PENTAGON: Attack("bolts", reach=12, warning=seconds(0.9), rest=seconds(1.2), many=16),
}
# Proteus takes these forms in this order, each for a fifth of its HP.
BOSS_ATTACKS = {
    Form.SQUARE: Attack("slam", reach=16, warning=SLAM_WARNING, rest=seconds(1.2), many=3),
    Form.TRIANGLE: Attack("charge", reach=12, warning=seconds(0.9), rest=seconds(0.6)),
    Form.CIRCLE: Attack("brood", reach=16, warning=seconds(0.9), rest=seconds(2), many=4),
    Form.PENTAGON: Attack("bolts", reach=14, warning=seconds(0.8), rest=seconds(0.8), many=20),
    Form.STAR: Attack("whirl", reach=14, warning=seconds(0.9), rest=seconds(1.5), many=5),
}
BOSS_FORMS = tuple(BOSS_ATTACKS)
ATTACKS = {"spawn": {}, "common": COMMON_ATTACKS, "elite": ELITE_ATTACKS, "boss": BOSS_ATTACKS}


@dataclass(slots=True)
class Foe(Enemy):
    """An enemy that can attack. Its `speed` is worked out from its `pace` on every tick."""

    rank: Literal["spawn", "common", "elite", "boss"] = "common"
    pace: float = 0
    doing: Literal["walk", "warn", "charge", "whirl"] = "walk"
    timer: int = 0  # ticks until it is done, or for a walker until it may attack
    aim: Vector = (1, 0)
    grazed_at: int = -1000  # when a satellite last hit it

    @property
    def leads(self) -> bool:
        return self.rank in ("elite", "boss")

    @property
    def attack(self) -> Attack | None:
        return ATTACKS[self.rank].get(self.form)


@dataclass(slots=True)
class Hazard:
    """A bolt, which hurts on touch, or a slam, which hurts once as its life runs out."""

    kind: Literal["bolt", "slam"]
    x: float
    y: float
    dx: float
    dy: float
    radius: float
    damage: float
    life: int


def behave(foe: Foe, player: Player, share: float) -> list[Hazard]:
    """Run one tick of a foe's behaviour at `share` of its speed, and return any new hazards."""
    foe.speed = 0
    foe.timer -= 1
    attack = foe.attack
    if foe.doing == "walk":
        x, y, distance = direction(player.x - foe.x, player.y - foe.y)
        if attack and foe.timer <= 0 and 0 < distance < attack.reach:
            foe.doing, foe.timer, foe.aim = "warn", attack.warning, (x, y)
            return slams(foe, player, attack.many) if attack.kind == "slam" else []
        if foe.form is Form.STAR:
            foe.speed = foe.pace * share * SPIRAL_IN
            sideways = foe.pace * share * (SPIRAL_ROUND if foe.id % 2 else -SPIRAL_ROUND)
            slide(foe, -y * sideways, x * sideways)
        elif foe.form is not Form.PENTAGON or distance > SNIPING_RANGE:
            foe.speed = foe.pace * share
        return []
    return carry_out(foe, attack) if attack else []


def carry_out(foe: Foe, attack: Attack) -> list[Hazard]:
    if foe.doing == "charge":
        slide(foe, foe.aim[0] * CHARGE_SPEED, foe.aim[1] * CHARGE_SPEED)
    if foe.timer > 0:
        if foe.doing == "whirl" and foe.timer % WHIRL_EVERY == 0:
            foe.aim = turned(foe.aim, WHIRL_TURN)
            return bolts(foe, attack.many)
    elif foe.doing == "warn" and attack.kind == "charge":
        foe.doing, foe.timer = "charge", CHARGE_TIME
    elif foe.doing == "warn" and attack.kind == "whirl":
        foe.doing, foe.timer = "whirl", WHIRL_TIME
    else:
        foe.doing, foe.timer = "walk", attack.rest
        if attack.kind == "bolts":
            return bolts(foe, attack.many)
    return []


def bolts(foe: Foe, count: int) -> list[Hazard]:
    power = (BOLT_RADIUS, foe.damage / 2, BOLT_LIFE)
    return [
        Hazard("bolt", foe.x, foe.y, x * BOLT_SPEED, y * BOLT_SPEED, *power)
        for x, y in spokes(foe.aim, count)
    ]


def slams(foe: Foe, player: Player, count: int) -> list[Hazard]:
    """A row of slams across the foe's line of sight, centred on the player."""
    (x, y), power = foe.aim, (SLAM_RADIUS, foe.damage, SLAM_WARNING)
    asides = [(n - (count - 1) / 2) * SLAM_GAP for n in range(count)]
    return [Hazard("slam", player.x - y * far, player.y + x * far, 0, 0, *power) for far in asides]
