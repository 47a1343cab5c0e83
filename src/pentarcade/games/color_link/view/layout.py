"""Works out where things go on the canvas, from where the page's CSS puts the two panels.

Lengths are in the arena's own pixels, which the CSS enlarges on a very large screen.
"""

from functools import lru_cache
from math import hypot
from typing import Any

from pentarcade import Box, Camera, Screen, clamp

from ..rules.board import CELLS, COLUMNS, ROWS, cell_at, place_of
from .lair import Lair, Point

SMALLEST_NODE, LARGEST_NODE = 17.0, 27.0  # radii
BOSS_SCALE = 1.6
BOARD_PADDING = 8
WIDEST_CELL = 1.9  # times its height; flatter cells make diagonals hard to draw
LONGEST_STEP = 200  # between nodes; farther apart, they look lost and take long to link
RULER = 100  # the width that style.css gives the area of this name

# Hit areas, as shares of the spacing. A drag's is small enough for a diagonal to pass between.
PRESS_REACH, DRAG_REACH = 1 / 2, 1 / 3


class Layout:
    def __init__(self, canvas: Box, board: Box, enemy: Box, zoom: float = 1) -> None:
        self.camera = Camera(scale=zoom)
        canvas, board, enemy = (Box(*(n / zoom for n in box)) for box in (canvas, board, enemy))
        self.canvas, self.board, self.enemy = canvas, board, enemy
        self.step_y = max(1, board.height - 2 * BOARD_PADDING) / ROWS
        across = max(1, board.width - 2 * BOARD_PADDING) / COLUMNS
        self.step_x = min(across, self.step_y * WIDEST_CELL, LONGEST_STEP)
        self.spacing = min(self.step_x, self.step_y)
        smallest = clamp(self.spacing / 2 - 1, 8, SMALLEST_NODE)  # less only where they would touch
        self.radius = round(clamp(self.spacing * 0.34, smallest, LARGEST_NODE))
        self.node_size = self.radius / LARGEST_NODE
        x, y = board.center
        left, top = x - self.step_x * (COLUMNS - 1) / 2, y - self.step_y * (ROWS - 1) / 2
        self.first_node = (left, top)
        # A sprite is sharper and quicker to draw at whole-number coordinates.
        self.nodes: list[Point] = [
            (round(left + column * self.step_x), round(top + row * self.step_y))
            for row, column in map(place_of, CELLS)
        ]
        self._lairs = (Lair(enemy, 1), Lair(enemy, BOSS_SCALE))

    def lair(self, boss: bool) -> Lair:
        return self._lairs[boss]

    def pressed(self, point: Point) -> int | None:
        """Return the node that a press at this point selects, if any."""
        column, row = self._on_grid(point)
        if hypot(column - round(column), row - round(row)) > PRESS_REACH:
            return None
        return cell_at(round(row), round(column))

    def swept(self, start: Point, end: Point) -> list[int]:
        """Return the nodes that a drag passes over between two points, in order."""
        (x, y), (end_x, end_y) = self._on_grid(start), self._on_grid(end)
        dx, dy = end_x - x, end_y - y
        squared = dx * dx + dy * dy or 1
        passed = []
        for cell in CELLS:
            row, column = place_of(cell)
            along = clamp(((column - x) * dx + (row - y) * dy) / squared, 0.0, 1.0)
            if hypot(x + dx * along - column, y + dy * along - row) <= DRAG_REACH:
                passed.append((along, cell))
        return [cell for _, cell in sorted(passed)]

    def _on_grid(self, point: Point) -> Point:
        left, top = self.first_node
        return (point[0] - left) / self.step_x, (point[1] - top) / self.step_y


_layout = lru_cache(maxsize=2)(Layout)


def layout_of(screen: Screen[Any]) -> Layout:
    canvas, areas = screen.box, screen.areas
    # Without a browser there are no areas, and any box will do.
    zoom = max(1, round(areas["ruler"].width / RULER, 2)) if "ruler" in areas else 1
    return _layout(canvas, areas.get("board", canvas), areas.get("enemy", canvas), zoom)
