"""Shows a new player which gesture to make next. web/coach draws the gestures."""

from collections.abc import Sequence
from typing import Any, Literal

from .outbox import Outbox

SHOWN_AFTER = 3  # seconds that a lesson waits before it is shown
AFTER_A_TRY = 0.25  # seconds after a try, to see whether it worked
LONGEST_TAP = 0.4  # seconds; a longer press is a drag, and hides the lesson
_MENU_PRESSES = (
    "play",
    "restart",
    "leave",
    "mode",
    "arcade",
)  # these do not count as playing

Place = tuple[float, float] | str  # CSS pixels on the canvas, or an element's `data-locate`


class Coach:
    """A screen's `coach`. A lesson's name is stored once it is done, so keep it as it is.

    It shows a new player the next gesture, without words: after 3 seconds, or at once after a
    failed try. In a mode with `builds`, it works before the match too. It shows nothing in a
    replay, or to a player who set a record without its lessons.
    """

    __all__ = ("done", "needs", "show")  # what games use

    def __init__(self, outbox: Outbox, wait_at: int | None) -> None:
        self.teaching = False  # a newcomer is playing
        self.wait_at = wait_at  # `Game.wait_at`, until the newcomer's first input
        self._waiting = False
        self._outbox = outbox
        self._tries: dict[object, str] = {}  # for each held input, the lesson when it began
        self._pointers: dict[object, float] = {}  # how long each has been down
        self._done: set[str] = set()
        self._next: tuple[str, dict[str, object]] | None = None
        self._lesson = ""
        self._waited: dict[str, float] = {}  # seconds, by lesson, since the page opened
        self._shown: dict[str, object] | None = None

    def needs(self, lesson: str) -> bool:
        """Whether `show` would use this lesson now.

        Ask first if its gesture is slow to work out.
        """
        return self.teaching and self._next is None and lesson not in self._done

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
        """Offer a lesson, from `draw`. Each frame uses the first one that is not done yet.

        Give every way to do it, and the one for the device in use is shown. Keys and a pad's
        controls appear above `at`. Four `actions` are laid out as up, left, down and right.

        A place is CSS pixels on the canvas, or an element's `data-locate`. Touch is shown the
        stick, or else the last action's `data-hold` button. A pad is shown the stick, or else the
        buttons, and a keyboard the keys. Failing those, each is shown the drag or tap, which a
        mouse is shown first.
        """
        if self.needs(lesson):
            path = [_rounded(place) for place in drag or ([tap] if tap else [])]
            gesture = {"path": path, "actions": [*actions], "stick": stick}
            self._next = lesson, {**gesture, "at": at and _rounded(at)}

    def done(self, lesson: str) -> None:
        """Mark a lesson done. It never shows again."""
        if self.teaching and lesson not in self._done:
            self._done.add(lesson)
            self._outbox.append(("learned", lesson))

    # The rest is for the engine.

    @property
    def waiting(self) -> bool:
        """Whether the match stands still for the first input."""
        return self.teaching and self._waiting

    @property
    def has_taught(self) -> bool:
        """Whether a lesson was done, or is waiting to be."""
        return bool(self._done or self._waited)

    def begin(self, teaching: bool) -> None:
        """A match or the title starts. `teaching` says whether the player is new."""
        self.teaching, self._waiting = teaching, False

    def recall(self, lessons: list[str]) -> None:
        """Load the lessons that were done on earlier visits."""
        self._done.update(lessons)
        if lessons:
            self.wait_at = None

    def notice(self, kind: str, details: list[Any]) -> None:
        """Called with each input, before the screen gets it."""
        match kind, details:
            case "action", [name, down]:
                self._hold(("action", name), down)
            case "stick", [side, x, y, *seat]:
                self._hold((side, *seat), x or y)
            case "pointer", [phase, number, *_] if phase != "move":
                self._hold(number, phase == "down")
                self._pointers.pop(number, None)
                if phase == "down":
                    self._pointers[number] = 0
            case "press", [action, _] if action.partition(":")[0] not in _MENU_PRESSES:
                self._end_the_wait()

    def holds(self, tick: int) -> bool:
        """Whether a match must stand still at this tick."""
        self._waiting = self.wait_at is not None and tick >= self.wait_at
        return self.waiting

    def pass_time(self, elapsed: float) -> None:
        if self._lesson:
            self._waited[self._lesson] = self._waited.get(self._lesson, 0) + elapsed
        for number in self._pointers:
            self._pointers[number] += elapsed

    def end_frame(self) -> None:
        """Tell the browser which gesture to show, if that has changed."""
        lesson, gesture = self._next or ("", None)
        self._lesson, self._next = lesson, None
        dragging = any(held > LONGEST_TAP for held in self._pointers.values())
        if dragging or self._waited.get(lesson, 0) < SHOWN_AFTER:
            gesture = None
        if gesture != self._shown:
            self._shown = gesture
            self._outbox.append(("coach", gesture))

    def _hold(self, what: object, down: bool) -> None:
        if down:
            self._tries.setdefault(what, self._lesson)
            self._end_the_wait()
        elif lesson := self._tries.pop(what, ""):
            self._waited[lesson] = max(self._waited.get(lesson, 0), SHOWN_AFTER - AFTER_A_TRY)

    def _end_the_wait(self) -> None:
        if self.teaching:
            self.wait_at, self._waiting = None, False


def _rounded(place: Place) -> Place:
    """Round to whole pixels, so that a gesture is sent again only when it visibly moves."""
    return place if isinstance(place, str) else (round(place[0]), round(place[1]))
