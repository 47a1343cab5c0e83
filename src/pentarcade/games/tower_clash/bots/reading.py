"""How a bot judges the field and its cards. It uses only a card's numbers, never its name."""

from typing import NamedTuple

from pentarcade import TICKS_PER_SECOND, total

from ..rules import CARDS, MELEE, Battle, Card, Troop, arena
from ..rules.targeting import gap

TANK_HP = 1000
# A side's tower joins every fight, and counts as this much damage a second and this much HP.
BASE_DAMAGE, BASE_HEALTH = 60, 600
HEALTH_WEIGHT = 2.0  # how much health matters compared with damage
RANGE_BONUS = 1.35  # a shooter hits before it is hit
SPLASH_BONUS, LARGEST_CROWD = 0.6, 5  # for each further enemy that a splash would reach
DECOY = 0.25  # the share of a siege troop's health that helps a defence by drawing fire
# When a target is chosen, a frail or crowded enemy counts as this many pixels further advanced.
FRAILTY_PULL, CROWD_PULL = 300, 22


class Lane(NamedTuple):
    """The left or the right of the field, as one seat sees it."""

    x: int
    mine: list[Troop]
    theirs: list[Troop]
    tower_hp: int  # of their Princess

    @property
    def promise(self) -> float:
        """How well an attack would do here, in elixir. An undefended lane scores best."""
        weakness = 2 - self.tower_hp / 1000 if self.tower_hp else -1
        return worth(self.mine) - worth(self.theirs) + weakness


def read_lanes(match: Battle, seat: int, noticed: int) -> list[Lane]:
    """Sort the troops into lanes, leaving out enemies that landed after the tick `noticed`."""
    princesses = match.towers_of(1 - seat)[:2]
    lanes = [Lane(x, [], [], tower.hp) for x, tower in zip(arena.BRIDGES, princesses, strict=True)]
    for troop in match.troops.values():
        lane = lanes[troop.x >= arena.MIDDLE]
        if troop.seat == seat:
            lane.mine.append(troop)
        elif troop.born <= noticed:
            lane.theirs.append(troop)
    return lanes


def worth(troops: list[Troop]) -> float:
    """What these troops are worth in elixir, given their remaining health."""
    cards = ((CARDS[troop.kind], troop.hp) for troop in troops)
    return total(card.cost * hp / card.hp / len(card.formation) for card, hp in cards)


def is_tank(card: Card) -> bool:
    return card.hp >= TANK_HP


def usefulness(card: Card, friends: list[Troop], foes: list[Troop]) -> float:
    """By what share a card would strengthen these friends, for each elixir that it costs.

    An army's strength is its damage times its health, so it gains most from the one that it lacks.
    """
    damage, health = _rate(card) * len(card.formation), float(card.hp * len(card.formation))
    if card.reach > MELEE:
        damage *= RANGE_BONUS
    if foes:
        if card.splash:
            largest = min(LARGEST_CROWD, max(_crowd(foe, foes, card.splash) for foe in foes))
            damage *= 1 + SPLASH_BONUS * (largest - 1)
        if card.siege:
            damage, health = 0, health * DECOY
        # Health is no use against those who will not hit back.
        health *= _damage([foe for foe in foes if not CARDS[foe.kind].siege]) / (_damage(foes) or 1)
    more_damage = damage / (BASE_DAMAGE + _damage(friends))
    more_health = health / (BASE_HEALTH + total(friend.hp for friend in friends))
    return (more_damage + HEALTH_WEIGHT * more_health) / card.cost


def choose_foe(card: Card, foes: list[Troop], seat: int) -> Troop:
    """Choose the enemy to play a card against.

    It is the one that has advanced furthest, unless the card can catch a frail one or a crowd.
    """

    def appeal(foe: Troop) -> float:
        kind, pull = CARDS[foe.kind], arena.depth_of(seat, foe.y)
        if card.reach == MELEE and not kind.siege:
            pull += FRAILTY_PULL * _rate(kind) / kind.hp
        if card.splash:
            pull += CROWD_PULL * _crowd(foe, foes, card.splash)
        return pull

    return max(foes, key=appeal)


def _rate(card: Card) -> float:
    return card.damage * TICKS_PER_SECOND / card.interval


def _damage(troops: list[Troop]) -> float:
    return total(_rate(CARDS[troop.kind]) for troop in troops)


def _crowd(troop: Troop, troops: list[Troop], reach: float) -> int:
    return total(gap(troop, other) <= reach for other in troops)
