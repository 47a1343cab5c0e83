"""Computer players, which send the commands that people send."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import StrEnum
from typing import Generic, TypeVar

from .match import Command, Match, seconds
from .rng import Rng

M = TypeVar("M", bound=Match)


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
    """Plays one seat of one match. It reads the match and never changes it."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        self.seat = seat
        self.skill = skill
        self.rng = rng

    @abstractmethod
    def act(self, match: M) -> Iterable[Command]:
        """This seat's commands for the coming tick."""
