"""Turns the player's input into commands for the match."""

from collections.abc import Iterator
from typing import Any

from pentarcade import Action, Camera, Command, Pointer, Screen, direction

from . import text
from .rules.commands import Aim, Dash, Fire, Hold, Move
from .rules.match import Arena

ACTIONS = {
    "up": Action(text.UP, keys=("KeyW", "ArrowUp"), pad=("up",)),
    "left": Action(text.LEFT, keys=("KeyA", "ArrowLeft"), pad=("left",)),
    "down": Action(text.DOWN, keys=("KeyS", "ArrowDown"), pad=("down",)),
    "right": Action(text.RIGHT, keys=("KeyD", "ArrowRight"), pad=("right",)),
    "fire_up": Action(text.FIRE_UP, keys=("KeyI",)),
    "fire_left": Action(text.FIRE_LEFT, keys=("KeyJ",)),
    "fire_down": Action(text.FIRE_DOWN, keys=("KeyK",)),
    "fire_right": Action(text.FIRE_RIGHT, keys=("KeyL",)),
    "dash": Action(text.DASH, keys=("Space",), pad=("a", "lb", "rb", "lt", "rt")),
    "pick_1": Action(text.PICK_1, keys=("Digit1",)),
    "pick_2": Action(text.PICK_2, keys=("Digit2",)),
    "pick_3": Action(text.PICK_3, keys=("Digit3",)),
}
MOVE_KEYS = ("up", "left", "down", "right")
FIRE_KEYS = ("fire_up", "fire_left", "fire_down", "fire_right")
SLOTS = {"pick_1": 0, "pick_2": 1, "pick_3": 2}
OPTIONS = {"hold_to_fire": text.HOLD_TO_FIRE}

KEY_CONE = 0.92  # the cosine of half the angle between two of the keys' eight directions
KEY_RANGE = 20
# A replay stores every command. To keep it small, an aim is rounded to about a degree and is sent
# at most once in four ticks.
AIM_LENGTH, AIM_EVERY = 57, 4


class Hands:
    """Tracks the mouse and the fingers, and turns each tick's input into commands."""

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen
        self.camera = Camera()  # the camera of the last frame that was drawn
        self.mouse_holds = False  # in this mode a held mouse keeps firing, whatever the settings
        # In pixels, not arena units, so that the aim stays under it while the camera moves.
        self.cursor: tuple[float, float] | None = None
        self.pressing: Pointer | None = None
        self.clicked = False
        self.aim_wait = 0  # ticks

    def on_pointer(self, pointer: Pointer) -> None:
        if self.pressing and self.pressing.id != pointer.id:
            return  # the aim belongs to the pointer that began it
        if pointer.phase == "down":
            self.pressing, self.clicked = pointer, True
        if self.pressing or not pointer.touch:
            self.cursor = (pointer.x, pointer.y)
        if pointer.phase in ("up", "cancel"):
            self.pressing = None

    def commands(self, match: Arena[Any]) -> Iterator[Command]:
        """The rules remember the walk, the aim and a held trigger, so only changes are sent."""
        player, move = match.player, self.move()
        if move.heading != player.heading:
            yield move
        way, firing = self.gun(match)
        x, y, length = direction(*way)
        aim = Aim(round(x * AIM_LENGTH), round(y * AIM_LENGTH))
        self.aim_wait -= 1
        due = self.aim_wait <= 0 or self.clicked or firing != player.holding
        if length and due and direction(aim.x, aim.y)[:2] != player.aim:
            self.aim_wait = AIM_EVERY
            yield aim
        if firing != player.holding:
            yield Hold(firing)
        if self.clicked:
            self.clicked = False
            yield Fire()
        if self.screen.controls.pressed("dash"):
            yield Dash()

    def move(self) -> Move:
        controls = self.screen.controls
        x, y = controls.stick("left")
        if x or y:
            return Move(round(x * 10) / 10, round(y * 10) / 10)
        return Move(controls.axis("left", "right"), controls.axis("up", "down"))

    def gun(self, match: Arena[Any]) -> tuple[tuple[float, float], bool]:
        """Which way the gun is pointed, if any, and whether its trigger is held."""
        controls = self.screen.controls
        keys = (controls.axis("fire_left", "fire_right"), controls.axis("fire_up", "fire_down"))
        way = toward_enemy(match, *keys) if any(keys) else controls.stick("right")
        if any(way):
            self.cursor = None  # or the aim would snap back to an idle mouse
        if not self.cursor:
            return way, any(way)
        x, y = self.camera.to_world(*self.cursor)
        holds = self.mouse_holds or self.screen.options["hold_to_fire"]
        firing = self.pressing is not None and (holds or self.pressing.touch)
        return (x - match.player.x, y - match.player.y), firing


def toward_enemy(match: Arena[Any], key_x: int, key_y: int) -> tuple[float, float]:
    """Aim at the nearest enemy in roughly the keys' direction, since keys give only eight."""
    ahead_x, ahead_y, _ = direction(key_x, key_y)
    aim, nearest = (ahead_x, ahead_y), float(KEY_RANGE)
    for enemy in match.enemies:
        x, y, distance = direction(enemy.x - match.player.x, enemy.y - match.player.y)
        if distance < nearest and x * ahead_x + y * ahead_y > KEY_CONE:
            aim, nearest = (x, y), distance
    return aim
