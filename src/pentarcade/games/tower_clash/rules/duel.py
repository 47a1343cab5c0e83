"""Mode `duel`: the classic battle between two people, each with a deck of their own."""

from dataclasses import dataclass, field

from .ladder import Deck, cards_of, starter_deck
from .match import Battle, seat_players


@dataclass
class DuelSetup:
    """Each player's deck. The ladder's limits on a deck apply here too."""

    decks: tuple[Deck, Deck] = field(default_factory=lambda: (starter_deck(), starter_deck()))


def start_duel(seed: int, setup: DuelSetup) -> Battle:
    return Battle(seat_players(seed, *map(cards_of, setup.decks)))
