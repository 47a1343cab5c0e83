"""The computer player for the draft. It buys by price, and tests its army in practice battles."""

from itertools import permutations

from pentarcade import Bot, Command, Rng, Skill, total

from ..rules.arena import HEIGHT, ROWS, WIDTH
from ..rules.commands import Buy, Fight, Merge, Reroll, Swap
from ..rules.draft.campaign import Campaign, line_up_troops
from ..rules.draft.numbers import CARDS, REROLL_PRICE, Troops, red_troops
from ..rules.match import Battle
from ..rules.units import Kind, Side

REHEARSALS = {Skill.NOVICE: 0, Skill.AVERAGE: 2, Skill.EXPERT: 10}  # practice battles in a round
SAFE_MARGIN = 0.25  # it stops looking once an order wins with this share of its HP left


class Drafter(Bot[Campaign]):
    """The novice buys any card anywhere. The others buy the dearest, and reorder their rows."""

    wanted = tuple(Kind)

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.tried: list[tuple[float, Troops]] = []

    def act(self, match: Campaign) -> list[Command]:
        if match.phase != "shop":
            self.tried = []
        elif match.tick % self.skill.reaction == 0:
            command = (not self.tried and self._shop(match)) or self._arrange(match)
            return [command] if command else []
        return []

    def _shop(self, match: Campaign) -> Command | None:
        prices = {
            card: kind.stats.price
            for card, kind in zip(range(CARDS), match.cards, strict=True)
            if kind and kind in self.wanted and kind.stats.price <= match.coins
        }
        rows = self.rng.shuffled(range(ROWS))
        buys = [Buy(card, row) for card in prices for row in rows]
        buys = [buy for buy in buys if not match.problem(buy)]
        if self.skill is Skill.NOVICE:
            return self.rng.choice(buys) if buys else None
        merges = (Merge(row, into) for row, into in permutations(rows, 2))
        merge = next((merge for merge in merges if not match.problem(merge)), None)
        # Prefer an empty row to a merge, since more units spread out the enemy's attacks.
        best = max(
            buys, key=lambda buy: (prices[buy.card], not match.troops[buy.row]), default=None
        )
        if merge and prices and (not best or prices[best.card] < max(prices.values())):
            return merge
        cheapest = min(kind.stats.price for kind in self.wanted)
        return best or (Reroll() if match.coins >= REROLL_PRICE + cheapest else None)

    def _arrange(self, match: Campaign) -> Command | None:
        """Run at most one practice battle for each call, so that the page does not freeze."""
        margin, best = max(self.tried, key=lambda each: each[0], default=(-1.0, match.troops))
        if margin < SAFE_MARGIN and len(self.tried) < REHEARSALS[self.skill]:
            order = self.rng.shuffled(best) if self.tried else list(best)
            self.tried.append((self._rehearse(match, order), order))
            return None
        for row, recruit in enumerate(best):
            if match.troops[row] != recruit:
                return Swap(row, match.troops.index(recruit, row))
        return Fight()

    def _rehearse(self, match: Campaign, order: Troops) -> float:
        """Score an order from -1 to 1. It uses the bot's random numbers, not the battle's."""
        units = line_up_troops(match.seed, order, red_troops(match.seed, match.wins))
        battle = Battle(self.rng, WIDTH, HEIGHT, units)
        while not battle.outcome:
            battle.step()
        return _share_left(battle, Side.BLUE) - _share_left(battle, Side.RED)


def _share_left(match: Battle, side: Side) -> float:
    army = [unit for unit in match.units if unit.side is side]
    return total(unit.hp for unit in army) / max(1, total(unit.stats.hp for unit in army))
