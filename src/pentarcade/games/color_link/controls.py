"""Two ways to draw a link: a pointer's drag, and a cursor for keys and pads."""

from typing import TYPE_CHECKING

from pentarcade import Action, Command, Pointer, clamp, seconds

from . import text
from .layout import Point
from .rules import COLUMNS, ROWS, Battle, Begin, Extend, Release, place_of

if TYPE_CHECKING:
    from .screen import ArenaScreen

ACTIONS = {
    "up": Action(text.UP, keys=("ArrowUp", "KeyW"), pad=("up",)),
    "down": Action(text.DOWN, keys=("ArrowDown", "KeyS"), pad=("down",)),
    "left": Action(text.LEFT, keys=("ArrowLeft", "KeyA"), pad=("left",)),
    "right": Action(text.RIGHT, keys=("ArrowRight", "KeyD"), pad=("right",)),
    "up_left": Action(text.UP_LEFT, keys=("KeyQ",)),
    "up_right": Action(text.UP_RIGHT, keys=("KeyE",)),
    "down_left": Action(text.DOWN_LEFT, keys=("KeyZ",)),
    "down_right": Action(text.DOWN_RIGHT, keys=("KeyC",)),
    "link": Action(text.LINK, keys=("Space", "Enter"), pad=("a",)),
    "drop": Action(text.DROP, keys=("KeyX", "Backspace"), pad=("b",)),
    "recall": Action(text.RECALL, keys=("KeyR",), pad=("y",)),
}

CHORD_TIME = seconds(0.06)  # two directions that go down this close together make a diagonal
HOLD_TIME = seconds(0.3)  # held this long, the link button attacks when let go, like a finger


class Drag:
    """Follows the first pointer that goes down on a node, and ignores others until it lifts."""

    def __init__(self, screen: "ArenaScreen") -> None:
        self.screen = screen
        self.pointer: int | None = None
        self.point: Point = (0, 0)
        self.cell = 0  # the node that it touched last
        self.early = False  # it came down during a refill, and has stayed on its node

    def on_pointer(self, match: Battle, pointer: Pointer) -> None:
        point = self.screen.layout.camera.to_world(pointer.x, pointer.y)
        if self.pointer is None and pointer.phase == "down":
            self._press(match, pointer.id, point)
        elif pointer.id == self.pointer:
            if pointer.phase != "cancel":
                self._move(point)
            if pointer.phase != "move":
                self.screen.send(Release(attack=pointer.phase == "up"))
                self.pointer, self.early = None, False

    def commands(self, match: Battle) -> list[Command]:
        """A press that came a moment too soon counts once the refill is over."""
        if self.early and match.refill_at is None:
            self.early = False
            return [Begin(*place_of(self.cell))]
        return []

    def _press(self, match: Battle, pointer: int, point: Point) -> None:
        cell = self.screen.layout.pressed(point)
        if cell is None:
            return
        self.pointer, self.point, self.cell = pointer, point, cell
        self.early = match.refill_at is not None and match.board[cell] is not None
        if match.path:  # one that the cursor began
            self.screen.send(Release(attack=False))
        self.screen.send(Begin(*place_of(cell)))

    def _move(self, point: Point) -> None:
        # Every node on the way is offered, and the rules take those that fit.
        for cell in self.screen.layout.swept(self.point, point):
            if cell != self.cell:
                self.cell, self.early = cell, False
                self.screen.send(Extend(*place_of(cell)))
        self.point = point


class Cursor:
    """Moves over any node, as a finger does. Presses queue up and are played one a tick."""

    def __init__(self, screen: "ArenaScreen") -> None:
        self.screen = screen
        self.row = self.column = 0
        self.presses: list[str] = []
        self.waited = 0  # ticks that the first press has waited for a second direction
        self.held_since: int | None = None  # the tick on which the link button began this path

    def on_press(self, action: str) -> None:
        if self.presses and self.screen.controls.held(last := self.presses[-1]):
            for diagonal in (f"{last}_{action}", f"{action}_{last}"):
                if diagonal in ACTIONS:
                    self.presses[-1] = diagonal
                    return
        self.presses.append(action)

    def commands(self, match: Battle) -> list[Command]:
        if not self.presses:
            return self._let_go(match)
        action = self.presses[0]
        if action == "link" and match.refill_at is not None:
            return []  # kept, with the moves behind it, until the board is whole
        lone = len(self.presses) == 1 and action in ("up", "down", "left", "right")
        if lone and self.screen.controls.held(action) and self.waited < CHORD_TIME:
            self.waited += 1
            return []
        self.waited = 0
        del self.presses[0]
        if action == "link" and not match.path:
            self.held_since = match.tick
            return [Begin(self.row, self.column)]
        if action in ("link", "drop"):
            return [Release(attack=action == "link")]
        self.row = clamp(self.row + ("down" in action) - ("up" in action), 0, ROWS - 1)
        self.column = clamp(self.column + ("right" in action) - ("left" in action), 0, COLUMNS - 1)
        return [Extend(self.row, self.column)] if match.path else []

    def _let_go(self, match: Battle) -> list[Command]:
        if self.held_since is None or self.screen.controls.held("link"):
            return []
        held, self.held_since = match.tick - self.held_since, None
        return [Release()] if held >= HOLD_TIME and len(match.path) > 1 else []
