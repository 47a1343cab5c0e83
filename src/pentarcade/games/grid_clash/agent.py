"""For your own bot: what a player may know, and what it can ask for.

Units fight by themselves, so a bot only builds. In a puzzle it sends one `Deploy`, with a `Kind` or
None for each of the six rows. In the draft it shops, and then sends `Fight`. The sandbox's armies
are its setup, so there a bot has nothing to do.
"""

from functools import cache
from typing import Literal, NamedTuple

from .rules import units
from .rules.arena import ROWS
from .rules.commands import Buy, Deploy, Fight, Merge, Reroll, Sell, Swap
from .rules.draft.campaign import Campaign
from .rules.match import Battle
from .rules.puzzle import Trial
from .rules.units import Kind, Side

__all__ = [
    "Buy",
    "Card",
    "Deploy",
    "Fight",
    "Kind",
    "Merge",
    "Picture",
    "Reroll",
    "Sell",
    "Swap",
    "Unit",
]


class Card(NamedTuple):
    """A kind of unit, at rank 1."""

    kind: Kind
    price: int
    hp: int
    damage: tuple[int, int]  # the least and the most
    cooldown: int  # ticks from one attack to the next
    range: int


class Unit(NamedTuple):
    """A fighter. Its rank, from 1 to 5, multiplies its card's HP and damage."""

    card: Card
    rank: int
    hp: int
    x: float
    y: float


class Picture(NamedTuple):
    """Both armies, and what is for sale. Later deals and later armies are not in it."""

    tick: int
    phase: Literal["deploy", "shop", "battle"]
    mine: tuple[Unit | None, ...]  # by row
    theirs: tuple[Unit | None, ...]
    coins: int = 0
    cards: tuple[Card | None, ...] = ()  # all that a puzzle allows, or the shop's, None once bought
    wins: int = 0
    lives: int = 1


def look(match: Battle, seat: int) -> Picture:
    """The engine calls this for a bot that is not the game's own."""
    armies = _army(match, Side.BLUE), _army(match, Side.RED)
    if isinstance(match, Campaign):
        cards = tuple(_card(kind) if kind else None for kind in match.cards)
        phase: Literal["shop", "battle"] = "shop" if match.phase == "shop" else "battle"
        return Picture(match.tick, phase, *armies, match.coins, cards, match.wins, match.lives)
    if isinstance(match, Trial) and not match.spent:
        shop = tuple(map(_card, match.puzzle.shop))
        return Picture(match.tick, "deploy", *armies, match.puzzle.budget, shop)
    return Picture(match.tick, "battle", *armies)


def _army(match: Battle, side: Side) -> tuple[Unit | None, ...]:
    rows = {it.row: _unit(it) for it in match.living(side)}
    return tuple(map(rows.get, range(ROWS)))


def _unit(it: units.Unit) -> Unit:
    return Unit(_card(it.kind), it.rank, it.hp, it.x, it.y)


@cache
def _card(kind: Kind) -> Card:
    it = kind.stats
    return Card(kind, it.price, it.hp, it.damage, it.cooldown, it.range)
