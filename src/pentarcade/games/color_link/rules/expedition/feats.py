"""The conditions of the relics, called feats. Each returns how many times a link meets it.

Previews call these too, so a feat never changes the board. It notes the change in the volley, and
the match applies that when the link is released.
"""

from itertools import pairwise

from pentarcade import clamp

from .. import board
from ..board import CELLS, COLUMNS, NEIGHBORS, ROWS, STRAIGHT, Path, cells_around
from ..strike import Volley
from .position import Position

CORNERS = (0, COLUMNS - 1, CELLS[-COLUMNS], CELLS[-1])
LEAPS = tuple((2 * down, 2 * right) for down, right in STRAIGHT)
COLORS_REMEMBERED = 2


def leaves_a_wild_node(match: Position, volley: Volley) -> int:
    volley.wild = volley.path[-1]
    return 1


def starts_in_a_corner(match: Position, volley: Volley) -> int:
    return volley.path[0] in CORNERS


def leaps(match: Position, volley: Volley) -> int:
    return _has_leapt(volley.path)


def landings(match: Position, path: Path) -> list[int]:
    """Return the cells that the path can leap to. A link may leap only once.

    It can leap only over a node that it could not link, since a drag would pick up any other.
    """
    return [
        cell
        for cell in (() if _has_leapt(path) else cells_around(path[-1], LEAPS))
        if (between := (path[-1] + cell) // 2) not in path
        and not match.matches_color(path, between)
    ]


def crossings(match: Position, volley: Volley) -> int:
    path = volley.path
    return len([n for n in range(1, len(path)) if board.crosses(path[:n], path[n])])


def closes_a_loop(match: Position, volley: Volley) -> int:
    if volley.path[-1] not in NEIGHBORS[volley.path[0]]:
        return 0
    return _blast(match, volley, [cell for cell in CELLS if match.board[cell] is volley.color])


def blasts_around_the_end(match: Position, volley: Volley) -> int:
    return _blast(match, volley, list(NEIGHBORS[volley.path[-1]]))


def flies_on(match: Position, volley: Volley) -> int:
    (from_row, from_column), (row, column) = map(board.place_of, volley.path[-2:])
    down, right = clamp(row - from_row, -1, 1), clamp(column - from_column, -1, 1)
    ahead = tuple((down * far, right * far) for far in range(1, COLUMNS))
    return _blast(match, volley, list(cells_around(volley.path[-1], ahead)))


def dyes_beside_the_start(match: Position, volley: Volley) -> int:
    beside = cells_around(volley.path[0], STRAIGHT)
    volley.dyed = [cell for cell in beside if match.is_untouched(cell, volley)]
    return len(volley.dyed)


def straights(match: Position, volley: Volley) -> int:
    steps = [end - start for start, end in pairwise(volley.path)]
    return [before == after for before, after in pairwise(steps)].count(True)


def diagonals(match: Position, volley: Volley) -> int:
    return len([step for step in pairwise(volley.path) if board.is_diagonal(*step)])


def spans_the_board(match: Position, volley: Volley) -> int:
    rows, columns = zip(*map(board.place_of, volley.path), strict=True)
    return int(max(rows) - min(rows) == ROWS - 1 or max(columns) - min(columns) == COLUMNS - 1)


def ends_in_its_first_row(match: Position, volley: Volley) -> int:
    return volley.path[0] // COLUMNS == volley.path[-1] // COLUMNS


def switches_color(match: Position, volley: Volley) -> int:
    return bool(match.colors) and volley.color not in match.colors[-COLORS_REMEMBERED:]


def outgrows_the_last(match: Position, volley: Volley) -> int:
    return 0 < len(match.last_path) < len(volley.path)


def goes_on_from_the_last(match: Position, volley: Volley) -> int:
    return match.last_path[-1:] == volley.path[:1]


def meets_a_blow(match: Position, volley: Volley) -> int:
    return match.threatened


def _has_leapt(path: Path) -> bool:
    return any(end not in NEIGHBORS[start] for start, end in pairwise(path))


def _blast(match: Position, volley: Volley, cells: list[int]) -> int:
    fresh = [cell for cell in cells if match.is_untouched(cell, volley)]
    volley.blasted += fresh
    return len(fresh)
