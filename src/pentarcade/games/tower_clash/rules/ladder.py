"""Mode `ladder`: the classic battle, with a deck of your own, against eight rivals with theirs."""

from dataclasses import dataclass, field
from enum import StrEnum

from pentarcade import total

from .cards import CARDS, Kind
from .match import Battle, seat_players

DECK_SIZE = 14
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


def starter_deck(cards: int = len(CARDS)) -> Deck:
    """A deck with equal numbers of the first `cards` cards. Any spare places go to the newest."""
    kinds = list(CARDS)[:cards]
    dealt = (kinds[::-1] * DECK_SIZE)[:DECK_SIZE]
    return {kind: dealt.count(kind) for kind in kinds if kind in dealt}


RIVAL_DECKS: dict[Rival, Deck] = {
    Rival.PIP: starter_deck(),
    Rival.MEG: {"mudling": 4, "archer": 4, "boulder": 3, "mite": 3},
    Rival.FLIT: {"bat": 4, "mite": 4, "mudling": 3, "fox": 3},
    Rival.SHELBY: {"snail": 4, "archer": 4, "mudling": 4, "boulder": 2},
    Rival.CINDER: {"boulder": 4, "fox": 3, "snail": 3, "archer": 2, "mite": 2},
    Rival.SKITTER: {"mite": 4, "boulder": 4, "snail": 3, "archer": 2, "bat": 1},
    Rival.BRACK: {"boulder": 4, "mite": 4, "archer": 3, "snail": 3},
    Rival.AURELIA: {"boulder": 4, "archer": 4, "mite": 3, "snail": 3},
}


def cards_of(deck: Deck) -> list[Kind]:
    """A deck's cards in a fixed order, or a ValueError if it breaks the limits."""
    for kind, copies in deck.items():
        if kind not in CARDS:
            raise ValueError(f"there is no card {kind[:40]!r}; there are {', '.join(CARDS)}")
        if not 0 <= copies <= MOST_COPIES:
            raise ValueError(f"a deck holds 0 to {MOST_COPIES} of {kind}, not {copies}")
    if (size := total(deck.values())) != DECK_SIZE:
        raise ValueError(f"a deck holds {DECK_SIZE} cards, not {size}")
    return [kind for kind in CARDS for _ in range(deck.get(kind, 0))]


@dataclass
class LadderSetup:
    """A ladder match's setup."""

    rival: Rival = Rival.PIP
    deck: Deck = field(default_factory=starter_deck)


@dataclass(kw_only=True)
class LadderBattle(Battle):
    """A battle that records which rival is the opponent."""

    rival: Rival


def start_ladder(seed: int, setup: LadderSetup) -> LadderBattle:
    players = seat_players(seed, cards_of(setup.deck), cards_of(RIVAL_DECKS[setup.rival]))
    return LadderBattle(players, rival=setup.rival)


def rival_beaten(match: LadderBattle) -> int:
    """The rival's place on the ladder, from 1, or 0 if they were not beaten."""
    return list(Rival).index(match.rival) + 1 if match.outcome == "win" else 0
