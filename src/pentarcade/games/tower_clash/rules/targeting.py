"""Finds nearby troops, and chooses what a troop or a tower attacks."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from math import inf, sqrt
from operator import attrgetter

from .arena import over_water
from .bodies import Body, Tower, Troop
from .cards import SIGHT, WIDEST, Card

_Y = attrgetter("y")


class Sweep:
    """The troops sorted from top to bottom, so that a search checks only those at a similar y."""

    def __init__(self, troops: Iterable[Troop]) -> None:
        self._troops = sorted(troops, key=_Y)
        self._ys = [troop.y for troop in self._troops]

    def band(self, y: float, reach: float) -> list[Troop]:
        """Every troop whose edge can be within `reach` of a point at this y."""
        reach += WIDEST
        return self._troops[bisect_left(self._ys, y - reach) : bisect_right(self._ys, y + reach)]

    def nearest_enemy(self, body: Body, sight: float, reach: float) -> Troop | None:
        """The nearest enemy troop in sight. A flier over the water counts only within `reach`."""
        x, y, seat = body.x, body.y, body.seat
        found, nearest = None, sight + body.radius
        span = nearest + WIDEST
        left, right = x - span, x + span
        for other in self.band(y, nearest):
            if other.seat != seat and left <= other.x <= right:
                dx, dy = other.x - x, other.y - y
                distance = sqrt(dx * dx + dy * dy) - other.radius
                if distance > nearest or other.hp <= 0:
                    continue
                if other.flies and distance > reach + body.radius and over_water(other.x, other.y):
                    continue  # a walker that chased it would get stuck on the bank
                found, nearest = other, distance
        return found


def gap(one: Body, other: Body) -> float:
    """The distance between two bodies' edges."""
    dx, dy = other.x - one.x, other.y - one.y
    return sqrt(dx * dx + dy * dy) - one.radius - other.radius


def open_to(tower: Tower, card: Card) -> bool:
    """Whether this kind of troop may harm the tower."""
    return tower.hp > 0 and (card.siege or not tower.locked)


def choose_target(
    troop: Troop, card: Card, sweep: Sweep, towers: list[Tower]
) -> tuple[Body | None, float]:
    """Return a target and its distance: a troop in sight, or else the nearest legal tower."""
    if not card.siege:
        sight = card.reach if card.reach > SIGHT else SIGHT
        if enemy := sweep.nearest_enemy(troop, sight, sight if card.flies else card.reach):
            return enemy, gap(troop, enemy)
    found, nearest = None, inf
    for tower in towers:
        if open_to(tower, card) and (distance := gap(troop, tower)) < nearest:
            found, nearest = tower, distance
    return found, nearest
