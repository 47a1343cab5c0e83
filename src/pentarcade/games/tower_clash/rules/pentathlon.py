"""Mode `pentathlon`: a battle for points, with a deck and a rival that the date chooses."""

from dataclasses import dataclass

from pentarcade import TICKS_PER_SECOND, points_for, seconds, total

from .ladder import RIVAL_DECKS, Deck, LadderBattle, Rival, cards_of
from .match import DURATION, seat_players

# Everything that scores is measured in damage to the enemy's towers.
CROWN_WORTH = 300
HOLD_FROM = DURATION - seconds(30)  # from then on, each second scores a share of your towers' HP
HOLD_SHARE = 15
SECOND_WORTH = 20  # for each second that is left when the enemy King falls
TABLE = (13800, 15900, 16700)  # the `worth` that earns 250, 550 and 900 points

DECKS: dict[str, Deck] = {
    "wall": {"boulder": 4, "archer": 4, "mudling": 3, "mite": 3},
    "swarm": {"mite": 4, "bat": 2, "archer": 4, "boulder": 4},
    "siege": {"snail": 3, "archer": 4, "boulder": 4, "mudling": 3},
    "blaze": {"fox": 4, "boulder": 4, "archer": 4, "bat": 2},
    "giants": {"boulder": 4, "snail": 4, "archer": 3, "mite": 3},
    "raiders": {"mudling": 2, "mite": 3, "archer": 4, "snail": 1, "boulder": 4},
}
RIVALS = (Rival.SHELBY, Rival.CINDER, Rival.SKITTER, Rival.BRACK, Rival.AURELIA)
# Six and five have no common factor, so both change daily, and every pair comes once in 30 days.
TWISTS = [(list(DECKS)[n % 6], RIVALS[n % 5]) for n in range(30)]


@dataclass(kw_only=True)
class Siege(LadderBattle):
    """A battle that scores damage to enemy towers and, near the end, your own towers' health."""

    held: int = 0  # the score from your own towers' health so far

    @property
    def damage(self) -> int:
        return total(tower.castle.hp - tower.hp for tower in self.towers_of(1))

    @property
    def worth(self) -> int:
        return self.damage + CROWN_WORTH * self.crowns(0) + self.held

    @property
    def points(self) -> int:
        return points_for(self.worth, *TABLE)

    def update(self) -> None:
        super().update()
        if self.tick > HOLD_FROM and self.tick % TICKS_PER_SECOND == 0:
            self.held += self._pay()
        if self.outcome == "win":
            for tick in range(DURATION, self.tick, -TICKS_PER_SECOND):
                self.held += SECOND_WORTH + self._pay() * (tick > HOLD_FROM)

    def _pay(self) -> int:
        return self.standing(0)[1] // HOLD_SHARE

    def summary(self) -> dict[str, int | str]:
        return super().summary() | {"points": self.points, "worth": self.worth}


def start_siege(day: int) -> Siege:
    deck, rival = TWISTS[day % len(TWISTS)]
    return Siege(
        seat_players(day, cards_of(DECKS[deck]), cards_of(RIVAL_DECKS[rival])), rival=rival
    )
