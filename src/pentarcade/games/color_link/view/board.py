"""Draws the nodes, the path through them, and a preview of the path's damage."""

from functools import lru_cache
from math import hypot, sin
from typing import Any

from pentarcade import Box, Frame, Screen

from .. import text
from ..controls import Hands
from ..rules.board import CELLS, COLUMNS, Color, Path, place_of
from ..rules.match import Battle
from ..rules.strike import Strike
from .art import nodes
from .art.nodes import NIGHT, PAINTS
from .lair import Lair
from .layout import Layout, layout_of

GROW_TIME, FADE_TIME, POP_TIME, DROP_TIME = 0.2, 0.35, 0.25, 0.55  # seconds
PULSE = 0.035  # of a node's size
PULSE_STEPS = 4  # few sizes, since each size needs a sprite of its own
LINKED, SHRUNK = 1.12, 0.88  # the size of a node in the path, and of one that cannot join it
DIMMED, WAITING = 0.68, 0.7  # the opacity of nodes that the path cannot use, and during a refill
PREVIEW_SIZES = (19, 16, 14)
CLEARANCE = 4  # between the preview and a node


class BoardView:
    def __init__(self, screen: Screen[Any], hands: Hands) -> None:
        self.screen, self.hands = screen, hands
        self.grown_at = [-GROW_TIME for _ in CELLS]
        self.lost_at = 0.0
        self.hinted: Path = []  # the path that `steps` was worked out for
        self.steps: list[int] = []

    def touch(self, cell: int) -> None:
        layout = layout_of(self.screen)
        self.screen.effects.stamp(
            nodes.ripple(), *layout.nodes[cell], POP_TIME, scale=layout.node_size
        )

    def grow(self, cells: list[int]) -> None:
        for cell in cells:
            self.grown_at[cell] = self.screen.time

    def fade(self, cells: list[int], color: Color) -> None:
        effects, layout = self.screen.effects, layout_of(self.screen)
        ghost = nodes.node(color, layout.node_size * LINKED, ringed=True)
        for cell in cells:
            x, y = layout.nodes[cell]
            effects.stamp(ghost, x, y, FADE_TIME, start=1, alpha=0.8)
            effects.burst(x, y, PAINTS[color].pale, 4, speed=130, size=2, gravity=300, square=True)

    def draw(self, frame: Frame, match: Battle, wild: int | None = None) -> None:
        screen, layout, cursor = self.screen, layout_of(self.screen), self.hands.cursor
        if match.outcome == "loss":
            return self._draw_collapse(frame, match)
        if match.path != self.hinted:
            self.hinted, self.steps = match.path.copy(), match.next_steps(match.path)
        if match.path:
            self._draw_path(frame, match)
        self._draw_nodes(frame, match, wild)
        if screen.people and screen.device in ("keys", "pad"):
            cell = cursor.row * COLUMNS + cursor.column
            frame.sprite(nodes.cursor(), *layout.nodes[cell], scale=layout.node_size)
        return None

    def _draw_collapse(self, frame: Frame, match: Battle) -> None:
        """The nodes drop out of their sockets, one after another."""
        layout, now = layout_of(self.screen), self.screen.time
        self.lost_at = self.lost_at or now
        for cell, color in enumerate(match.board):
            delay = 0.15 + cell * 7 % len(CELLS) * 0.02  # 7 and 20 share no factor, so all differ
            spent = max(0.0, now - self.lost_at - delay) / DROP_TIME
            if color and spent < 1:
                (x, y), drop = layout.nodes[cell], 0 if self.screen.calm else 160 * spent * spent
                frame.sprite(nodes.node(color, layout.node_size), x, y + drop, alpha=1 - spent)

    def _draw_path(self, frame: Frame, match: Battle) -> None:
        layout, paint = layout_of(self.screen), PAINTS[match.color_of(match.path)]
        points = [layout.nodes[cell] for cell in match.path]
        for cell in self.steps:
            frame.line((points[-1], layout.nodes[cell]), paint.neon, 3, alpha=0.3)
        if self.hands.drag.pointer is not None:
            points.append(self.hands.drag.point)
        width = layout.radius * 0.55
        for spread, alpha in ((2.4, 0.13), (1.6, 0.24), (1, 1)):
            frame.line(points, paint.neon, width * spread, alpha)
        frame.line(points, paint.pale, width * 0.33)

    def _draw_nodes(self, frame: Frame, match: Battle, wild: int | None) -> None:
        layout, path = layout_of(self.screen), match.path
        now, lively = self.screen.time, not self.screen.calm
        linking = match.color_of(path) if path else None
        for cell, color in enumerate(match.board):
            if color is None:
                continue
            swell, scale, alpha = 1.0, 1.0, 1.0 if match.refill_at is None else WAITING
            if cell in path:
                swell = LINKED
            elif linking and color is not linking and cell not in self.steps:
                swell, alpha = SHRUNK, DIMMED
            elif lively:
                beat = sin(now * 3.2 + cell * 0.9)
                swell += PULSE * round(beat * PULSE_STEPS) / PULSE_STEPS
            if (age := (now - self.grown_at[cell]) / GROW_TIME) < 1:
                alpha *= age
                if lively:
                    scale = 0.4 + age * (1.8 - 1.2 * age)  # overshoots, then settles at 1
            node = nodes.node(
                None if cell == wild else color, layout.node_size * swell, cell in path
            )
            frame.sprite(node, *layout.nodes[cell], scale=scale, alpha=alpha)

    def draw_preview(self, frame: Frame, strike: Strike, lair: Lair, fatal: bool) -> None:
        layout, paint = layout_of(self.screen), PAINTS[strike.color]
        words = str(-strike.damage)
        if strike.resonance > 1:
            words += f" ({text.TIMES(n=strike.resonance)})"
        cell, touch = strike.path[-1], self.screen.device == "touch"
        (x, y, width, height), size = preview_box(layout, lair, cell, len(words), touch)
        edge, fill, ink = ("#fff", paint.neon, NIGHT) if fatal else (paint.neon, NIGHT, paint.pale)
        frame.rect(x, y, width, height, edge, radius=height / 2)
        frame.rect(x + 2, y + 2, width - 4, height - 4, fill, radius=height / 2 - 2)
        frame.text(words, x + width / 2, y + height / 2 + 1, size, ink)


@lru_cache(maxsize=8)
def preview_box(
    layout: Layout, lair: Lair, cell: int, letters: int, touch: bool
) -> tuple[Box, int]:
    """Return the box for the damage preview, and the size of its text.

    It goes in a gap between four nodes near `cell`, or over the enemy's name if gaps are too small.
    """
    row, column = place_of(cell)
    up = 1.5 if touch else 0.5  # a finger hides more than a pointer
    aside = 1.5 if touch and row < up else 0.5
    left, top = layout.first_node
    x = left + (column + (aside if column < COLUMNS // 2 else -aside)) * layout.step_x
    y = top + max(0.5, row - up) * layout.step_y
    for size in PREVIEW_SIZES:
        width, height = size * (0.6 * letters + 1), size * 1.6
        across = max(0, layout.step_x - width + height) / 2  # from its round end to a node
        if hypot(across, layout.step_y / 2) >= height / 2 + layout.radius * LINKED + CLEARANCE:
            break
    else:
        size = PREVIEW_SIZES[1]
        width, height = size * (0.6 * letters + 1), size * 1.6
        x, y = lair.name
    return Box(x - width / 2, y - height / 2, width, height), size
