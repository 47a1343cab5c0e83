"""One player's elixir and cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pentarcade import Rng, seconds

from .cards import CARDS, Kind

HAND_SIZE = 4
FIRST_ELIXIR, MOST_ELIXIR = 6, 10
SLOW_DRIP, FAST_DRIP = seconds(0.52), seconds(0.35)  # ticks for each point of elixir


@dataclass
class Player:
    """A player's cards and elixir, and their figures for the end screen."""

    hand: list[Kind]
    deck: list[Kind]  # the next card first
    elixir: int = FIRST_ELIXIR
    drip: int = 0  # ticks toward the next point
    spent: int = 0
    wasted: int = 0  # points that arrived at a full bar
    damage: dict[Kind, int] = field(default_factory=dict)

    def copy(self) -> "Player":
        hand, deck, damage = self.hand.copy(), self.deck.copy(), self.damage.copy()
        return Player(hand, deck, self.elixir, self.drip, self.spent, self.wasted, damage)

    def regenerate(self, ticks_a_point: int) -> None:
        self.drip += 1
        if self.drip >= ticks_a_point:
            self.drip = 0
            if self.elixir < MOST_ELIXIR:
                self.elixir += 1
            else:
                self.wasted += 1

    def can_afford(self, slot: int) -> bool:
        return CARDS[self.hand[slot]].cost <= self.elixir

    def play(self, slot: int) -> Kind:
        """Pay for a card, send it to the back of the deck and refill its slot."""
        kind = self.hand[slot]
        self.elixir -= CARDS[kind].cost
        self.spent += CARDS[kind].cost
        self.deck.append(kind)
        self.hand[slot] = self.deck.pop(0)
        return kind

    def best_troop(self) -> Kind | None:
        """The kind that has dealt the most damage."""
        return max(self.damage, key=self.damage.__getitem__, default=None)


def deal(cards: Sequence[Kind], rng: Rng) -> Player:
    shuffled = rng.shuffled(cards)
    return Player(shuffled[:HAND_SIZE], shuffled[HAND_SIZE:])
