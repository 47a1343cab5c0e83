"""How each shape fights. Every attack is warned of: the foe stands still and shows its aim."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pentarcade import TICKS_PER_SECOND, direction, seconds

from ..bodies import Enemy, Player, slide
from ..forms import Form

CHARGE_SPEED = 20 / TICKS_PER_SECOND
CHARGE_TIME = seconds(0.55)
SNIPING_RANGE = 8  # a pentagon comes no nearer
SPIRAL_IN, SPIRAL_ROUND = 0.6, 1.0  # shares of a star's speed
BOLT_SPEED = 8 / TICKS_PER_SECOND
BOLT_RADIUS, BOLT_LIFE = 0.3, seconds(3)
SLAM_RADIUS = 3.6
RING_SIZE, RING_STEP = 16, (0.92388, 0.38268)


class Attack(NamedTuple):
    """When a foe attacks, and with what."""

    kind: Literal["charge", "bolt", "ring", "slam"]
    reach: float
    warning: int
    rest: int


ATTACKS = {
    Form.TRIANGLE: Attack("charge", reach=8, warning=seconds(0.7), rest=seconds(2)),
    Form.PENTAGON: Attack("bolt", reach=10, warning=seconds(0.5), rest=seconds(2.5)),
}
ELITE_ATTACKS = {
    Form.SQUARE: Attack("slam", reach=14, warning=seconds(1.2), rest=seconds(1.6)),
    Form.TRIANGLE: Attack("charge", reach=10, warning=seconds(0.9), rest=seconds(1)),
    Form.PENTAGON: Attack("ring", reach=12, warning=seconds(0.9), rest=seconds(1.2)),
}


@dataclass(slots=True)
class Foe(Enemy):
    """An enemy with a mind. Its `speed` is set afresh each tick, from its `pace`."""

    rank: Literal["spawn", "common", "elite"] = "common"
    pace: float = 0
    doing: Literal["walk", "warn", "charge"] = "walk"
    timer: int = 0  # ticks until it is done, or for a walker until it may attack
    aim: tuple[float, float] = (1, 0)
    grazed_at: int = -1000  # by a satellite

    @property
    def attack(self) -> Attack | None:
        return (ELITE_ATTACKS if self.rank == "elite" else ATTACKS).get(self.form)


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
    """One tick of a foe's own mind, at this share of its pace. Returns what it let loose."""
    foe.speed = 0
    foe.timer -= 1
    attack = foe.attack
    if foe.doing == "walk":
        x, y, distance = direction(player.x - foe.x, player.y - foe.y)
        if attack and foe.timer <= 0 and 0 < distance < attack.reach:
            foe.doing, foe.timer, foe.aim = "warn", attack.warning, (x, y)
            if attack.kind == "slam":
                spot = (player.x, player.y, 0, 0)
                return [Hazard("slam", *spot, SLAM_RADIUS, foe.damage, attack.warning)]
        elif foe.form is Form.STAR:
            foe.speed = foe.pace * share * SPIRAL_IN
            sideways = foe.pace * share * (SPIRAL_ROUND if foe.id % 2 else -SPIRAL_ROUND)
            slide(foe, -y * sideways, x * sideways)
        elif foe.form is not Form.PENTAGON or distance > SNIPING_RANGE:
            foe.speed = foe.pace * share
        return []
    if foe.doing == "charge":
        slide(foe, foe.aim[0] * CHARGE_SPEED, foe.aim[1] * CHARGE_SPEED)
    return strike_out(foe, attack) if attack and foe.timer <= 0 else []


def strike_out(foe: Foe, attack: Attack) -> list[Hazard]:
    if attack.kind == "charge" and foe.doing == "warn":
        foe.doing, foe.timer = "charge", CHARGE_TIME
        return []
    foe.doing, foe.timer = "walk", attack.rest
    count = {"bolt": 1, "ring": RING_SIZE}.get(attack.kind, 0)
    power = (BOLT_RADIUS, foe.damage / 2, BOLT_LIFE)
    return [
        Hazard("bolt", foe.x, foe.y, x * BOLT_SPEED, y * BOLT_SPEED, *power)
        for x, y in spokes(foe.aim, RING_STEP, count)
    ]


def spokes(
    first: tuple[float, float], step: tuple[float, float], count: int
) -> list[tuple[float, float]]:
    """Vectors, each turned from the last by the angle whose cosine and sine are `step`."""
    (x, y), (cos, sin), result = first, step, []
    for _ in range(count):
        result.append((x, y))
        x, y = x * cos - y * sin, x * sin + y * cos
    return result
