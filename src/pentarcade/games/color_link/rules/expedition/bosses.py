"""Each boss has a trick, which is a special rule. Tricks keep their state in the match."""

from enum import StrEnum

from ..board import CELLS, COLORS, NEIGHBORS
from ..strike import Volley
from .position import Position


class BossId(StrEnum):
    GOLEM = "golem"
    WARDEN = "warden"
    TITAN = "titan"
    MAW = "maw"
    QUEEN = "queen"  # she uses each of the other bosses' tricks in turn, one for each mask


LESSER_BOSSES = (BossId.GOLEM, BossId.WARDEN, BossId.TITAN, BossId.MAW)


class Trick:
    """The methods that a boss can override. An ordinary enemy uses these, which do nothing."""

    def on_arrival(self, match: Position) -> None:
        """Called when the boss appears, before the new board is filled."""

    def on_refill(self, match: Position) -> None:
        """Called each time the board has refilled."""

    def resist(self, match: Position, volley: Volley) -> None:
        """Change what a link would do. Previews call this too, so it must not change the match."""

    def on_hit(self, match: Position, volley: Volley) -> None:
        """Called after a link has hit the boss."""

    def attack(self, match: Position, damage: float) -> float:
        """Return the damage of the attack that the boss is about to make."""
        return damage


class Golem(Trick):
    """Takes a quarter of the damage from links of the board's most common colour."""

    DIVISOR = 4

    def on_refill(self, match: Position) -> None:
        match.armor = max(COLORS, key=match.board.count)

    def resist(self, match: Position, volley: Volley) -> None:
        if volley.color is match.armor:
            volley.damage //= self.DIVISOR
            volley.blunted = True


class Warden(Trick):
    """Locks nodes, and one more after each link. A link that ends beside a lock breaks it."""

    FIRST_LOCKS, MOST_LOCKS = 4, 6

    def on_arrival(self, match: Position) -> None:
        match.locked = match.rng.shuffled(CELLS)[: self.FIRST_LOCKS]

    def on_hit(self, match: Position, volley: Volley) -> None:
        free = [cell for cell in CELLS if match.is_untouched(cell, volley)]
        match.locked = [cell for cell in match.locked if cell not in NEIGHBORS[volley.path[-1]]]
        if free and len(match.locked) < self.MOST_LOCKS:
            match.locked.append(match.rng.choice(free))


class Titan(Trick):
    """Deals triple damage with every other attack, unless a long link interrupts it."""

    FACTOR, NODES_TO_INTERRUPT = 3, 4

    def on_arrival(self, match: Position) -> None:
        match.charged = True

    def resist(self, match: Position, volley: Volley) -> None:
        volley.staggers |= match.charged and len(volley.path) >= self.NODES_TO_INTERRUPT

    def on_hit(self, match: Position, volley: Volley) -> None:
        match.charged &= not volley.staggers

    def attack(self, match: Position, damage: float) -> float:
        match.charged = not match.charged
        return damage if match.charged else round(damage * self.FACTOR, 1)


class Maw(Trick):
    """Takes no damage from short links."""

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
