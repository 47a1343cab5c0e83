"""Turns the player's input into commands for the match.

There are two ways to draw a link: dragging with a mouse or a finger, and moving a cursor with the
keys or a gamepad.
"""

from dataclasses import dataclass

from pentarcade import Action, Command, Pointer, Screen, clamp, seconds

from . import text
from .rules.board import COLUMNS, ROWS, place_of
from .rules.commands import Begin, Extend, Release
from .rules.match import Battle
from .view.lair import Point
from .view.layout import Layout

CURSOR_ACTIONS = {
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
}
ACTIONS = CURSOR_ACTIONS | {"recall": Action(text.RECALL, keys=("KeyR",), pad=("y",))}

CHORD_TIME = seconds(0.06)  # two directions that go down this close together make a diagonal
HOLD_TIME = seconds(0.3)  # if the link button is held this long, releasing it attacks


class Hands:
    """The player's input. It collects presses and drags, and gives the match their commands."""

    def __init__(self, screen: Screen[Battle]) -> None:
        self.drag, self.cursor = Drag(), Cursor(screen)

    def commands(self, match: Battle) -> list[Command]:
        return self.drag.commands(match) or self.cursor.commands(match)


@dataclass
class Stroke:
    """One drag, from the moment that the pointer goes down until it lifts."""

    cells: list[int]  # the cells that it has touched which are not yet sent to the match
    begun: bool = False
    release: Release | None = None


class Drag:
    """Follows the first pointer that goes down on a node, and ignores others until it lifts."""

    def __init__(self) -> None:
        self.pointer: int | None = None
        self.point: Point = (0, 0)
        self.cell = 0  # the node that it touched last
        self.strokes: list[Stroke] = []  # several strokes can arrive during one slow frame

    def on_pointer(self, pointer: Pointer, layout: Layout) -> None:
        point = layout.camera.to_world(pointer.x, pointer.y)
        if self.pointer is None:
            if pointer.phase == "down" and (cell := layout.pressed(point)) is not None:
                self.pointer, self.point, self.cell = pointer.id, point, cell
                self.strokes.append(Stroke([cell]))
        elif pointer.id == self.pointer:
            stroke = self.strokes[-1]
            for cell in layout.swept(self.point, point) if pointer.phase != "cancel" else ():
                if cell != self.cell:
                    self.cell = cell
                    stroke.cells.append(cell)
            self.point = point
            if pointer.phase != "move":
                self.pointer, stroke.release = None, Release(attack=pointer.phase == "up")

    def commands(self, match: Battle) -> list[Command]:
        if not self.strokes:
            return []
        stroke = self.strokes[0]
        if stroke.release:
            del self.strokes[0]
        if match.refill_at is not None:
            # Remember the nodes touched so far. They are sent if the drag outlasts the refill.
            stroke.cells = [cell for cell in stroke.cells if match.board[cell]] or [self.cell]
            return []
        commands: list[Command] = []
        if not stroke.begun:
            commands += [Release(attack=False)] if match.path else []  # drop the cursor's link
            commands.append(Begin(*place_of(stroke.cells.pop(0))))
        # Send every node that was touched. The rules refuse those that do not fit.
        commands += [Extend(*place_of(cell)) for cell in stroke.cells]
        stroke.begun, stroke.cells = True, []
        return [*commands, stroke.release] if stroke.release else commands


class Cursor:
    """The cursor for keys and gamepads. Presses wait in a queue, and each tick handles one."""

    def __init__(self, screen: Screen[Battle]) -> None:
        self.controls = screen.controls
        self.row = self.column = 0
        self.presses: list[str] = []
        self.waited = 0  # ticks that the first press has waited for a second direction
        self.held_since: int | None = None  # the tick on which the link button began this path

    def on_press(self, action: str) -> None:
        if self.presses and self.controls.held(last := self.presses[-1]):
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
            return []  # this press, and those after it, wait for the refill
        lone = len(self.presses) == 1 and action in ("up", "down", "left", "right")
        if lone and self.controls.held(action) and self.waited < CHORD_TIME:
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
        if self.held_since is None or self.controls.held("link"):
            return []
        held, self.held_since = match.tick - self.held_since, None
        return [Release()] if held >= HOLD_TIME and len(match.path) > 1 else []
