"""All that never moves, as one sprite, and the light that is thrown on it."""

from functools import lru_cache

from pentarcade import Gradient, Sprite

from ...rules.board import CELLS, NEIGHBORS
from ..layout import Layout

SKY = ("#0d1630", "#080b17")
GRID, GRID_STEP = "#7f9bd116", 40
PANEL_CORNER = 22


@lru_cache(maxsize=2)
def backdrop(layout: Layout) -> Sprite:
    _, _, width, height = layout.canvas
    sprite = Sprite(width, height)
    with sprite.moved(-width / 2, -height / 2):
        sprite.rect(0, 0, width, height, fill=Gradient(SKY, (0, 0), (0, height)))
        columns = "".join(f"M{x + 0.5} 0V{height}" for x in range(0, int(width), GRID_STEP))
        rows = "".join(f"M0 {y + 0.5}H{width}" for y in range(0, int(height), GRID_STEP))
        sprite.path(columns + rows, stroke=GRID)
        _board(sprite, layout)
        _lair(sprite, layout)
    return sprite


def _board(sprite: Sprite, layout: Layout) -> None:
    board, nodes = layout.board, layout.nodes
    fill = Gradient(("#142248f0", "#0c142ef0"), (0, board.y), (0, board.y + board.height))
    sprite.rect(*board, PANEL_CORNER, fill=fill, glow=28, glow_color="#2a5cff38")
    sprite.rect(*board, PANEL_CORNER, stroke="#34508f", line=1.5)
    # Faint tracks show that a link may run in all eight directions.
    tracks = "".join(
        "M{} {}L{} {}".format(*nodes[cell], *nodes[other])
        for cell in CELLS
        for other in NEIGHBORS[cell]
        if other > cell
    )
    sprite.path(tracks, stroke="#6f93e81c", line=2)
    socket = min(max(layout.radius + 4, layout.spacing * 0.3), layout.spacing / 2)
    for x, y in nodes:
        sprite.circle(x, y, socket, fill="#0a1026", stroke="#2a3c70", line=1.5)


def _lair(sprite: Sprite, layout: Layout) -> None:
    panel, (x, y) = layout.enemy, layout.beast
    reach = max(panel.width, panel.height) * 0.6
    fill = Gradient(("#451538", "#2b0f20", "#1f0b16"), (x, y), (x + reach, y), radial=True)
    sprite.rect(*panel, PANEL_CORNER, fill=fill, glow=28, glow_color="#ff2a5c24")
    sprite.rect(*panel, PANEL_CORNER, stroke="#6e1c33", line=2)
    # Embers, scattered by two strides that never fall into step.
    for ember in range(1, 30):
        left = panel.x + panel.width * (0.06 + 0.88 * (ember * 0.7549 % 1))
        top = panel.y + panel.height * (0.06 + 0.88 * (ember * 0.5698 % 1))
        sprite.circle(left, top, 0.8 + ember % 3 * 0.5, fill="#ff7fb0", alpha=0.1 + ember % 4 / 16)


@lru_cache(maxsize=2)
def health_slot(width: float, height: float) -> Sprite:
    sprite = Sprite(width + 4, height + 4)
    sprite.rect(-width / 2, -height / 2, width, height, 5, fill="#14060e", stroke="#6e1c33", line=2)
    return sprite


@lru_cache(maxsize=16)
def halo(color: str, radius: float) -> Sprite:
    """A soft light, for a colour written as #rrggbb."""
    sprite = Sprite(2 * radius, 2 * radius)
    stops = (f"{color}ff", f"{color}80", f"{color}26", f"{color}00")
    sprite.circle(0, 0, radius, fill=Gradient(stops, (0, 0), (radius, 0), radial=True))
    return sprite


@lru_cache(maxsize=2)
def claws(size: float) -> Sprite:
    sprite = Sprite(260 * size, 260 * size)
    for shift, scale in ((-30, 0.8), (0, 1), (30, 0.8)):
        with sprite.moved(shift * size, shift * size * 0.8, scale=scale * size):
            gash = "M85-100Q-5-25-85 100Q15-5 85-100Z"
            sprite.path(gash, fill="#ffd0dc", glow=16, glow_color="#ff1f55")
    return sprite
