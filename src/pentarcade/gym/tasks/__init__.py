"""Each game in a learner's terms. A module here offers `TASK`, and sees only a seat's picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pentarcade import Command, Game

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class Task(Generic[P]):
    """A released task's numbers never change, since people's trained policies rest on them."""

    game: Game
    modes: Sequence[str]  # the first is the default
    ticks: int  # in a step, by default
    look: Callable[[Any, int], P]
    observe: Callable[[P], list[float]]  # each is then held to between -1 and 1
    mask: Callable[[P], list[bool]]  # the actions that the rules would take
    commands: Callable[[P, int], list[Command]]  # the rules refuse what the mask forbids
    reward: Callable[[P, P], float]  # from one picture to the next, the outcome aside
    idle: Callable[[Any], bool] | None = None  # whether the match has nothing to ask just now


def one_hot(index: int | None, size: int) -> list[float]:
    values = [0.0] * size
    if index is not None and index < size:
        values[index] = 1.0
    return values
