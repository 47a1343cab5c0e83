"""Keys, pads and pointers, as games meet them."""

from typing import Literal, NamedTuple

from ..simulate.text import Text

PadButton = Literal["a", "b", "x", "y", "lb", "rb", "lt", "rt", "up", "down", "left", "right"]


class Action(NamedTuple):
    """An intent and its default bindings. Players can change the keys in Settings."""

    label: Text
    keys: tuple[str, ...] = ()  # physical positions, as in KeyboardEvent.code
    pad: tuple[PadButton, ...] = ()  # directions come from the d-pad and the left stick
    seat: int = 0  # which pad works it


class Pointer(NamedTuple):
    """One change of a mouse, finger or pen, in CSS pixels from the canvas's top left corner."""

    phase: Literal["down", "move", "up", "cancel"]
    id: int  # tells fingers apart; every `down` is followed by an `up` or a `cancel`
    x: float
    y: float
    touch: bool
    source: str  # the `data-drag` of the element where the press began, or "" for the canvas


class Controls:
    """What is held now. A tap shorter than a tick still counts for one tick."""

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._tapped: set[str] = set()
        self._sticks = {"left": (0.0, 0.0), "right": (0.0, 0.0)}

    def held(self, action: str) -> bool:
        """Whether the action is down, or was at any time since the last tick."""
        return action in self._down or action in self._tapped

    def pressed(self, action: str) -> bool:
        """Whether the action went down since the last tick."""
        return action in self._tapped

    def axis(self, negative: str, positive: str) -> int:
        """-1, 0 or 1 from a pair of actions."""
        return self.held(positive) - self.held(negative)

    def stick(self, side: Literal["left", "right"]) -> tuple[float, float]:
        """A pad's or an on-screen stick's tilt, at most 1 long and zero inside the dead zone."""
        return self._sticks[side]

    def _set(self, action: str, down: bool) -> None:
        if down:
            self._down.add(action)
            self._tapped.add(action)
        else:
            self._down.discard(action)
