"""The background, which is one sprite, and the claw marks that an attack leaves on the board."""

from functools import lru_cache
from typing import NamedTuple

from pentarcade import Gradient, Sprite

from ...rules.board import CELLS, NEIGHBORS
from ..layout import Layout

GRID, GRID_STEP = "#7f9bd116", 40
PANEL_CORNER = 22


class Realm(NamedTuple):
    """The arena's colours. All are dark, so that the nodes read alike in each."""

    sky: tuple[str, str] = ("#0d1630", "#080b17")
    board: tuple[str, str] = ("#142248", "#0c142e")
    edge: str = "#34508f"
    light: str = "#2a5cff"
    lair: tuple[str, str, str] = ("#451538", "#2b0f20", "#1f0b16")
    lair_edge: str = "#6e1c33"


REALMS = (
    Realm(),  # classic's
    Realm(
        ("#06292e", "#041214"),
        ("#0a3a40", "#062226"),
        "#1f8a86",
        "#12e0c8",
        ("#1c2f5c", "#121c3a", "#0b1226"),
        "#31508f",
    ),
    Realm(
        ("#2e140a", "#140805"),
        ("#40200f", "#26120a"),
        "#a3562a",
        "#ff7a1f",
        ("#5c1414", "#380c10", "#22080b"),
        "#8f2a1f",
    ),
    Realm(
        ("#220d3d", "#0e061c"),
        ("#301558", "#1b0c36"),
        "#7444c2",
        "#a445ff",
        ("#0f3a4a", "#0a2433", "#071620"),
        "#1f6a80",
    ),
    Realm(
        ("#33071c", "#0f0208"),
        ("#2a0f1e", "#160810"),
        "#b02a5c",
        "#ff1f6b",
        ("#2e2440", "#171222", "#0a0810"),
        "#6a5a8f",
    ),
    Realm(
        ("#2b2410", "#100d08"),
        ("#262238", "#161322"),
        "#c2a04a",
        "#ffd542",
        ("#4a3414", "#2b1d10", "#1a120b"),
        "#a37f2a",
    ),
)


@lru_cache(maxsize=len(REALMS))
def backdrop(layout: Layout, realm: Realm) -> Sprite:
    _, _, width, height = layout.canvas
    sprite = Sprite(width, height, opaque=True)
    with sprite.moved(-width / 2, -height / 2):
        sprite.rect(0, 0, width, height, fill=Gradient(realm.sky, (0, 0), (0, height)))
        columns = "".join(f"M{x + 0.5} 0V{height}" for x in range(0, int(width), GRID_STEP))
        rows = "".join(f"M0 {y + 0.5}H{width}" for y in range(0, int(height), GRID_STEP))
        sprite.path(columns + rows, stroke=GRID)
        _board(sprite, layout, realm)
        _lair(sprite, layout, realm)
    return sprite


def _board(sprite: Sprite, layout: Layout, realm: Realm) -> None:
    board, nodes = layout.board, layout.nodes
    fill = Gradient(realm.board, (0, board.y), (0, board.y + board.height))
    sprite.rect(*board, PANEL_CORNER, fill=fill, glow=28, glow_color=f"{realm.light}38")
    sprite.rect(*board, PANEL_CORNER, stroke=realm.edge, line=1.5)
    # Faint tracks show that a link may run in all eight directions.
    tracks = "".join(
        "M{} {}L{} {}".format(*nodes[cell], *nodes[other])
        for cell in CELLS
        for other in NEIGHBORS[cell]
        if other > cell
    )
    sprite.path(tracks, stroke=f"{realm.edge}48", line=2)
    socket = min(max(layout.radius + 4, layout.spacing * 0.3), layout.spacing / 2)
    for x, y in nodes:
        sprite.circle(x, y, socket, fill=realm.sky[1], stroke=f"{realm.edge}b0", line=1.5)


def _lair(sprite: Sprite, layout: Layout, realm: Realm) -> None:
    panel, (x, y) = layout.enemy, layout.lair(boss=False).beast
    reach = max(panel.width, panel.height) * 0.6
    fill = Gradient(realm.lair, (x, y), (x + reach, y), radial=True)
    sprite.rect(*panel, PANEL_CORNER, fill=fill, glow=28, glow_color=f"{realm.lair_edge}60")
    sprite.rect(*panel, PANEL_CORNER, stroke=realm.lair_edge, line=2)
    # Two unrelated step sizes scatter the embers without a visible pattern.
    for ember in range(1, 30):
        left = panel.x + panel.width * (0.06 + 0.88 * (ember * 0.7549 % 1))
        top = panel.y + panel.height * (0.06 + 0.88 * (ember * 0.5698 % 1))
        sprite.circle(left, top, 0.8 + ember % 3 * 0.5, fill="#ff7fb0", alpha=0.1 + ember % 4 / 16)


@lru_cache(maxsize=2)
def health_slot(width: float, height: float) -> Sprite:
    sprite = Sprite(width + 4, height + 4)
    sprite.rect(
        -width / 2, -height / 2, width, height, 5, fill="#14060e", stroke="#ffffff30", line=2
    )
    return sprite


@lru_cache(maxsize=2)
def claws(size: float) -> Sprite:
    sprite = Sprite(260 * size, 260 * size)
    for shift, scale in ((-30, 0.8), (0, 1), (30, 0.8)):
        with sprite.moved(shift * size, shift * size * 0.8, scale=scale * size):
            gash = "M85-100Q-5-25-85 100Q15-5 85-100Z"
            sprite.path(gash, fill="#ffd0dc", glow=16, glow_color="#ff1f55")
    return sprite
