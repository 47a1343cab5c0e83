"""Keys, pads and the touch stick become commands."""

from typing import Any

from pentarcade import Action, Camera, Command, Event, Screen, Text

from . import text
from .rules import COSTS, Bout, Hold, Move, Press
from .rules.events import Acted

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
} | {"dummy": Action(text.CHANGE_DUMMY, keys=("KeyT",))}
# The deed that shows each of the coach's lessons to be learned, in the order that they are taught.
LESSONS = {"strike": "attack", "jump": "jump", "charge": "special", "shield": "shield"}


class Hands:
    """The first person at this page has P1's controls, whichever seat is theirs."""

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

    def teach(self, match: Bout, camera: Camera) -> None:
        """Show a newcomer the next control."""
        coach, me = self.screen.coach, match.fighters[self.screen.people[0]]
        at = camera.to_screen(me.x, -me.y - 105)
        if me.steer:
            coach.done("move")
        coach.show("move", actions=("p1_left", "p1_right"), stick="left", at=at)
        for lesson in LESSONS.values():
            if lesson != "special" or me.energy >= COSTS[Move.SPECIAL]:
                coach.show(lesson, actions=(f"p1_{lesson}",), at=at)

    def learn(self, event: Event) -> None:
        if isinstance(event, Acted) and event.seat in self.screen.people and event.deed in LESSONS:
            self.screen.coach.done(LESSONS[event.deed])

    def _steer(self, prefix: str) -> int:
        controls = self.screen.controls
        steer = controls.axis(prefix + "left", prefix + "right")
        # Pads' sticks arrive as actions, by seat. Only the on-screen one is read as a stick.
        if steer or prefix != PREFIXES[0] or self.screen.device != "touch":
            return steer
        lean, _ = controls.stick("left")
        return (lean > STICK_LEAN) - (lean < -STICK_LEAN)
