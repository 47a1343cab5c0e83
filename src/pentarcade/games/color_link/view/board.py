"""The nodes, the path through them, and what it would deal."""

from math import sin
from typing import Any

from pentarcade import Frame, Screen

from .. import text
from ..controls import Hands
from ..rules.board import CELLS, COLUMNS, Color, Path
from ..rules.match import Battle
from ..rules.strike import Strike
from .art import nodes
from .art.nodes import NIGHT, PAINTS
from .layout import layout_of

GROW_TIME, FADE_TIME, POP_TIME, DROP_TIME = 0.2, 0.35, 0.25, 0.55  # seconds
PULSE = 0.035  # of a node's size
PULSE_STEPS = 4  # each way, since every size is a sprite
LINKED, SHRUNK = 1.12, 0.88  # of its size
DIMMED, WAITING = 0.68, 0.7  # the opacity of nodes that the path cannot use, and during a refill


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

    def draw_preview(self, frame: Frame, strike: Strike, fatal: bool) -> None:
        layout, paint = layout_of(self.screen), PAINTS[strike.color]
        x, y = layout.nodes[strike.path[-1]]
        words = str(-strike.damage)
        if strike.resonance > 1:
            words += f" ({text.TIMES(n=strike.resonance)})"
        half = 12 + 6 * len(words)
        # In a gap between four nodes, so that it hides none; a row higher, to clear a finger.
        rows = 1.5 if self.screen.device == "touch" else 0.5
        x += min(layout.step_x / 2, 56) * (1 if x < layout.board.center[0] else -1)
        y = max(y - rows * layout.step_y, layout.board.y + 12)
        edge, fill, ink = ("#fff", paint.neon, NIGHT) if fatal else (paint.neon, NIGHT, paint.pale)
        frame.rect(x - half - 2, y - 16, 2 * half + 4, 32, edge, radius=16)
        frame.rect(x - half, y - 14, 2 * half, 28, fill, radius=14)
        frame.text(words, x, y + 1, 19, ink)
