"""Building armies, before there is a match. A finished draft becomes the match's setup."""

from pentarcade import Rng

from .arena import HEIGHT, ROWS, WIDTH, Army, arena_shaped_like
from .notation import read_code, write_code
from .sandbox import Setup, random_armies
from .units import Kind, Side, Unit


class Draft:
    """The sandbox's armies so far. What is refused changes nothing, and returns its reason."""

    sides: tuple[Side, ...] = tuple(Side)  # those that the player builds
    shop = tuple(Kind)

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.placed: dict[tuple[Side, int], Kind] = {}  # in the order of placing
        self.fixed = False  # whether the arena keeps the usual size on any screen

    def army(self, side: Side) -> Army:
        return tuple(self.placed.get((side, row)) for row in range(ROWS))

    def own_rows(self) -> list[tuple[Side, int]]:
        """Where the player's units stand, in the order of placing."""
        return [(side, row) for side, row in self.placed if side in self.sides]

    def free_rows(self) -> list[tuple[Side, int]]:
        rows = [(side, row) for side in self.sides for row in range(ROWS)]
        return [row for row in rows if row not in self.placed]

    def size(self, panel: tuple[float, float]) -> tuple[int, int]:
        return (WIDTH, HEIGHT) if self.fixed else arena_shaped_like(*panel)

    def place(self, kind: Kind | None, side: Side, row: int) -> str | None:
        if kind is None:
            return "no_selection"
        if (side, row) in self.placed:
            return "occupied"
        self.placed[side, row] = kind
        return None

    def undo(self) -> None:
        if rows := self.own_rows():
            del self.placed[rows[-1]]

    def clear(self) -> None:
        self.placed, self.fixed = {}, False

    def reseed(self, seed: int) -> None:
        self.seed = seed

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

    def code(self) -> str:
        return write_code(self.army(Side.BLUE), self.army(Side.RED), self.seed)

    def load(self, code: str) -> None:
        """Set up the same battle for everybody who has the code, or raise `BadCode`."""
        blue, red, self.seed = read_code(code)
        self.fill(blue, red)
        self.fixed = True

    def setup(self, panel: tuple[float, float]) -> object:
        return Setup(self.army(Side.BLUE), self.army(Side.RED), *self.size(panel))
