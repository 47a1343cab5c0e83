"""Works out where things go on the canvas, from where the page's CSS puts the rows."""

from math import sqrt
from typing import Any

from pentarcade import Box, Camera, Screen

from ..rules.arena import ROWS
from ..rules.match import Battle

MOST_SWELL = 1.4  # how much larger units may be drawn than a narrowed arena's scale
MOST_SPREAD = 1.6  # how much an arena may be stretched sideways


def _rows_of(screen: Screen[Any]) -> Box:
    return screen.areas.get("rows", screen.box)


def panel_of(screen: Screen[Any]) -> tuple[float, float]:
    """Return the width and height that the page has for the arena."""
    rows = _rows_of(screen)
    return rows.width, rows.height


class Layout:
    """Fits the arena to the panel, so that the rows always fill the panel's height.

    A sandbox battle has the panel's shape already. Any other arena is stretched or narrowed, but
    its units stay round.
    """

    def __init__(self, screen: Screen[Any], match: Battle) -> None:
        self.rows = rows = _rows_of(screen)
        self.down = max(rows.height, 1) / match.height
        self.across = min(max(rows.width, 1) / match.width, self.down * MOST_SPREAD)
        if self.across * MOST_SWELL < self.down:  # enlarged units would hang over the edges
            self.across *= 0.94
        self.margin = (rows.width - match.width * self.across) / 2
        self.scale = min(sqrt(self.across * self.down), self.across * MOST_SWELL, self.down)
        self.stretch = self.across / self.scale, self.down / self.scale
        self.camera = Camera(rows.x + self.margin, rows.y, self.scale)

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point of the arena to the camera's coordinates."""
        return x * self.stretch[0], y * self.stretch[1]

    def blue_row_at(self, x: float, y: float) -> int | None:
        """Return the blue row under a point of the canvas, if there is one."""
        rows = self.rows
        row = int((y - rows.y) * ROWS // max(rows.height, 1))
        return row if row in range(ROWS) and 0 <= x - rows.x <= rows.width / 2 else None

    def from_edge(self, inset: float) -> int:
        """Convert a distance from the arena's edge to CSS pixels from the panel's edge."""
        return round(self.margin + inset * self.across)
