"""The nodes, the path through them, and what it would deal."""

from math import sin
from typing import TYPE_CHECKING

from pentarcade import Frame, Sprite

from .. import art
from ..rules import CELLS, COLUMNS, Battle, Color, Path, Strike

if TYPE_CHECKING:
    from ..screen import ArenaScreen

GROW_TIME, FADE_TIME, POP_TIME = 0.2, 0.35, 0.25  # seconds
PULSE = 0.035  # of a node's size
PULSE_STEPS = 4  # each way, since every size is a sprite
LINKED = 1.12  # of its size
DIMMED = 0.68  # the opacity of nodes that the path cannot use


class BoardView:
    def __init__(self, screen: "ArenaScreen", match: Battle) -> None:
        self.screen, self.match = screen, match
        self.grown_at = [-GROW_TIME for _ in CELLS]
        self.touched = (0, -POP_TIME)  # a cell, and when
        self.fading: list[tuple[int, Sprite]] = []
        self.faded_at = -FADE_TIME
        self.hinted: Path = []  # the path that `steps` was worked out for
        self.steps: list[int] = []

    def touch(self, cell: int) -> None:
        self.touched = (cell, self.screen.time)

    def grow(self, cells: list[int]) -> None:
        for cell in cells:
            self.grown_at[cell] = self.screen.time

    def fade(self, cells: list[int], color: Color) -> None:
        screen = self.screen
        sprite = art.node(color, screen.layout.node_size * LINKED, True)
        self.fading = [(cell, sprite) for cell in cells]
        self.faded_at = screen.time
        for cell in cells:
            x, y = screen.layout.nodes[cell]
            screen.effects.burst(
                x, y, art.PAINTS[color].pale, 4, speed=130, size=2.2, gravity=300, square=True
            )

    def draw(self, frame: Frame, strike: Strike | None) -> None:
        screen, layout, path = self.screen, self.screen.layout, self.match.path
        size = layout.node_size
        if path != self.hinted:
            self.hinted, self.steps = path.copy(), self.match.next_steps(path) if path else []
        color = self.match.color_of(path) if path else None
        if color:
            self._draw_path(frame, path, color)
        self._draw_nodes(frame, color)
        self.draw_marks(frame, strike)
        if (age := (screen.time - self.faded_at) / FADE_TIME) < 1:
            for cell, sprite in self.fading:
                frame.sprite(sprite, *layout.nodes[cell], alpha=(1 - age) ** 2)
        if screen.match and screen.device in ("keys", "pad"):
            cell = screen.cursor.row * COLUMNS + screen.cursor.column
            frame.sprite(art.cursor(), *layout.nodes[cell], size)
        if strike:
            self._draw_preview(frame, strike)

    def shown_color(self, cell: int, color: Color) -> Color | None:
        return color

    def draw_marks(self, frame: Frame, strike: Strike | None) -> None:
        """What a mode lays over the nodes."""

    def _draw_path(self, frame: Frame, path: Path, color: Color) -> None:
        screen, layout, paint = self.screen, self.screen.layout, art.PAINTS[color]
        points = [layout.nodes[cell] for cell in path]
        for cell in self.steps:
            frame.line((points[-1], layout.nodes[cell]), paint.neon, 3, 0.3)
        if screen.drag.pointer is not None:
            points.append(screen.drag.point)
        width = layout.radius * 0.55
        for spread, alpha in ((2.4, 0.13), (1.6, 0.24)):
            frame.line(points, paint.neon, width * spread, alpha)
        frame.line(points, paint.neon, width)
        frame.line(points, paint.pale, width * 0.33)

    def _draw_nodes(self, frame: Frame, linking: Color | None) -> None:
        screen, layout, path = self.screen, self.screen.layout, self.match.path
        now, lively = screen.time, not screen.calm
        size = layout.node_size
        resting = 1 if self.match.refill_at is None else 0.7
        for cell, color in enumerate(self.match.board):
            if color is None:
                continue
            x, y = layout.nodes[cell]
            swell, scale, alpha = 1.0, 1.0, resting
            if cell in path:
                swell = LINKED
            elif linking and color is not linking and cell not in self.steps:
                swell, alpha = 0.88, DIMMED
            elif lively:
                swell += PULSE * round(sin(now * 3.2 + cell * 0.9) * PULSE_STEPS) / PULSE_STEPS
            if (age := (now - self.grown_at[cell]) / GROW_TIME) < 1:
                alpha *= age
                if lively:
                    scale = 0.4 + age * (1.8 - 1.2 * age)  # overshoots, then settles at 1
            sprite = art.node(self.shown_color(cell, color), size * swell, cell in path)
            frame.sprite(sprite, x, y, scale, 0.0, alpha)
        if linking:
            pale = art.PAINTS[linking].pale
            cell, touched_at = self.touched
            if lively and (age := (now - touched_at) / POP_TIME) < 1:
                frame.arc(*layout.nodes[cell], layout.radius * (1.2 + age), pale, 4, 1 - age)

    def _draw_preview(self, frame: Frame, strike: Strike) -> None:
        layout, paint = self.screen.layout, art.PAINTS[strike.color]
        x, y = layout.nodes[strike.path[-1]]
        words = str(-strike.damage)
        half = 12 + 6.5 * len(words)
        # In a gap between four nodes, so that it hides none; a row higher, to clear a finger.
        rows = 1.5 if self.screen.device == "touch" else 0.5
        x += min(layout.step_x / 2, 56) * (1 if x < layout.board.center[0] else -1)
        y = max(y - rows * layout.step_y, layout.board.y + 12)
        fatal = strike.damage >= self.match.enemy_hp
        frame.rect(
            x - half - 2, y - 16, 2 * half + 4, 32, "#fff" if fatal else paint.neon, radius=16
        )
        frame.rect(x - half, y - 14, 2 * half, 28, paint.neon if fatal else "#0a1026", radius=14)
        frame.text(words, x, y + 1, 19, "#0a1026" if fatal else paint.pale)
