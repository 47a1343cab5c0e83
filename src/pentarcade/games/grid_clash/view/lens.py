"""Where the arena's points fall on the page's rows."""

from math import sqrt
from typing import Any

from pentarcade import Box, Camera, Screen

from ..rules.arena import ROWS
from ..rules.match import Battle

MOST_SWELL = 1.4  # how much larger than the tighter direction's scale a token may be
MOST_SPREAD = 1.6  # how much wider than it was fought an arena may be shown


def _rows_of(screen: Screen[Any]) -> Box:
    return screen.areas.get("rows", screen.box)


def panel_of(screen: Screen[Any]) -> tuple[float, float]:
    """The room that the page has for the arena."""
    rows = _rows_of(screen)
    return rows.width, rows.height


class Lens:
    """The rows always fill the panel's height. A sandbox battle has the panel's shape already.

    An arena of another shape is spread out or drawn together, while its tokens stay round.
    """

    def __init__(self, screen: Screen[Any], match: Battle) -> None:
        self.rows = rows = _rows_of(screen)
        self.down = max(rows.height, 1) / match.height
        self.across = min(max(rows.width, 1) / match.width, self.down * MOST_SPREAD)
        self.margin = (rows.width - match.width * self.across) / 2
        self.scale = min(sqrt(self.across * self.down), self.across * MOST_SWELL, self.down)
        self.camera = Camera(rows.x + self.margin, rows.y, self.scale)

    def place(self, x: float, y: float) -> tuple[float, float]:
        """A point of the arena, in the camera's units."""
        return x * self.across / self.scale, y * self.down / self.scale

    def blue_row_at(self, x: float, y: float) -> int | None:
        """The row under a point of the canvas."""
        rows = self.rows
        row = int((y - rows.y) * ROWS // max(rows.height, 1))
        return row if row in range(ROWS) and 0 <= x - rows.x <= rows.width / 2 else None

    def from_edge(self, inset: float) -> int:
        """CSS pixels from the panel's edge."""
        return round(self.margin + inset * self.across)
