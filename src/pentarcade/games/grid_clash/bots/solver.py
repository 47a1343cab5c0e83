"""The computer players for the sandbox and the puzzles."""

from pentarcade import Bot, Command, Rng, Skill, total

from ..rules.arena import Army
from ..rules.commands import Deploy
from ..rules.match import Battle
from ..rules.puzzle import MOST_STARS, Trial, buy_at_random, rehearse
from ..rules.units import Side

TRIES = {Skill.NOVICE: 2, Skill.AVERAGE: 6, Skill.EXPERT: 30}


class Spectator(Bot[Battle]):
    """The sandbox's armies come with its setup, which leaves nothing to do but watch."""

    def act(self, match: Battle) -> list[Command]:
        return []


class Solver(Bot[Trial]):
    """Tries armies as a person does, and sends in the best. A higher skill tries more."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.tried: list[tuple[tuple[int, int], Army]] = []

    def act(self, match: Trial) -> list[Command]:
        if match.spent:
            return []
        puzzle = match.puzzle
        (stars, _), best = max(self.tried, key=lambda each: each[0], default=((0, 0), ()))
        if len(self.tried) >= TRIES[self.skill] or stars == MOST_STARS:
            return [Deploy(best)]
        # Try one army a tick, so that the page does not freeze. After a win, aim for one more star.
        army = buy_at_random(self.rng, puzzle.shop, puzzle.limit(stars + 1))
        trial = rehearse(puzzle, army)
        self.tried.append(((trial.stars, -total(unit.hp for unit in trial.living(Side.RED))), army))
        return []
