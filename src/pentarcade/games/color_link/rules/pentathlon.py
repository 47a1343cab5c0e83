"""Mode `pentathlon`: deal as much damage as possible in ninety seconds, with the day's relics."""

from dataclasses import dataclass
from typing import NamedTuple

from pentarcade import Rng, points_for, seconds

from .expedition.match import Expedition
from .strike import Strike

DURATION = seconds(90)
READING_TIME = seconds(25)  # to read about the relics; the first hit ends it early
TABLE = (2900, 4250, 7400)  # the damage that is worth 250, 550 and 900 points


class Twist(NamedTuple):
    relics: tuple[str, str, str]
    strength: int  # their damage as a percentage of an ordinary day's; it evens out the points


# Two of each three are of one kind, so that they can resonate.
TWISTS = (
    Twist(("fuse", "comet", "stairs"), 140),
    Twist(("lance", "zigzag", "prism"), 115),
    Twist(("rainbow", "stairs", "keystone"), 110),
    Twist(("prism", "vault", "bridge"), 115),
    Twist(("loop", "brush", "zigzag"), 95),
    Twist(("bridge", "horizon", "vault"), 70),
    Twist(("relay", "rainbow", "fuse"), 95),
    Twist(("keystone", "knot", "comet"), 65),
    Twist(("comet", "brush", "lance"), 115),
    Twist(("zigzag", "bridge", "rainbow"), 115),
    Twist(("stairs", "parry", "prism"), 80),
    Twist(("vault", "keystone", "loop"), 80),
    Twist(("fuse", "loop", "horizon"), 100),
    Twist(("lance", "horizon", "keystone"), 95),
    Twist(("stairs", "relay", "brush"), 70),
    Twist(("prism", "knot", "zigzag"), 80),
    Twist(("fuse", "brush", "rainbow"), 155),
    Twist(("zigzag", "horizon", "comet"), 105),
    Twist(("rainbow", "parry", "vault"), 95),
    Twist(("prism", "keystone", "fuse"), 120),
    Twist(("loop", "comet", "prism"), 95),
    Twist(("lance", "bridge", "brush"), 75),
    Twist(("rainbow", "stairs", "lance"), 130),
    Twist(("vault", "knot", "stairs"), 80),
)


@dataclass(kw_only=True)
class Rush(Expedition):
    """An expedition against the clock, with no picks and no summit."""

    strength: int
    dealt: int = 0  # the total damage, including any beyond the enemy's last health
    starts_at: int = READING_TIME  # the tick on which the clock starts

    @property
    def reading(self) -> bool:
        """Whether the clock and the enemy are still waiting for the player."""
        return self.tick < self.starts_at

    @property
    def ticks_left(self) -> int:
        return min(DURATION, self.starts_at + DURATION - self.tick)

    @property
    def points(self) -> int:
        return points_for(self.dealt * 100 // self.strength, *TABLE)

    @property
    def gauge_rate(self) -> int:
        return 0 if self.reading else super().gauge_rate

    def land(self, strike: Strike) -> None:
        self.starts_at = min(self.starts_at, self.tick)
        self.dealt += strike.damage
        super().land(strike)

    def _make_offer(self) -> None:
        """Offer nothing, since the player keeps the day's three relics."""

    def update(self) -> None:
        super().update()
        if not (self.outcome or self.ticks_left):
            self.path, self.outcome = [], "win"

    def summary(self) -> dict[str, int | str]:
        figures = super().summary() | {"points": self.points, "damage": self.dealt}
        del figures["victory"]
        return figures


def start_rush(day: int) -> Rush:
    relics, strength = TWISTS[day % len(TWISTS)]
    # `won=True` keeps the match from stopping for a victory when the Queen falls.
    match = Rush(Rng(day), seed=day, relics=list(relics), hardest=0, won=True, strength=strength)
    match.begin_wave()
    return match
