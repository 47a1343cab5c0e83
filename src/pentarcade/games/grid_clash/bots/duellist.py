"""The computer player for either seat of a duel."""

from pentarcade import Bot, Command, Rng, Skill

from ..rules.commands import Lock, Place
from ..rules.duel import BUDGET, Contest
from ..rules.puzzle import buy_at_random
from ..rules.units import Kind


class Duellist(Bot[Contest]):
    """Buys a new army at random for each round, since the other's cannot be seen."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.round = 0
        self.orders: list[Command] = []

    def act(self, match: Contest) -> list[Command]:
        if match.phase != "build" or match.tick % self.skill.reaction:
            return []
        if self.round != match.round:
            self.round, army = match.round, buy_at_random(self.rng, tuple(Kind), BUDGET)
            self.orders = [*(Place(row, kind) for row, kind in enumerate(army) if kind), Lock(True)]
            return [Place(row, None) for row, kind in enumerate(match.plans[self.seat]) if kind]
        return [self.orders.pop(0)] if self.orders else []
