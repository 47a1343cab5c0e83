"""Teaches a newcomer by showing. web/coach draws the gestures."""

from collections.abc import Sequence
from typing import Literal

from .outbox import Outbox

PATIENCE = 3  # seconds of idling before a gesture is shown

Place = tuple[float, float] | str  # CSS pixels on the canvas, or an element's `data-locate`


class Coach:
    """A screen's `coach`. A lesson's name is stored once it is done, so keep it as it is."""

    def __init__(self, outbox: Outbox) -> None:
        self._waiting = False  # the match stands at `Game.wait_at` until the first input
        self._outbox = outbox
        self._teaching = False  # a newcomer is in a match of their own
        self._done: set[str] = set()
        self._next: tuple[str, dict[str, object]] | None = None
        self._lesson = ""
        self._idle = 0.0
        self._shown: dict[str, object] | None = None

    def needs(self, lesson: str) -> bool:
        """Whether `show` would take this lesson now. Ask first if its gesture is work to find."""
        return self._teaching and self._next is None and lesson not in self._done

    def show(
        self,
        lesson: str,
        *,
        drag: Sequence[Place] = (),
        tap: Place | None = None,
        actions: Sequence[str] = (),
        stick: Literal["left", "right"] | None = None,
        at: Place | None = None,
    ) -> None:
        """Declare the next gesture, from `draw`. The frame's first lesson not yet done counts.

        Give every way to do it, and the one for the device in use is shown. Keys and a pad's
        controls appear above `at`. Four `actions` are laid out as up, left, down and right.
        """
        if self.needs(lesson):
            path = [_rounded(place) for place in drag or ([tap] if tap else [])]
            gesture = {"path": path, "actions": [*actions], "stick": stick}
            self._next = lesson, {**gesture, "at": at and _rounded(at)}

    def done(self, lesson: str) -> None:
        """The player did it, so it is never shown again."""
        if self._teaching and lesson not in self._done:
            self._done.add(lesson)
            self._outbox.append(("learned", lesson))

    def _end_frame(self) -> None:
        lesson, gesture = self._next or ("", None)
        if lesson != self._lesson:
            self._idle = 0
        self._lesson, self._next = lesson, None
        if self._idle < PATIENCE:
            gesture = None
        if gesture != self._shown:
            self._shown = gesture
            self._outbox.append(("coach", gesture))


def _rounded(place: Place) -> Place:
    """So that a gesture is sent again only when it has visibly moved."""
    return place if isinstance(place, str) else (round(place[0]), round(place[1]))
