"""Each game's observations, actions and rewards. Each module here defines `TASK`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pentarcade import Command, Game

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class Task(Generic[P]):
    """One game as an environment. It must not change once released, or trained policies break."""

    game: Game
    modes: Sequence[str]  # the first is the default
    ticks: int  # in a step, by default
    look: Callable[[Any, int], P]
    observe: Callable[[P], list[float]]  # each value is then clipped to between -1 and 1
    mask: Callable[[P], list[bool]]  # the actions that the rules would take
    commands: Callable[[P, int], list[Command]]  # the rules refuse what the mask forbids
    # From one picture to the next, without the reward for the outcome.
    reward: Callable[[P, P], float]
    idle: Callable[[Any], bool] | None = None  # whether the match needs no action just now


def one_hot(index: int | None, size: int) -> list[float]:
    values = [0.0] * size
    if index is not None and index < size:
        values[index] = 1.0
    return values
