"""Turns the mouse, keys and sticks into commands."""

from typing import Any

from pentarcade import Action, Camera, Command, Pointer, Screen, direction

from . import text
from .rules import Aim, Arena, Ascent, Dash, Fire, Move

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
OPTIONS = {"hold_to_fire": text.HOLD_TO_FIRE}

KEY_CONE = 0.92  # the cosine of half the angle between two of the keys' eight directions
KEY_RANGE = 20


class Hands:
    """What the player is doing with the gun and the legs."""

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen
        # In pixels, not arena units, so that the aim stays under it while the camera moves.
        self.cursor: tuple[float, float] | None = None
        self.pressing: Pointer | None = None
        self.clicked = False

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.pressing, self.clicked = pointer, True
        mine = self.pressing is not None and self.pressing.id == pointer.id
        if mine or not pointer.touch:
            self.cursor = (pointer.x, pointer.y)
        if mine and pointer.phase in ("up", "cancel"):
            self.pressing = None

    def commands(self, arena: Arena[Any], camera: Camera) -> list[Command]:
        controls, player = self.screen.controls, arena.player
        walk = controls.stick("left")
        if walk == (0, 0):
            walk = (controls.axis("left", "right"), controls.axis("up", "down"))
        commands: list[Command] = [Move(*walk)]
        if controls.pressed("dash"):
            commands.append(Dash())

        aim = controls.stick("right")
        keys = (controls.axis("fire_left", "fire_right"), controls.axis("fire_up", "fire_down"))
        if keys != (0, 0):
            aim = toward_enemy(arena, *keys)
        held = aim != (0, 0)
        if held:
            self.cursor = None  # or the aim would snap back to an idle mouse
        elif self.cursor:
            x, y = camera.to_world(*self.cursor)
            aim = (x - player.x, y - player.y)
            if self.pressing:
                # Nobody should have to click through the many minutes of an Ascent run.
                asked = self.screen.options["hold_to_fire"] or isinstance(arena, Ascent)
                held = asked or self.pressing.touch
        if aim != (0, 0):
            commands.append(Aim(*aim))
        # Holding waits for the gun, so that letting go leaves no shot in the buffer.
        if self.clicked or (held and player.cooldown <= 1):
            commands.append(Fire())
        self.clicked = False
        return commands


def toward_enemy(arena: Arena[Any], key_x: int, key_y: int) -> tuple[float, float]:
    """Keys have only eight directions, so each stands for the nearest enemy in its eighth."""
    ahead_x, ahead_y, _ = direction(key_x, key_y)
    aim, nearest = (ahead_x, ahead_y), float(KEY_RANGE)
    for enemy in arena.enemies:
        x, y, distance = direction(enemy.x - arena.player.x, enemy.y - arena.player.y)
        if distance < nearest and x * ahead_x + y * ahead_y > KEY_CONE:
            aim, nearest = (x, y), distance
    return aim
