"""For your own bot: what a player may know, and what it can ask for.

x runs from 0 to 480, and the bridges are at 110 and 370. Seat 0 holds the lower half and seat 1 the
upper, so think in `depth`, the distance from the river toward your own King. It is negative on the
other side. A card may land at a depth from 26 to 336: `Deploy(slot, x, picture.y_at(depth))`.
"""

from functools import cache
from typing import NamedTuple

from . import rules
from .rules import Deploy, arena

__all__ = ["Card", "Deploy", "Picture", "Tower", "Troop"]


class Card(NamedTuple):
    """A kind of troop. The numbers are for one creature."""

    kind: str
    cost: int
    creatures: int
    hp: int
    damage: int
    interval: int  # ticks from one attack to the next
    speed: float  # pixels a second
    reach: float
    splash: float
    flies: bool
    siege: bool  # it attacks only towers


class Troop(NamedTuple):
    """A creature on the field."""

    card: Card
    x: float
    depth: float
    hp: int


class Tower(NamedTuple):
    """A tower, which has 0 HP once destroyed. Only siege troops can attack a locked King."""

    x: float
    depth: float
    hp: int
    locked: bool


class Picture(NamedTuple):
    """The field as one player sees it, without the opponent's cards and elixir."""

    tick: int
    seat: int
    clock: int  # ticks left
    elixir: int
    hand: tuple[Card, ...]  # by slot
    next_card: Card
    my_troops: tuple[Troop, ...]
    their_troops: tuple[Troop, ...]
    my_towers: tuple[Tower, ...]  # the left Princess, the right Princess and the King
    their_towers: tuple[Tower, ...]

    def y_at(self, depth: float) -> float:
        """Convert a depth to the y that `Deploy` takes."""
        return arena.y_at(self.seat, depth)


def look(match: rules.Battle, seat: int) -> Picture:
    """The engine calls this for a bot that is not the game's own."""
    player, depth_of = match.players[seat], arena.depth_of
    troops: tuple[list[Troop], ...] = ([], [])
    for it in match.troops.values():
        troops[it.seat].append(Troop(_card(it.kind), it.x, depth_of(seat, it.y), it.hp))
    mine, theirs = (
        tuple(Tower(it.x, depth_of(seat, it.y), it.hp, it.locked) for it in match.towers_of(side))
        for side in (seat, 1 - seat)
    )
    return Picture(
        tick=match.tick,
        seat=seat,
        clock=rules.DURATION - match.tick,
        elixir=player.elixir,
        hand=tuple(map(_card, player.hand)),
        next_card=_card(player.deck[0]),
        my_troops=tuple(troops[seat]),
        their_troops=tuple(troops[1 - seat]),
        my_towers=mine,
        their_towers=theirs,
    )


@cache
def _card(kind: str) -> Card:
    it = rules.CARDS[kind]
    return Card(
        *(kind, it.cost, len(it.formation), it.hp, it.damage, it.interval),
        *(it.speed, it.reach, it.splash, it.flies, it.siege),
    )
