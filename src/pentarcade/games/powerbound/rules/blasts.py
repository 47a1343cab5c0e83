"""A special in the arena, from its wind-up to its fading."""

from dataclasses import dataclass

from pentarcade import clamp, seconds

from .arena import PIT, Arena
from .fighter import Fighter
from .heroes import SPECIALS

WIND_UP, RECOVERY = seconds(0.3), seconds(0.45)
FADE = seconds(0.22)  # after its life it stays this long, harmless


@dataclass(slots=True)
class Blast:
    """One use of a special. Its age is negative during the wind-up."""

    seat: int
    kind: str
    facing: int
    x: float = 0.0
    y: float = 0.0
    age: int = -WIND_UP
    spent: bool = False

    def aim(self, owner: Fighter, target: Fighter, arena: Arena) -> None:
        """Follow the owner during the wind-up. A marked spot stays where it was first put."""
        special = SPECIALS[self.kind]
        if special.origin != "mark":
            self.x = owner.x
            self.y = _settle(owner.x, owner.y, arena) if special.origin == "floor" else owner.y
            return
        mark = target.x if self.age == -WIND_UP else self.x
        self.x = clamp(mark, owner.x - special.reach, owner.x + special.reach)
        if self.age == -WIND_UP:
            self.y = _settle(self.x, max(owner.y, target.y), arena)

    def fly(self, arena: Arena) -> None:
        special = SPECIALS[self.kind]
        self.age += 1
        if self.age >= special.life:
            self.spent = True
        elif special.origin == "floor":  # it pours off the end of a platform
            self.y = _settle(self.x + self.facing * special.path(self.age)[0], self.y, arena)

    def catches(self, target: Fighter) -> bool:
        special = SPECIALS[self.kind]
        if self.spent or self.age < 0 or not special.zone:
            return False
        ahead, above = special.path(self.age)
        offset = (target.x - self.x) * self.facing
        return special.zone(offset - ahead, target.y - self.y - above, self.age)


def _settle(x: float, y: float, arena: Arena) -> float:
    """The floor under a point. Over a pit a special keeps its height."""
    floor = arena.floor_under(x, y)
    return y if floor == PIT else floor
