"""The computer player for the pentathlon's puzzles."""

from pentarcade import Bot, Command, Rng, Skill, seconds

from ..rules.arena import Army
from ..rules.commands import Fight, Place
from ..rules.pentathlon import COIN_WORTH, WIN_WORTH, Sprint, worth_of
from ..rules.puzzle import buy_at_random, rehearse
from ..rules.units import Side

IMAGINED = {Skill.NOVICE: 0, Skill.AVERAGE: 4, Skill.EXPERT: 14}  # armies that it tests first
THINKING = seconds(6)


class Sprinter(Bot[Sprint]):
    """Tests random armies, trying a cheaper one after each win, and then places the best."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self._forget(0)

    def _forget(self, number: int) -> None:
        self.number, self.thought, self.imagined, self.worth = number, 0, 0, 0
        self.best: Army = ()

    def act(self, match: Sprint) -> list[Command]:
        if match.phase != "build" or match.number != self.number:
            self._forget(match.number)
            return []
        self.thought += 1
        if self.thought % self.skill.reaction:
            return []
        if self.imagined < IMAGINED[self.skill]:
            self._imagine(match)
        elif self.thought >= THINKING:
            self.best = self.best or buy_at_random(self.rng, match.puzzle.shop, match.puzzle.budget)
            return [self._next_step(match.army(Side.BLUE))]
        return []

    def _imagine(self, match: Sprint) -> None:
        puzzle = match.puzzle
        self.imagined += 1
        saving = max(0, self.worth - WIN_WORTH) // COIN_WORTH + 1
        army = buy_at_random(self.rng, puzzle.shop, puzzle.budget - saving)
        if any(army) and (worth := worth_of(rehearse(puzzle, army), puzzle)) > self.worth:
            self.best, self.worth = army, worth

    def _next_step(self, there: Army) -> Command:
        """Remove unwanted units before placing new ones, to stay within the budget."""
        wrong = [row for row, kind in enumerate(self.best) if there[row] is not kind]
        if taken := [row for row in wrong if there[row]]:
            return Place(taken[0], None)
        return Place(wrong[0], self.best[wrong[0]]) if wrong else Fight()
