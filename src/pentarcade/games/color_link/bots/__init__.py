"""Computer players. They look over the board, then draw a link one node at a time."""

from typing import NamedTuple

from pentarcade import Bot, Command, Rng, Skill, seconds

from ..rules.board import CELLS, Path, place_of
from ..rules.commands import Begin, Extend, Pick, Release
from ..rules.expedition.match import Expedition
from ..rules.match import Battle
from ..rules.numbers import MAX_HP, SHORTEST_LINK
from ..rules.strike import Strike, Volley


class Habits(NamedTuple):
    looks: int  # how many links it traces by eye before it draws the best
    thinking: int  # the ticks that takes, on top of its reaction
    stride: int  # ticks from one node to the next
    longest: int = len(CELLS)  # the most nodes that it can keep in mind


HABITS = {
    Skill.NOVICE: Habits(looks=2, thinking=seconds(1.0), stride=seconds(0.25), longest=5),
    Skill.AVERAGE: Habits(looks=3, thinking=seconds(0.7), stride=seconds(0.2)),
    Skill.EXPERT: Habits(looks=10, thinking=seconds(0.4), stride=seconds(0.12)),
}

# What other effects are worth, in points of damage.
SLOW_WORTH = 25
HEAL_WORTH = 6  # for each point, at death's door
STAGGER_WORTH = 6  # for each wave survived, since blows grow with the waves

READING_TIME = seconds(1.5)  # for an offer of relics


class Linker(Bot[Battle]):
    """Traces a few random links, and draws the one that is worth most."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.habits = HABITS[skill]
        self.plan: Path = []
        self.wait = self._pause()

    def act(self, match: Battle) -> list[Command]:
        if match.refill_at is not None:
            return []
        self.wait -= 1
        if self.wait > 0:
            return []
        if not match.path:
            self.plan = self._best_link(match)
        drawn = len(match.path)
        if drawn >= len(self.plan) or match.path != self.plan[:drawn]:
            self.wait = self._pause()
            return [Release()]
        self.wait = self.habits.stride
        return [(Extend if drawn else Begin)(*place_of(self.plan[drawn]))]

    def _pause(self) -> int:
        return self.skill.reaction + round(self.habits.thinking * self.rng.uniform(0.5, 1.5))

    def _best_link(self, match: Battle) -> Path:
        starts = match.next_steps([])
        strikes: list[Strike] = []
        while len(strikes) < self.habits.looks:
            path = [self.rng.choice(starts)]
            while len(path) < self.habits.longest and (steps := match.next_steps(path)):
                path.append(self.rng.choice(steps))
            if len(path) >= SHORTEST_LINK:
                strikes.append(match.strike(path))
        return max(strikes, key=lambda strike: self.worth(match, strike)).path

    def worth(self, match: Battle, strike: Strike) -> float:
        missing = MAX_HP - match.hp
        healing = min(strike.heal, missing) * HEAL_WORTH * missing / MAX_HP
        slowing = SLOW_WORTH if strike.slows and not match.slowed else 0
        return min(strike.damage, match.enemy_hp) + healing + slowing


class Explorer(Linker):
    """Plays expeditions. It takes relics at random, so that its runs compare them fairly."""

    read_for = 0

    def act(self, match: Battle) -> list[Command]:
        if not (isinstance(match, Expedition) and match.offer):
            return super().act(match)
        self.read_for = (self.read_for + 1) % READING_TIME
        return [] if self.read_for else [Pick(self.rng.integer(0, len(match.offer) - 1))]

    def worth(self, match: Battle, strike: Strike) -> float:
        staggers = isinstance(strike, Volley) and strike.staggers
        return super().worth(match, strike) + STAGGER_WORTH * match.wave * staggers
