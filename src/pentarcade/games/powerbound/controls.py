"""Keys, pads and the touch stick become commands."""

from typing import Any

from pentarcade import Action, Command, Screen, Text

from . import text
from .rules import Bout, Hold, Move, Press

STICK_LEAN = 0.3

_KEYS = {
    "left": (("KeyA",), ("ArrowLeft",)),
    "right": (("KeyD",), ("ArrowRight",)),
    "jump": (("KeyW",), ("ArrowUp",)),
    "shield": (("KeyS",), ("ArrowDown",)),
    # Ctrl with P1's W closes a tab, so P2 has spare keys that are no browser's shortcut.
    "attack": (("KeyF",), ("ControlRight", "ControlLeft", "Period")),
    "special": (("KeyE",), ("ShiftRight", "ShiftLeft", "Comma")),
    "power_jump": (("KeyQ",), ("Slash",)),
}
_PAD: dict[str, tuple[Any, ...]] = {
    "left": ("left",),
    "right": ("right",),
    "jump": ("a", "up"),
    "shield": ("lb", "rb", "lt", "rt", "down"),
    "attack": ("x",),
    "special": ("y",),
    "power_jump": ("b",),
}

ACTIONS = {
    f"p{seat + 1}_{name}": Action(
        Text(f"P{seat + 1} {label.en}", f"P{seat + 1} {label.ko}"),
        keys=_KEYS[name][seat],
        pad=_PAD[name],
        seat=seat,
    )
    for seat in (0, 1)
    for name, label in text.MOVES.items()
}


def commands(screen: Screen[Bout], bout: Bout) -> list[Command]:
    """What the people at the controls ask for on this tick."""
    if bout.verdict:
        return []
    controls = screen.controls
    asked: list[Command] = []
    for fighter in bout.fighters[: 1 if bout.cpu else 2]:
        seat = fighter.seat
        prefix = "p2_" if seat else "p1_"
        steer = controls.axis(prefix + "left", prefix + "right")
        # Pads' sticks arrive as actions, by seat. Only the on-screen one is read as a stick.
        if not (steer or seat) and screen.device == "touch":
            lean, _ = controls.stick("left")
            steer = (lean > STICK_LEAN) - (lean < -STICK_LEAN)
        shield = controls.held(prefix + "shield")
        if steer != fighter.steer or shield != fighter.wants_shield:
            asked.append(Hold(steer, shield, seat=seat))
        asked += [Press(move, seat=seat) for move in Move if controls.pressed(prefix + move)]
    return asked
