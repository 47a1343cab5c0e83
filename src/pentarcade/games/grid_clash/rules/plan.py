"""Building armies, before there is a match. A finished plan becomes the match's setup."""

from typing import NamedTuple

from pentarcade import Rng

from .arena import HEIGHT, ROWS, WIDTH, Army, arena_shaped_like, line_up, random_armies
from .match import Battle, Setup
from .notation import Code, read_code
from .puzzle import Puzzle, PuzzleSetup, buy_at_random
from .units import Kind, Side

Panel = tuple[float, float]
Placed = dict[tuple[Side, int], Kind]
MOST_UNDOS = 100


class Step(NamedTuple):
    """One state of the plan, which Undo can go back to."""

    placed: Placed
    seed: int
    size: tuple[int, int] | None = None  # the arena's size when this battle was last shown


class Plan:
    """The sandbox's armies so far. A method that refuses a change returns the reason."""

    sides: tuple[Side, ...] = tuple(Side)  # the sides that the player builds
    shop = tuple(Kind)

    def __init__(self, seed: int) -> None:
        self.now = Step({}, seed)
        self.past: list[Step] = []
        self.received = False  # loaded from a code, so the arena keeps its size until CLEAR

    def army(self, side: Side) -> Army:
        return tuple(self.now.placed.get((side, row)) for row in range(ROWS))

    @property
    def empty(self) -> bool:
        return not any(side in self.sides for side, _ in self.now.placed)

    def size(self, panel: Panel) -> tuple[int, int]:
        return (self.received and self.now.size) or arena_shaped_like(*panel)

    def preview(self, panel: Panel) -> Battle:
        """Return the battle as it would begin."""
        seed, size = self.now.seed, self.size(panel)
        units = line_up(seed, self.army(Side.BLUE), self.army(Side.RED), *size)
        return Battle(Rng(seed), *size, units)

    def setup(self, panel: Panel) -> object:
        return Setup(self.army(Side.BLUE), self.army(Side.RED), *self.size(panel))

    def place(self, kind: Kind | None, side: Side, row: int) -> str | None:
        if kind is None:
            return "no_selection"
        if (side, row) in self.now.placed:
            return "occupied"
        self._change(self.now.placed | {(side, row): kind})
        return None

    def undo(self) -> str | None:
        if not self.past:
            return "nothing_to_undo"
        self.now = self.past.pop()
        return None

    def clear(self, seed: int) -> None:
        self.fill((), ())
        self.now, self.received = Step({}, seed), False

    def shuffle(self, rng: Rng) -> None:
        self.fill(*random_armies(rng))

    def fill(self, blue: Army, red: Army) -> None:
        """Set both armies. Undo takes back all at once, or one by one if the field was empty."""
        placed = _placed(blue, red)
        if self.empty:
            for spot, kind in placed.items():
                self._change(self.now.placed | {spot: kind})
        self._change(placed)

    def adopt(self, match: Battle, seed: int) -> None:
        """Copy the armies from a match, which may have been started by a bot or a replay."""
        self.fill(match.army(Side.BLUE), match.army(Side.RED))
        self.now = Step(self.now.placed, seed, (match.width, match.height))

    def code(self, panel: Panel) -> Code:
        """Return the code of the battle last shown, or else of the one that START would begin."""
        size = self.now.size or self.size(panel)
        return Code(self.army(Side.BLUE), self.army(Side.RED), self.now.seed, *size)

    def load(self, pasted: str) -> None:
        """Set up the same battle for everybody who has the code, or raise `BadCode`."""
        code = read_code(pasted)
        self.fill(code.blue, code.red)
        self.now, self.received = Step(self.now.placed, code.seed, (code.width, code.height)), True

    def _change(self, placed: Placed) -> None:
        if placed != self.now.placed:
            self.past = [*self.past[-MOST_UNDOS:], self.now]
            self.now = Step(placed, self.now.seed, self.now.size if self.received else None)


class PuzzlePlan(Plan):
    """Only blue is built. Puzzles take many tries, so a tap swaps or takes back a placed unit."""

    sides = (Side.BLUE,)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.seed)
        self.puzzle, self.shop = puzzle, puzzle.shop
        self.now = Step(_placed((), puzzle.red), puzzle.seed)

    def size(self, panel: Panel) -> tuple[int, int]:
        return WIDTH, HEIGHT

    def setup(self, panel: Panel) -> object:
        return PuzzleSetup(self.army(Side.BLUE), self.puzzle.id)

    def place(self, kind: Kind | None, side: Side, row: int) -> str | None:
        if side is Side.RED:
            return "enemy_side"
        army = list(self.army(side))
        if not (kind or army[row]):
            return "no_selection"
        army[row] = None if kind is army[row] else kind
        if army[row] and (problem := self.puzzle.problem(tuple(army))):
            return problem
        self.fill(tuple(army), self.puzzle.red)
        return None

    def clear(self, seed: int) -> None:
        """A puzzle keeps its seed, so that the same army always gets the same result."""
        self.fill((), self.puzzle.red)

    def shuffle(self, rng: Rng) -> None:
        self.fill(buy_at_random(rng, self.shop, self.puzzle.budget), self.puzzle.red)

    def adopt(self, match: Battle, seed: int) -> None:
        self.fill(match.army(Side.BLUE), self.puzzle.red)


def _placed(blue: Army, red: Army) -> Placed:
    armies = zip(Side, (blue, red), strict=True)
    return {(side, row): kind for side, army in armies for row, kind in enumerate(army) if kind}
