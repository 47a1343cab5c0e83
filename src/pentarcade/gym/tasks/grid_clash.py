"""The draft. A step is one move in the shop, and Fight's lasts until the shop opens again."""

from itertools import combinations, permutations, product

from pentarcade import Command

from ...games.grid_clash import GAME
from ...games.grid_clash.agent import Buy, Fight, Kind, Merge, Picture, Reroll, Sell, Swap, look
from ...games.grid_clash.rules.draft.numbers import REROLL_PRICE
from ...games.grid_clash.rules.units import TOP_RANK
from . import Task, one_hot

ROWS, CARDS, MOST_KINDS = range(6), range(3), 6
BUYS, MERGES = list(product(CARDS, ROWS)), list(permutations(ROWS, 2))
SWAPS = list(combinations(ROWS, 2))
MOVES: list[Command] = [
    Fight(),
    Reroll(),
    *(Buy(*each) for each in BUYS),
    *map(Sell, ROWS),
    *(Swap(*each) for each in SWAPS),
    *(Merge(*each) for each in MERGES),
]
_KINDS = {kind: one_hot(number, MOST_KINDS) for number, kind in enumerate(Kind)}
_NOTHING = [0.0] * (MOST_KINDS + 1)


def observe(picture: Picture) -> list[float]:
    values = [picture.coins / 50, picture.wins / 10, picture.lives / 3]
    for card in picture.cards:
        values += [*_KINDS[card.kind], card.price / 10] if card else _NOTHING
    for unit in picture.mine + picture.theirs:
        values += [*_KINDS[unit.card.kind], unit.rank / TOP_RANK] if unit else _NOTHING
    return values


def mask(picture: Picture) -> list[bool]:
    coins, army = picture.coins, picture.mine
    room = [TOP_RANK - unit.rank if unit else 0 for unit in army]
    cards = [unit and unit.card for unit in army]
    wares = [card if card and card.price <= coins else None for card in picture.cards]
    return [
        True,
        coins >= REROLL_PRICE,
        *[bool(wares[n] and (not army[r] or (cards[r] is wares[n] and room[r]))) for n, r in BUYS],
        *map(bool, army),
        *[bool(army[row] or army[other]) for row, other in SWAPS],
        *[cards[r] is cards[into] and TOP_RANK - room[r] <= room[into] for r, into in MERGES],
    ]


TASK = Task[Picture](
    game=GAME,
    modes=("draft",),
    ticks=15,
    look=look,
    observe=observe,
    mask=mask,
    commands=lambda picture, action: [MOVES[action]],
    reward=lambda before, after: float(after.wins - before.wins + after.lives - before.lives),
    idle=lambda match: match.phase != "shop",
)
