"""Many-seed figures for each game. A game's module offers `figures()`."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from pentarcade import Skill
from pentarcade.tools.sim import Plan, Result, play_all

from ..figures import Figure

__all__ = ["Figure", "matches", "on_all_cores"]

T = TypeVar("T")
R = TypeVar("R")


def matches(
    game: str,
    count: int,
    mode: str = "classic",
    setup: object = None,
    bot: Skill = Skill.AVERAGE,
    opponent: Skill | None = None,
) -> list[Result]:
    """What `pentarcade sim --json` prints for seeds 0 to `count` - 1."""
    return list(play_all(Plan(game, mode, setup, bot, opponent), range(count)))


def on_all_cores(measure: Callable[[T], R], cases: Iterable[T]) -> list[R]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(measure, cases, chunksize=4))
