"""Mode `daily`: a puzzle made from the date. It is solvable, since it is made from a win."""

from functools import lru_cache

from pentarcade import Rng

from .arena import Army
from .puzzle import Attempt, Puzzle, Trial, buy_at_random, cost, rehearse, start_trial
from .units import Kind

RED_COINS = (8, 12)
HANDICAP = 3  # how many coins fewer than red the first armies tried may spend
TRIES_PER_COIN = 3  # the handicap shrinks as tries fail, since a player is waiting for the search
SLACK = 2  # coins between par and the budget


@lru_cache(maxsize=4)
def daily_puzzle(day: int) -> tuple[Puzzle, Army]:
    """The day's puzzle, and an army that solves it for three stars."""
    rng, tries = Rng(day, "daily"), 0
    while True:
        red = buy_at_random(rng, tuple(Kind), rng.integer(*RED_COINS))
        banned = rng.choice(list(Kind))
        shop = tuple(kind for kind in Kind if kind is not banned)
        budget = cost(red) - HANDICAP + tries // TRIES_PER_COIN
        puzzle = Puzzle("", red, shop, day, budget, budget)
        blue = buy_at_random(rng, shop, budget)
        if _wins(puzzle, blue):
            blue = _trimmed(puzzle, blue)
            return puzzle._replace(par=cost(blue), budget=cost(blue) + SLACK), blue
        tries += 1


def _wins(puzzle: Puzzle, blue: Army) -> bool:
    return any(blue) and rehearse(puzzle, blue).outcome == "win"


def _trimmed(puzzle: Puzzle, blue: Army) -> Army:
    """Without the units that the win can spare, so that three stars take some thought."""
    for row, kind in enumerate(blue):
        fewer = (*blue[:row], None, *blue[row + 1 :])
        if kind and _wins(puzzle, fewer):
            blue = fewer
    return blue


def start_daily(day: int, attempt: Attempt) -> Trial:
    if attempt.puzzle:
        raise ValueError("a daily puzzle has no name: the seed is its day")
    return start_trial(daily_puzzle(day)[0], attempt.blue)
