"""For writing your own bot: what it can see, and the commands that it can send.

Units fight by themselves, so a bot only builds. In a puzzle it sends one `Deploy`, with a `Kind` or
None for each of the six rows. In the draft it shops, and then sends `Fight`. In a duel it sends
`Place`s, and then `Lock`, which an online page turns into `Seal` and `Reveal` by itself.
The sandbox's armies are its setup, so there a bot has nothing to do.
"""

from functools import cache
from typing import Literal, NamedTuple

from .rules import duel, units
from .rules.arena import ROWS
from .rules.commands import Buy, Deploy, Fight, Lock, Merge, Place, Reroll, Reveal, Seal, Sell, Swap
from .rules.draft.campaign import Campaign
from .rules.match import Battle
from .rules.pentathlon import Sprint
from .rules.puzzle import Trial, cost
from .rules.units import Kind, Side

__all__ = [
    "Buy",
    "Card",
    "Deploy",
    "Fight",
    "Kind",
    "Lock",
    "Merge",
    "Picture",
    "Place",
    "Reroll",
    "Reveal",
    "Seal",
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
    """A fighter. Its rank, from 1 to 5, multiplies its card's HP and damage.

    While a duel's army is built, it has no place yet, and x and y are 0.
    """

    card: Card
    rank: int
    hp: int
    x: float
    y: float


class Picture(NamedTuple):
    """Both armies, and what is for sale. It does not show later cards or later armies."""

    tick: int
    phase: Literal["deploy", "shop", "build", "battle"]
    mine: tuple[Unit | None, ...]  # by row
    theirs: tuple[Unit | None, ...]  # all None while a duel's armies are being built
    coins: int = 0
    cards: tuple[Card | None, ...] = ()  # the units for sale; in the draft, None once bought
    wins: int = 0
    lives: int = 1
    locked: bool = False  # in a duel, whether this seat has said that it is ready


def look(match: Battle, seat: int) -> Picture:
    """Return what a bot may see of the match. The engine passes it to your bot."""
    armies = _army(match, duel.SIDES[seat]), _army(match, duel.SIDES[1 - seat])
    if isinstance(match, duel.Contest):
        return _in_a_duel(match, seat, Picture(match.tick, "battle", *armies))
    if isinstance(match, Campaign):
        cards = tuple(_card(kind) if kind else None for kind in match.cards)
        phase: Literal["shop", "battle"] = "shop" if match.phase == "shop" else "battle"
        return Picture(match.tick, phase, *armies, match.coins, cards, match.wins, match.lives)
    if isinstance(match, Sprint) and match.phase == "build":
        coins = match.puzzle.budget - cost(match.army(Side.BLUE))
        shop = tuple(map(_card, match.puzzle.shop))
        return Picture(match.tick, "build", *armies, coins, shop, match.solved)
    if isinstance(match, Trial) and not match.spent:
        shop = tuple(map(_card, match.puzzle.shop))
        return Picture(match.tick, "deploy", *armies, match.puzzle.budget, shop)
    return Picture(match.tick, "battle", *armies)


def _in_a_duel(match: duel.Contest, seat: int, field: Picture) -> Picture:
    if match.phase != "build":
        return field._replace(wins=match.wins[seat])
    plan = match.plans[seat]
    return field._replace(
        phase="build",
        mine=tuple(Unit(_card(kind), 1, kind.stats.hp, 0, 0) if kind else None for kind in plan),
        coins=duel.BUDGET - match.spent(seat),
        cards=tuple(map(_card, Kind)),
        wins=match.wins[seat],
        locked=match.locked[seat],
    )


def _army(match: Battle, side: Side) -> tuple[Unit | None, ...]:
    rows = {it.row: _unit(it) for it in match.living(side)}
    return tuple(map(rows.get, range(ROWS)))


def _unit(it: units.Unit) -> Unit:
    return Unit(_card(it.kind), it.rank, it.hp, it.x, it.y)


@cache
def _card(kind: Kind) -> Card:
    it = kind.stats
    return Card(kind, it.price, it.hp, it.damage, it.cooldown, it.range)
