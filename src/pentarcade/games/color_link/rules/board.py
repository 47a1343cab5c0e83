"""The grid of nodes. A cell is one number, counted along the rows from the top left."""

from enum import StrEnum
from itertools import pairwise

ROWS, COLUMNS = 4, 5
CELLS = range(ROWS * COLUMNS)


class Color(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"


COLORS = tuple(Color)
Board = list[Color | None]  # None is a cell that is waiting to refill
Path = list[int]


def board_from(*rows: str) -> Board:
    """Make a board from rows of initials, such as "RRBYY"."""
    by_initial = {color.name[0]: color for color in COLORS}
    return [by_initial[initial] for row in rows for initial in row]


def cell_at(row: int, column: int) -> int | None:
    """Return the cell at this place, or None if it is off the board."""
    return row * COLUMNS + column if 0 <= row < ROWS and 0 <= column < COLUMNS else None


def place_of(cell: int) -> tuple[int, int]:
    """Return a cell's row and column."""
    return divmod(cell, COLUMNS)


def cells_around(cell: int, steps: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
    """Return the cells on the board that are one of these (rows, columns) steps from `cell`."""
    row, column = place_of(cell)
    found = (cell_at(row + down, column + right) for down, right in steps)
    return tuple(other for other in found if other is not None)


STRAIGHT = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))
NEIGHBORS = [cells_around(cell, STRAIGHT + DIAGONAL) for cell in CELLS]


def is_diagonal(start: int, end: int) -> bool:
    return start // COLUMNS != end // COLUMNS and start % COLUMNS != end % COLUMNS


def crosses(path: Path, cell: int) -> bool:
    """Whether a step from the path's end to `cell` would cut through the path."""
    last = path[-1]
    if not is_diagonal(last, cell):
        return False
    # Only the other diagonal of the same square can be in the way.
    sideways = cell % COLUMNS - last % COLUMNS
    one, other = last + sideways, cell - sideways
    return any(step in ((one, other), (other, one)) for step in pairwise(path))
