"""A set: rounds follow one another until a fighter has won three."""

from dataclasses import dataclass, field

from pentarcade import Rng, seconds

from .events import RoundBegan, RoundEnded
from .match import Bout, Setup

WINS_NEEDED = 3
MOST_ROUNDS = 9  # draws count for nobody, so without a limit a set might never end
BETWEEN_ROUNDS = seconds(1.8)


@dataclass(kw_only=True)
class Series(Bout):
    """A first-to-3 set. Every round starts afresh."""

    wins: list[int] = field(default_factory=lambda: [0, 0])

    def pause_after(self, verdict: RoundEnded) -> int:
        return BETWEEN_ROUNDS

    def needs_one_round(self, seat: int) -> bool:
        return self.wins[seat] == WINS_NEEDED - 1

    def conclude(self, winner: int | None) -> None:
        if winner is not None:
            self.wins[winner] += 1
        first, second = self.wins
        if WINS_NEEDED in self.wins or self.round == MOST_ROUNDS:
            super().conclude(None if first == second else int(second > first))
        else:
            self.round += 1
            self.begin_round()
            self.emit(RoundBegan(self.round))

    def summary(self) -> dict[str, int | str]:
        return {"p1_rounds": self.wins[0], "p2_rounds": self.wins[1]}

    def invariants(self) -> dict[str, bool]:
        decided = max(self.wins) >= WINS_NEEDED
        return super().invariants() | {"three wins end a set": bool(self.outcome) or not decided}


def start(seed: int, setup: Setup) -> Bout:
    kind = Bout if setup.first_to == 1 else Series
    return kind(rng=Rng(seed), heroes=(setup.p1, setup.p2), stage=setup.stage, cpu=setup.cpu)
