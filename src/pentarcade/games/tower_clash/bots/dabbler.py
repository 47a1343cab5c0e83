"""The classic opponent."""

from pentarcade import Bot, Rng, Skill, seconds

from ..rules import HAND_SIZE, Battle, Deploy, arena

SHORTEST_WAIT, LONGEST_WAIT = seconds(2.6), seconds(4.8)
DEPTHS = (40, 130)
SIDE_MARGIN = 40


class Dabbler(Bot[Battle]):
    """Every few seconds, plays any card that it can afford, anywhere near the river."""

    def __init__(self, seat: int, rng: Rng) -> None:
        super().__init__(seat, Skill.NOVICE, rng)
        self.wake = rng.integer(SHORTEST_WAIT, LONGEST_WAIT)

    def act(self, match: Battle) -> list[Deploy]:
        if match.tick < self.wake:
            return []
        player, rng = match.players[self.seat], self.rng
        slots = [slot for slot in range(HAND_SIZE) if player.can_afford(slot)]
        if not slots:
            return []
        self.wake = match.tick + rng.integer(SHORTEST_WAIT, LONGEST_WAIT)
        x = rng.uniform(SIDE_MARGIN, arena.WIDTH - SIDE_MARGIN)
        y = arena.y_at(self.seat, rng.uniform(*DEPTHS))
        return [Deploy(rng.choice(slots), x, y, seat=self.seat)]


def classic_rival(match: Battle, rng: Rng) -> Dabbler:
    return Dabbler(1, rng)
