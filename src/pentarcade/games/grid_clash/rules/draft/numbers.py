"""The draft's numbers: lives, coins, the shop's cards and red's armies."""

from dataclasses import dataclass

from pentarcade import Rng, seconds

from ..arena import ROWS
from ..units import TOP_RANK, Kind

LIVES = 3
CARDS = 3
FIRST_COINS = 5
WIN_COINS, LOSS_COINS = 7, 3
REROLL_PRICE = 2
DECK_COPIES = 9  # the deck has this many of each kind minus its price, so dear units are rare
REST = seconds(2)  # between a battle and the shop

RED_COINS = (2, 4, 8, 12, 17, 22, 28, 35, 42, 50)  # by round
ROUNDS = len(RED_COINS)
RED_KINDS = 3  # in one army, so that each has a character and a weakness
DEAREST_SHARE = 3  # red's coins divided by this is the most that it pays for one unit


@dataclass(frozen=True)
class Recruit:
    """A unit between battles. Its rank is how many were merged to make it."""

    kind: Kind
    rank: int = 1

    @property
    def refund(self) -> int:
        """Half of what it cost, rounded up."""
        return (self.kind.stats.price * self.rank + 1) // 2

    def merged(self, other: "Recruit | None") -> "Recruit | None":
        """Return the unit that merging these two would make, or None if they cannot merge."""
        if other and other.kind is self.kind and self.rank + other.rank <= TOP_RANK:
            return Recruit(self.kind, self.rank + other.rank)
        return None


Troops = list[Recruit | None]  # by row


def deal(seed: int, deals: int) -> list[Kind | None]:
    """The shop's cards after this many earlier deals."""
    rng = Rng(seed, f"cards {deals}")
    deck = [kind for kind in Kind for _ in range(max(1, DECK_COPIES - kind.stats.price))]
    return [rng.choice(deck) for _ in range(CARDS)]


def red_troops(seed: int, wins: int) -> Troops:
    """Make red's army by buying a unit or a rank for random rows until the coins run out."""
    rng, coins = Rng(seed, f"red {wins}"), RED_COINS[wins]
    dearest = max(1, coins // DEAREST_SHARE)
    kinds = rng.shuffled([kind for kind in Kind if kind.stats.price <= dearest])[:RED_KINDS]
    rows = rng.shuffled([kinds[row % len(kinds)] for row in range(ROWS)])
    ranks = [0] * ROWS
    while open_rows := [
        row for row in range(ROWS) if ranks[row] < TOP_RANK and rows[row].stats.price <= coins
    ]:
        row = rng.choice(open_rows)
        ranks[row] += 1
        coins -= rows[row].stats.price
    return [Recruit(kind, rank) if rank else None for kind, rank in zip(rows, ranks, strict=True)]
