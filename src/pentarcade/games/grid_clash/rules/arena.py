"""The field, and how armies line up on it."""

from functools import lru_cache
from math import sqrt

from pentarcade import Rng, clamp

from .units import Kind, Side, Unit

Army = tuple[Kind | None, ...]  # by row from the top; rows left off the end are empty

ROWS, COLUMNS = 6, 10
WIDTH, HEIGHT = 600, 360
MIN_WIDTH, MAX_WIDTH = 280, 1200
MIN_HEIGHT, MAX_HEIGHT = 52 * ROWS, 780
EDGE, EDGE_JITTER = 40, 10
SMALLEST_RANDOM_ARMY = 3


def arena_shaped_like(width: float, height: float) -> tuple[int, int]:
    """Return a size with these proportions and about the usual area, so marches stay short."""
    aspect = max(width, 1) / max(height, 1)
    tall = clamp(round(sqrt(WIDTH * HEIGHT / aspect)), MIN_HEIGHT, MAX_HEIGHT)
    return clamp(round(tall * aspect), MIN_WIDTH, MAX_WIDTH), tall


def size_problem(width: int, height: int) -> str | None:
    if not MIN_WIDTH <= width <= MAX_WIDTH:
        return f"width must be from {MIN_WIDTH} to {MAX_WIDTH}"
    if not MIN_HEIGHT <= height <= MAX_HEIGHT:
        return f"height must be from {MIN_HEIGHT} to {MAX_HEIGHT}"
    return None


@lru_cache(maxsize=4 * ROWS)  # the building screen asks on every frame, and seeding is slow
def inset(seed: int, side: Side, row: int) -> float:
    """Return how far from its edge a unit starts. Placing other units does not change it."""
    return EDGE + Rng(seed, f"post {side} {row}").uniform(-EDGE_JITTER, EDGE_JITTER)


def line_up(seed: int, blue: Army, red: Army, width: int, height: int) -> list[Unit]:
    units: list[Unit] = []
    for side, army in zip(Side, (blue, red), strict=True):
        for row, kind in enumerate(army):
            if kind:
                x = inset(seed, side, row)
                x, y = x if side is Side.BLUE else width - x, (row + 0.5) * height / ROWS
                units.append(Unit(len(units), kind, side, row, x, y, kind.stats.hp))
    return units


def random_army(rng: Rng, size: int) -> Army:
    kinds: list[Kind | None] = [rng.choice(list(Kind)) for _ in range(size)]
    return tuple(rng.shuffled(kinds + [None] * (ROWS - size)))


def random_armies(rng: Rng) -> tuple[Army, Army]:
    """Return two armies of the same size, so that either may win."""
    size = rng.integer(SMALLEST_RANDOM_ARMY, ROWS)
    return random_army(rng, size), random_army(rng, size)
