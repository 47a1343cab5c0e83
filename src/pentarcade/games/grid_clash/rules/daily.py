"""Mode `daily`: a puzzle made from the date. It is built from a win, so it can always be solved."""

from collections.abc import Generator
from functools import lru_cache

from pentarcade import Rng

from .arena import Army
from .puzzle import Puzzle, PuzzleSetup, Trial, buy_at_random, cost, start_trial
from .units import Kind

RED_COINS = (8, 12)
HANDICAP = 3  # how many coins fewer than red the first armies tried may spend
TRIES_PER_COIN = 3  # the handicap shrinks as tries fail, since a player is waiting for the search
SLACK = 2  # coins between par and the budget

UNKNOWN = Puzzle("", red=(), shop=tuple(Kind), seed=0, par=0, budget=0)  # while the search goes on

Solved = tuple[Puzzle, Army]  # a puzzle, and an army that solves it for three stars


@lru_cache(maxsize=4)
def search(day: int) -> Generator[Solved | None, None, None]:
    """Yield None for each tick of each trial battle, and after that the result, endlessly.

    The page takes a few steps in each frame, so it does not freeze. The generator is cached, so
    every caller shares one search for the day.
    """
    rng, tries = Rng(day, "daily"), 0
    while True:
        red = buy_at_random(rng, tuple(Kind), rng.integer(*RED_COINS))
        banned = rng.choice(list(Kind))
        shop = tuple(kind for kind in Kind if kind is not banned)
        budget = cost(red) - HANDICAP + tries // TRIES_PER_COIN
        puzzle = Puzzle("", red, shop, day, budget, budget)
        blue = buy_at_random(rng, shop, budget)
        if (yield from _wins(puzzle, blue)):
            break
        tries += 1
    # Remove the units that the win does not need, so that three stars take some thought.
    for row, kind in enumerate(blue):
        fewer = (*blue[:row], None, *blue[row + 1 :])
        if kind and (yield from _wins(puzzle, fewer)):
            blue = fewer
    while True:
        yield puzzle._replace(par=cost(blue), budget=cost(blue) + SLACK), blue


def _wins(puzzle: Puzzle, blue: Army) -> Generator[None, None, bool]:
    match = start_trial(puzzle, blue)
    while any(blue) and not match.outcome:
        match.step()
        yield None
    return match.outcome == "win"


def daily_puzzle(day: int) -> Solved:
    return next(filter(None, search(day)))


def start(day: int, setup: PuzzleSetup) -> Trial:
    if setup.puzzle:
        raise ValueError("a daily puzzle has no name: the seed is its day")
    return start_trial(daily_puzzle(day)[0], setup.blue)
