"""Mode `pentathlon`: fight one rival after another for 90 seconds.

The date chooses the fighter and the stage. Damage dealt scores, and each knockout adds a bonus for
the health that the player has left, times a multiplier. Knockouts raise that, and falls lower it.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from pentarcade import Rng, Skill, points_for, seconds

from .combat import Blow
from .events import RoundBegan
from .hazards import Stage
from .heroes import FIRST_TEN
from .match import Bout

RIVAL_HP = 70  # three attacks, or two specials
KNOCKOUT_WORTH, TOP_MULTIPLIER = 50, 3
TABLE = (1150, 2050, 3050)  # the `worth` that earns 250, 550 and 900 points

# Each fighter comes every ten days, each time on another stage.
TWISTS = [(FIRST_TEN[n % 10], tuple(Stage)[(n + n // 10) % 5]) for n in range(30)]


@dataclass(kw_only=True)
class Gauntlet(Bout):
    """Each knockout starts a new round on the same clock. A rival who wins stays, still hurt."""

    round_time: ClassVar[int] = seconds(90)

    rivals: list[str]
    knockouts: list[int] = field(default_factory=lambda: [0, 0])  # by each seat
    dealt: int = 0  # by the player
    bonus: int = 0  # for knockouts
    multiplier: int = 1  # of the next one
    struck: bool = False  # the player has hit this rival, so its knockout counts

    def __post_init__(self) -> None:
        super().__post_init__()
        self.fighters[1].hp = RIVAL_HP

    @property
    def points(self) -> int:
        return points_for(self.dealt + self.bonus, *TABLE)

    def take_damage(self, blow: Blow) -> Blow:
        if blow.victim.seat == 1 and blow.cause != "hazard":
            self.dealt += min(blow.damage, blow.victim.hp)
            self.struck = True
        return super().take_damage(blow)

    def after_moving(self) -> None:
        player, rival = self.fighters
        if not rival.hp and self.struck:
            self.knockouts[0] += 1
            self.bonus += self.multiplier * (KNOCKOUT_WORTH + player.hp)
            self.multiplier = min(TOP_MULTIPLIER, self.multiplier + bool(player.hp))
        if not player.hp:
            self.knockouts[1] += 1
            self.multiplier = max(1, self.multiplier - 1)

    def standing(self, seat: int) -> tuple[int, ...]:
        return self.fighters[seat].hp > 0, self.knockouts[seat]

    def update(self) -> None:
        if self.verdict:
            self.clock = max(0, self.clock - 1)
        super().update()

    def conclude(self, winner: int | None) -> None:
        if not self.clock:
            mine, theirs = self.knockouts
            return super().conclude(None if mine == theirs else int(theirs > mine))
        clock, (player, rival) = self.clock, self.fighters
        if not rival.hp:
            self.rivals = [*self.rivals[1:], self.rivals[0]]
            self.heroes, self.struck = (player.hero, self.rivals[0]), False
        self.round += 1
        self.begin_round()
        self.clock, self.fighters[0].energy = clock, player.energy
        self.fighters[1].hp = rival.hp or RIVAL_HP
        return self.emit(RoundBegan(self.round))

    def summary(self) -> dict[str, int | str]:
        knockouts, falls = self.knockouts
        worth = self.dealt + self.bonus
        return {"points": self.points, "worth": worth, "knockouts": knockouts, "falls": falls}


def start_gauntlet(day: int) -> Gauntlet:
    hero, stage = TWISTS[day % len(TWISTS)]
    rivals = Rng(day, "rivals").shuffled([each for each in FIRST_TEN if each != hero])
    return Gauntlet(
        rng=Rng(day), heroes=(hero, rivals[0]), stage=stage, cpu=Skill.AVERAGE, rivals=rivals
    )
