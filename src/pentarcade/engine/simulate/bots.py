"""Computer players, which send the commands that people send."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Generic, TypeVar

from .match import Command, seconds
from .rng import Rng

M = TypeVar("M")  # a match, or the picture of one


class Skill(StrEnum):
    """How well a bot plays."""

    NOVICE = "novice"
    AVERAGE = "average"
    EXPERT = "expert"

    @property
    def reaction(self) -> int:
        """Ticks from seeing to acting: 0.6, 0.35 or 0.2 s."""
        return _REACTIONS[self]


_REACTIONS = {Skill.NOVICE: seconds(0.6), Skill.AVERAGE: seconds(0.35), Skill.EXPERT: seconds(0.2)}


class Bot(ABC, Generic[M]):
    """Plays one seat of one match. It reads the match and never changes it.

    One from outside the game is handed its seat's picture instead, if the game has an `agent`.
    """

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        self.seat = seat
        self.skill = skill
        self.rng = rng

    @abstractmethod
    def act(self, match: M, /) -> Iterable[Command]:
        """This seat's commands for the coming tick."""


Player = Skill | type[Bot[Any]]  # the mode's own bot at a skill, or someone else's
