"""The computer player for classic. It chooses a link, then draws it one node at a time."""

from typing import NamedTuple, TypeVar

from pentarcade import Bot, Command, Rng, Skill, seconds

from ..rules.board import CELLS, Path, place_of
from ..rules.commands import Begin, Extend, Release
from ..rules.match import Battle
from ..rules.numbers import MAX_HP, SHORTEST_LINK
from ..rules.strike import Strike

B = TypeVar("B", bound=Battle)


class Habits(NamedTuple):
    looks: int  # how many links it considers before it draws the best
    thinking: int  # the ticks that it spends choosing, on top of its reaction time
    stride: int  # ticks from one node to the next
    longest: int = len(CELLS)  # the most nodes that it can keep in mind


HABITS = {
    Skill.NOVICE: Habits(looks=2, thinking=seconds(1.0), stride=seconds(0.25), longest=5),
    Skill.AVERAGE: Habits(looks=3, thinking=seconds(0.7), stride=seconds(0.2)),
    Skill.EXPERT: Habits(looks=10, thinking=seconds(0.4), stride=seconds(0.12)),
}

# What other effects are worth, in points of damage.
SLOW_WORTH = 25
HEAL_WORTH = 6  # for each point healed when health is nearly 0; less when it is higher


class Linker(Bot[B]):
    """Traces a few random links, and draws the one that is worth most."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.habits = HABITS[skill]
        self.plan: Path = []
        self.wait = self._pause()

    def act(self, match: B) -> list[Command]:
        if match.refill_at is not None:
            return []
        self.wait -= 1
        if self.wait > 0:
            return []
        if not match.path:
            self.plan = self.best_link(match)
        drawn = len(match.path)
        if drawn >= len(self.plan) or match.path != self.plan[:drawn]:
            self.wait = self._pause()
            return [Release()]
        self.wait = self.habits.stride
        return [(Extend if drawn else Begin)(*place_of(self.plan[drawn]))]

    def _pause(self) -> int:
        return self.skill.reaction + round(self.habits.thinking * self.rng.uniform(0.5, 1.5))

    def best_link(self, match: B) -> Path:
        starts = match.next_steps([])
        strikes: list[Strike] = []
        while len(strikes) < self.habits.looks:
            path = self.trace(match, self.rng.choice(starts))
            if len(path) >= SHORTEST_LINK:
                strikes.append(match.strike(path))
        return max(strikes, key=lambda strike: self.worth(match, strike)).path

    def trace(self, match: B, start: int) -> Path:
        """Follow a colour from this node, by random steps, for as far as it goes."""
        path = [start]
        while len(path) < self.habits.longest and (steps := match.next_steps(path)):
            path.append(self.rng.choice(steps))
        return path

    def worth(self, match: B, strike: Strike) -> float:
        missing = MAX_HP - match.hp
        healing = min(strike.heal, missing) * HEAL_WORTH * missing / MAX_HP
        slowing = SLOW_WORTH if strike.slows and not match.slowed else 0
        return min(strike.damage, match.enemy_hp) + healing + slowing
