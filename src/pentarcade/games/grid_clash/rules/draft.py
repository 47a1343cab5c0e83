"""Building armies, before there is a match. A finished draft becomes the match's setup."""

from typing import Literal

from pentarcade import Rng

from .arena import HEIGHT, ROWS, WIDTH, Army, arena_shaped_like
from .sandbox import Setup, random_armies
from .units import Kind, Side, Unit

Problem = Literal["occupied", "no_units"]


class Draft:
    """The sandbox's armies so far. What is refused changes nothing, and returns its reason."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.placed: dict[tuple[Side, int], Kind] = {}  # in the order of placing
        self.fixed = False  # whether the arena keeps the usual size on any screen

    def army(self, side: Side) -> Army:
        return tuple(self.placed.get((side, row)) for row in range(ROWS))

    def size(self, panel: tuple[float, float]) -> tuple[int, int]:
        return (WIDTH, HEIGHT) if self.fixed else arena_shaped_like(*panel)

    def place(self, kind: Kind, side: Side, row: int) -> Problem | None:
        if (side, row) in self.placed:
            return "occupied"
        self.placed[side, row] = kind
        return None

    def undo(self) -> Problem | None:
        if not self.placed:
            return "no_units"
        self.placed.popitem()
        return None

    def clear(self, seed: int) -> None:
        self.seed, self.placed, self.fixed = seed, {}, False

    def fill(self, blue: Army, red: Army) -> None:
        self.placed = {
            (side, row): kind
            for side, army in zip(Side, (blue, red), strict=True)
            for row, kind in enumerate(army)
            if kind
        }

    def shuffle(self, rng: Rng) -> None:
        self.fill(*random_armies(rng))

    def adopt(self, units: list[Unit]) -> None:
        """Take a battle's armies. If they are this draft's own, the order for undo is kept."""
        placed = {(unit.side, unit.row): unit.kind for unit in units}
        if placed != self.placed:
            self.placed = placed

    def setup(self, panel: tuple[float, float]) -> object:
        return Setup(self.army(Side.BLUE), self.army(Side.RED), *self.size(panel))
