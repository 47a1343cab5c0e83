"""Turns the player's input into commands for the match."""

from typing import Any

from pentarcade import Action, Command, Screen, Text

from . import text
from .rules import Bout, Hold, Move, Press

STICK_LEAN = 0.3
PREFIXES = ("p1_", "p2_")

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
    prefix + name: Action(
        Text(f"P{seat + 1} {label.en}", f"P{seat + 1} {label.ko}"),
        keys=_KEYS[name][seat],
        pad=_PAD[name],
        seat=seat,
    )
    for seat, prefix in enumerate(PREFIXES)
    for name, label in text.MOVES.items()
} | {
    "dummy": Action(text.CHANGE_DUMMY, keys=("KeyT",)),
    "finish": Action(text.FINISH, keys=("Backspace",), pad=("select",)),
}


class Hands:
    """Reads each person's controls. The first person on this page uses P1's keys in either seat."""

    def __init__(self, screen: Screen[Bout]) -> None:
        self.screen = screen
        self._sent: dict[int, Hold] = {}

    def commands(self, match: Bout) -> list[Command]:
        controls = self.screen.controls
        asked: list[Command] = []
        for prefix, seat in zip(PREFIXES, self.screen.people, strict=False):
            hold = Hold(self._steer(prefix), controls.held(prefix + "shield"), seat=seat)
            if hold != self._sent.get(seat):
                self._sent[seat] = hold
                asked.append(hold)
            asked += [Press(move, seat=seat) for move in Move if controls.pressed(prefix + move)]
        return asked

    def _steer(self, prefix: str) -> int:
        controls = self.screen.controls
        steer = controls.axis(prefix + "left", prefix + "right")
        # Pads' sticks arrive as actions, by seat. Only the on-screen one is read as a stick.
        if steer or prefix != PREFIXES[0] or self.screen.device != "touch":
            return steer
        lean, _ = controls.stick("left")
        return (lean > STICK_LEAN) - (lean < -STICK_LEAN)
