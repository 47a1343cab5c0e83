"""Mode `classic`: any two armies, on an arena of any shape."""

from dataclasses import dataclass

from pentarcade import Rng

from .arena import (
    HEIGHT,
    MAX_HEIGHT,
    MAX_WIDTH,
    MIN_HEIGHT,
    MIN_WIDTH,
    ROWS,
    WIDTH,
    Army,
    line_up,
    random_army,
)
from .battle import Battle

SMALLEST_RANDOM_ARMY = 3


@dataclass(frozen=True)
class Setup:
    """Both armies and the arena's size. An army left as None is drawn from the seed."""

    blue: Army | None = None
    red: Army | None = None
    width: int = WIDTH
    height: int = HEIGHT


def random_armies(rng: Rng) -> tuple[Army, Army]:
    """Two armies of one size, so that either may win."""
    size = rng.integer(SMALLEST_RANDOM_ARMY, ROWS)
    return random_army(rng, size), random_army(rng, size)


def start(seed: int, setup: Setup) -> Battle:
    blue, red = random_armies(Rng(seed, "armies"))
    blue = blue if setup.blue is None else setup.blue
    red = red if setup.red is None else setup.red
    width, height = setup.width, setup.height
    if max(len(blue), len(red)) > ROWS:
        raise ValueError(f"an army has at most {ROWS} rows")
    if not any(blue + red):
        raise ValueError("a battle needs at least one unit")
    if not MIN_WIDTH <= width <= MAX_WIDTH:
        raise ValueError(f"width must be from {MIN_WIDTH} to {MAX_WIDTH}")
    if not MIN_HEIGHT <= height <= MAX_HEIGHT:
        raise ValueError(f"height must be from {MIN_HEIGHT} to {MAX_HEIGHT}")
    return Battle(Rng(seed), width, height, line_up(seed, blue, red, width, height))
