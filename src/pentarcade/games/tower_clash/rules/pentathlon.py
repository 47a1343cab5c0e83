"""Mode `pentathlon`: a battle for points, in which the date chooses one deck for both sides."""

from dataclasses import dataclass

from pentarcade import TICKS_PER_SECOND, points_for, seconds, total

from .cards import Kind
from .ladder import MOST_COPIES, Deck, LadderBattle, Rival, cards_of
from .match import DURATION, seat_players

# Everything that scores is measured in damage to the enemy's towers.
CROWN_WORTH = 300
HOLD_FROM = DURATION - seconds(30)  # from then on, each second scores a share of your towers' HP
HOLD_SHARE = 15
SECOND_WORTH = 20  # for each second that is left when the enemy King falls
TABLE = (14000, 16400, 17300)  # the `worth` that earns 250, 550 and 900 points

KINDS = ("boulder", "archer", "mite", "mudling", "fox", "bat", "snail")
# The day's two main cards. Every pair comes once in 21 days.
TWISTS = [(KINDS[n % 7], KINDS[(n + 1 + n // 7) % 7]) for n in range(21)]
RIVALS = (Rival.SHELBY, Rival.CINDER, Rival.SKITTER, Rival.BRACK, Rival.AURELIA)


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


def deck_with(main: tuple[Kind, Kind]) -> Deck:
    """Four of each main card, and one of every other. The first of those fills the last place."""
    others = [kind for kind in KINDS if kind not in main]
    return dict.fromkeys(main, MOST_COPIES) | dict.fromkeys(others, 1) | {others[0]: 2}


def start_siege(day: int) -> Siege:
    cards = cards_of(deck_with(TWISTS[day % len(TWISTS)]))
    return Siege(seat_players(day, cards, cards), rival=RIVALS[day % len(RIVALS)])
