"""The bosses' tricks. What a trick has to remember is kept in the run."""

from enum import StrEnum
from typing import TYPE_CHECKING

from ..board import CELLS, COLORS, NEIGHBORS
from .volley import Volley

if TYPE_CHECKING:
    from .run import Expedition


class BossId(StrEnum):
    GOLEM = "golem"
    WARDEN = "warden"
    TITAN = "titan"
    MAW = "maw"


class Trick:
    """An ordinary enemy's, which does nothing."""

    def arrive(self, run: "Expedition") -> None:
        """Its wave begins, and the board is about to be dealt."""

    def survey(self, run: "Expedition") -> None:
        """The board is full again."""

    def resist(self, run: "Expedition", volley: Volley) -> None:
        """Change what a link would do. Previews call this too, so the run stays as it is."""

    def answer(self, run: "Expedition", volley: Volley) -> None:
        """A link has landed."""

    def attack(self, run: "Expedition", damage: float) -> float:
        """Its gauge is full. Returns the damage that it deals."""
        return damage


class Golem(Trick):
    """Wears the board's most common colour, and shrugs off links of it."""

    DIVISOR = 4

    def survey(self, run: "Expedition") -> None:
        run.armor = max(COLORS, key=run.board.count)

    def resist(self, run: "Expedition", volley: Volley) -> None:
        if volley.color is run.armor:
            volley.damage //= self.DIVISOR
            volley.blunted = True


class Warden(Trick):
    """Locks nodes, and one more after each link. A link that ends beside a lock breaks it."""

    FIRST_LOCKS, MOST_LOCKS = 4, 6

    def arrive(self, run: "Expedition") -> None:
        run.locked = run.rng.shuffled(CELLS)[: self.FIRST_LOCKS]

    def answer(self, run: "Expedition", volley: Volley) -> None:
        free = [cell for cell in CELLS if run.is_loose(cell, volley)]
        run.locked = [cell for cell in run.locked if cell not in NEIGHBORS[volley.path[-1]]]
        if free and len(run.locked) < self.MOST_LOCKS:
            run.locked.append(run.rng.choice(free))


class Titan(Trick):
    """Charges every other blow, unless a link interrupts it."""

    FACTOR, NODES_TO_INTERRUPT = 3, 4

    def arrive(self, run: "Expedition") -> None:
        run.charged = True

    def resist(self, run: "Expedition", volley: Volley) -> None:
        volley.staggers |= run.charged and len(volley.path) >= self.NODES_TO_INTERRUPT

    def answer(self, run: "Expedition", volley: Volley) -> None:
        run.charged &= not volley.staggers

    def attack(self, run: "Expedition", damage: float) -> float:
        run.charged = not run.charged
        return damage if run.charged else round(damage * self.FACTOR, 1)


class Maw(Trick):
    """Swallows short links."""

    NODES_TO_HARM = 4

    def resist(self, run: "Expedition", volley: Volley) -> None:
        if len(volley.path) < self.NODES_TO_HARM:
            volley.damage = 0
            volley.blunted = True


TRICKS: dict[BossId | None, Trick] = {
    None: Trick(),
    BossId.GOLEM: Golem(),
    BossId.WARDEN: Warden(),
    BossId.TITAN: Titan(),
    BossId.MAW: Maw(),
}
