"""Input from the keyboard, gamepads, mouse and touch."""

from typing import Literal, NamedTuple

from ..simulate.text import Text

PadButton = Literal[
    "a", "b", "x", "y", "lb", "rb", "lt", "rt", "select", "up", "down", "left", "right"
]
SEATS = range(4)  # the seats that can have controls of their own


class Action(NamedTuple):
    """Something that a player can do, and its default keys and buttons."""

    label: Text
    """What Settings calls it."""
    keys: tuple[str, ...] = ()
    """Its keys, by their place on the keyboard: "KeyW", "Space" or "ArrowUp"."""
    pad: tuple[PadButton, ...] = ()
    """Its buttons on a pad. Directions come from the d-pad and the left stick."""
    seat: int = 0
    """Which seat's pad it uses, from 0 to 3.

    A pad whose seat has no action shares seat 0's buttons and sticks, unless no action has a pad
    button.
    """


class Pointer(NamedTuple):
    """One change of a mouse, finger or pen, in CSS pixels from the canvas's top left corner."""

    phase: Literal["down", "move", "up", "cancel"]
    """What happened. Every "down" is followed by an "up" or a "cancel"."""
    id: int
    """Identifies the finger."""
    x: float
    """CSS pixels from the canvas's left."""
    y: float
    """CSS pixels from the canvas's top."""
    touch: bool
    """Whether it is a finger."""
    source: str
    """The `data-drag` of the element where the press began, or "" for the canvas."""


class Input:
    """The actions and sticks as the page last reported them."""

    def __init__(self) -> None:
        self.down: set[str] = set()
        self.tapped: set[str] = set()  # since the last tick
        self.sticks = {(side, seat): (0.0, 0.0) for side in ("left", "right") for seat in SEATS}

    def set_action(self, action: str, down: bool) -> None:
        if down:
            self.down.add(action)
            self.tapped.add(action)
        else:
            self.down.discard(action)


class Controls:
    """The keys, buttons and sticks held now. A very short tap still counts for one tick."""

    def __init__(self, held: Input) -> None:
        self._input = held

    def held(self, action: str) -> bool:
        """Whether the action is down, or was at any time since the last tick."""
        return action in self._input.down or action in self._input.tapped

    def pressed(self, action: str) -> bool:
        """Whether the action went down since the last tick."""
        return action in self._input.tapped

    def axis(self, negative: str, positive: str) -> int:
        """-1, 0 or 1 from a pair of actions."""
        return self.held(positive) - self.held(negative)

    def stick(self, side: Literal["left", "right"], seat: int = 0) -> tuple[float, float]:
        """A pad's or an on-screen stick's tilt, at most 1 long and zero inside the dead zone."""
        if (side, seat) not in self._input.sticks:
            raise ValueError(
                f'there is no stick {side!r} for seat {seat!r}: give "left" or "right", '
                "and a seat from 0 to 3"
            )
        return self._input.sticks[side, seat]
