"""Building armies, before there is a match. A finished plan becomes the match's setup."""

from pentarcade import Rng

from .arena import HEIGHT, ROWS, WIDTH, Army, arena_shaped_like, line_up, random_armies
from .match import Battle, Setup
from .notation import read_code, write_code
from .puzzle import Puzzle, PuzzleSetup, buy_at_random
from .units import Kind, Side, Unit

Size = tuple[float, float]


class Plan:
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

    def size(self, panel: Size) -> tuple[int, int]:
        return (WIDTH, HEIGHT) if self.fixed else arena_shaped_like(*panel)

    def preview(self, panel: Size) -> Battle:
        """The battle as it would begin."""
        size = self.size(panel)
        units = line_up(self.seed, self.army(Side.BLUE), self.army(Side.RED), *size)
        return Battle(Rng(self.seed), *size, units)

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
        """Take a battle's armies. If they are this plan's own, the order for undo is kept."""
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

    def setup(self, panel: Size) -> object:
        return Setup(self.army(Side.BLUE), self.army(Side.RED), *self.size(panel))


class PuzzlePlan(Plan):
    """Only blue is built. Puzzles take many tries, so a tap swaps or takes back a placed unit."""

    sides = (Side.BLUE,)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.seed)
        self.puzzle, self.shop = puzzle, puzzle.shop
        self.clear()

    def place(self, kind: Kind | None, side: Side, row: int) -> str | None:
        if side is Side.RED:
            return "enemy_side"
        army = list(self.army(side))
        if army[row] and kind in (None, army[row]):
            del self.placed[side, row]
            return None
        army[row] = kind
        if kind and (problem := self.puzzle.problem(tuple(army))):
            return problem
        self.placed.pop((side, row), None)
        return super().place(kind, side, row)

    def clear(self) -> None:
        self.fixed = True
        self.fill((), self.puzzle.red)

    def reseed(self, seed: int) -> None:
        """A puzzle keeps its seed, so that the same army always fares the same."""

    def shuffle(self, rng: Rng) -> None:
        self.fill(buy_at_random(rng, self.shop, self.puzzle.budget), self.puzzle.red)

    def setup(self, panel: Size) -> object:
        return PuzzleSetup(self.army(Side.BLUE), self.puzzle.id)
