"""The bosses' tricks. What a trick has to remember is kept in the match."""

from enum import StrEnum

from ..board import CELLS, COLORS, NEIGHBORS
from ..strike import Volley
from .position import Position


class BossId(StrEnum):
    GOLEM = "golem"
    WARDEN = "warden"
    TITAN = "titan"
    MAW = "maw"
    QUEEN = "queen"  # she has no trick of her own, and wears each of the others' as a mask


LESSER_BOSSES = (BossId.GOLEM, BossId.WARDEN, BossId.TITAN, BossId.MAW)


class Trick:
    """An ordinary enemy's, which does nothing."""

    def arrive(self, match: Position) -> None:
        """Its wave begins, and the board is about to be dealt."""

    def survey(self, match: Position) -> None:
        """The board is full again."""

    def resist(self, match: Position, volley: Volley) -> None:
        """Change what a link would do. Previews call this too, so the match stays as it is."""

    def answer(self, match: Position, volley: Volley) -> None:
        """A link has landed."""

    def attack(self, match: Position, damage: float) -> float:
        """Its gauge is full. Returns the damage that it deals."""
        return damage


class Golem(Trick):
    """Wears the board's most common colour, and shrugs off links of it."""

    DIVISOR = 4

    def survey(self, match: Position) -> None:
        match.armor = max(COLORS, key=match.board.count)

    def resist(self, match: Position, volley: Volley) -> None:
        if volley.color is match.armor:
            volley.damage //= self.DIVISOR
            volley.blunted = True


class Warden(Trick):
    """Locks nodes, and one more after each link. A link that ends beside a lock breaks it."""

    FIRST_LOCKS, MOST_LOCKS = 4, 6

    def arrive(self, match: Position) -> None:
        match.locked = match.rng.shuffled(CELLS)[: self.FIRST_LOCKS]

    def answer(self, match: Position, volley: Volley) -> None:
        free = [cell for cell in CELLS if match.is_loose(cell, volley)]
        match.locked = [cell for cell in match.locked if cell not in NEIGHBORS[volley.path[-1]]]
        if free and len(match.locked) < self.MOST_LOCKS:
            match.locked.append(match.rng.choice(free))


class Titan(Trick):
    """Charges every other blow, unless a link interrupts it."""

    FACTOR, NODES_TO_INTERRUPT = 3, 4

    def arrive(self, match: Position) -> None:
        match.charged = True

    def resist(self, match: Position, volley: Volley) -> None:
        volley.staggers |= match.charged and len(volley.path) >= self.NODES_TO_INTERRUPT

    def answer(self, match: Position, volley: Volley) -> None:
        match.charged &= not volley.staggers

    def attack(self, match: Position, damage: float) -> float:
        match.charged = not match.charged
        return damage if match.charged else round(damage * self.FACTOR, 1)


class Maw(Trick):
    """Swallows short links."""

    NODES_TO_HARM = 4

    def resist(self, match: Position, volley: Volley) -> None:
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
