"""Shows a new player what to do next: a link to drag, or the keys that draw one."""

from typing import Any

from pentarcade import Screen

from ..controls import Cursor
from ..rules.board import COLUMNS, Path
from ..rules.match import Battle
from .layout import layout_of

LESSON = "link"
LONGEST_SHOWN = 5
KEY_ROW = 54  # the height of a row of the coach's keys, in CSS pixels
DIRECTIONS = ("up", "left", "down", "right")


def teach(screen: Screen[Any], match: Battle, cursor: Cursor) -> None:
    if not screen.coach.needs(LESSON) or match.refill_at is not None:
        return
    layout = layout_of(screen)
    link = max((_follow(match, [cell]) for cell in match.next_steps([])), key=len)
    # With keys there are three steps: begin, move, and attack.
    here = cursor.row * COLUMNS + cursor.column
    may_press = len(match.path) > 1 or (not match.path and match.next_steps([here]))
    x, y = layout.nodes[here]
    height = (KEY_ROW if may_press else 2 * KEY_ROW) / layout.camera.scale
    foot = y - layout.radius
    if foot - height < layout.board.y:  # above the node, the keys would cover the hint
        foot = y + layout.radius + height + 8
    screen.coach.show(
        LESSON,
        drag=[layout.camera.to_screen(*layout.nodes[cell]) for cell in link],
        actions=("link",) if may_press else DIRECTIONS,
        at=layout.camera.to_screen(x, foot),
    )


def _follow(match: Battle, path: Path) -> Path:
    while len(path) < LONGEST_SHOWN and (steps := match.next_steps(path)):
        path.append(steps[0])
    return path
