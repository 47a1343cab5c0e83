"""What has been chosen in the menus. It outlasts a match, so the next starts from the same."""

from functools import cache
from typing import Literal

from pentarcade import Skill, Sprite

from . import art, text
from .rules import Hero, Setup, Stage


@cache
def thumbnails() -> dict[str, Sprite]:
    return {stage.value: art.thumbnail(stage) for stage in Stage}


class Menus:
    def __init__(self, hero: Hero) -> None:
        usual = Setup()
        self.page = "title"
        self.p1, self.p2, self.stage = hero, usual.p2, usual.stage
        self.level, self.duel = Skill.AVERAGE, False
        self.first_to: Literal[1, 3] = 1

    def choose(self, action: str, value: str) -> bool:
        """Act on a button of the menus, and return whether it was one."""
        match action:
            case "page":
                self.page = value
            case "battle":
                self.duel, self.page = value == "duel", "fighters"
            case "level":
                self.level = Skill(value)
            case "first_to":
                self.first_to = 3 if value == "3" else 1
            case "p1":
                self.p1 = Hero(value)
            case "p2":
                self.p2 = Hero(value)
            case "stage":
                self.stage = Stage(value)
            case _:
                return False
        return True

    def setup(self) -> Setup:
        return Setup(self.p1, self.p2, self.stage, None if self.duel else self.level, self.first_to)

    def values(self) -> dict[str, object]:
        """For the page's bindings."""
        return {
            "page": self.page,
            "duel": self.duel,
            "level": self.level,
            "first_to": self.first_to,
            "p1": self.p1,
            "p2": self.p2,
            "stage": self.stage,
            "opponent": text.P2 if self.duel else text.CPU,
            "thumbnails": thumbnails() if self.page != "title" else None,
        }
