"""Mode `ladder`: the classic battle, with a deck of your own, against eight rivals with theirs."""

from dataclasses import dataclass, field
from enum import StrEnum

from pentarcade import total

from .battle import Battle, seat_players
from .cards import CLASSIC_DECK, Kind

DECK_SIZE = len(CLASSIC_DECK)
MOST_COPIES = 4

Deck = dict[Kind, int]  # how many copies of each card


class Rival(StrEnum):
    """The ladder, from the bottom up. Saves hold these values."""

    PIP = "pip"
    MEG = "meg"
    FLIT = "flit"
    SHELBY = "shelby"
    CINDER = "cinder"
    SKITTER = "skitter"
    BRACK = "brack"
    AURELIA = "aurelia"

    @property
    def above(self) -> "Rival | None":
        ladder = [*Rival, None]
        return ladder[ladder.index(self) + 1]


def classic_deck() -> Deck:
    return {kind: CLASSIC_DECK.count(kind) for kind in Kind}


RIVAL_DECKS: dict[Rival, Deck] = {
    Rival.PIP: classic_deck(),
    Rival.MEG: {Kind.MUDLING: 4, Kind.ARCHER: 4, Kind.BOULDER: 3, Kind.MITE: 3},
    Rival.FLIT: {Kind.BAT: 4, Kind.MITE: 4, Kind.MUDLING: 3, Kind.FOX: 3},
    Rival.SHELBY: {Kind.SNAIL: 4, Kind.ARCHER: 4, Kind.MUDLING: 4, Kind.BOULDER: 2},
    Rival.CINDER: {Kind.FOX: 4, Kind.BOULDER: 4, Kind.ARCHER: 3, Kind.BAT: 3},
    Rival.SKITTER: {Kind.MITE: 4, Kind.BAT: 3, Kind.BOULDER: 3, Kind.SNAIL: 2, Kind.ARCHER: 2},
    Rival.BRACK: {Kind.BOULDER: 4, Kind.ARCHER: 4, Kind.MUDLING: 3, Kind.FOX: 3},
    Rival.AURELIA: {Kind.BOULDER: 4, Kind.SNAIL: 3, Kind.ARCHER: 3, Kind.FOX: 2, Kind.MITE: 2},
}


def cards_of(deck: Deck) -> list[Kind]:
    """A deck's cards in a fixed order, or a ValueError if it breaks the limits."""
    for kind, copies in deck.items():
        if not 0 <= copies <= MOST_COPIES:
            raise ValueError(f"a deck holds 0 to {MOST_COPIES} of {kind}, not {copies}")
    if (size := total(deck.values())) != DECK_SIZE:
        raise ValueError(f"a deck holds {DECK_SIZE} cards, not {size}")
    return [kind for kind in Kind for _ in range(deck.get(kind, 0))]


@dataclass
class Challenge:
    """A ladder match's setup."""

    rival: Rival = Rival.PIP
    deck: Deck = field(default_factory=classic_deck)


@dataclass(kw_only=True)
class LadderBattle(Battle):
    """A battle that knows who sits opposite."""

    rival: Rival


def start_ladder(seed: int, setup: Challenge) -> LadderBattle:
    players = seat_players(seed, cards_of(setup.deck), cards_of(RIVAL_DECKS[setup.rival]))
    return LadderBattle(players, rival=setup.rival)
