"""Computer players. They send the same commands as people do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Generic, TypeVar

from .match import Command, seconds
from .rng import Rng

M = TypeVar("M")  # a match, or the part of one that a seat may see


class Skill(StrEnum):
    """How well a bot plays."""

    NOVICE = "novice"
    """Reacts in 0.6 seconds."""
    AVERAGE = "average"
    """Reacts in 0.35 seconds."""
    EXPERT = "expert"
    """Reacts in 0.2 seconds."""

    @property
    def reaction(self) -> int:
        """Ticks from seeing to acting: 0.6, 0.35 or 0.2 s."""
        return _REACTIONS[self]


_REACTIONS = {Skill.NOVICE: seconds(0.6), Skill.AVERAGE: seconds(0.35), Skill.EXPERT: seconds(0.2)}


class Bot(ABC, Generic[M]):
    """Plays one seat of one match. It reads the match and never changes it.

    If the game has an `agent.py`, a bot from outside the game gets what its `look` returns.
    """

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        self.seat = seat
        """The seat that it plays, from 0."""
        self.skill = skill
        """How well it should play."""
        self.rng = rng
        """Its own random numbers, separate from the match's."""

    @abstractmethod
    def act(self, match: M, /) -> Iterable[Command]:
        """This seat's commands for the coming tick."""


Player = Skill | type[Bot[Any]]  # the mode's own bot at a skill, or someone else's
