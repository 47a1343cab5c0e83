"""The browser's side of a game: its menus, controls and view."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Literal, Protocol, TypeVar, cast

from ..simulate.match import Command, Event, Match
from .camera import Box
from .coach import Coach
from .controls import Controls, Pointer
from .effects import Effects
from .frame import Frame
from .music import Music
from .outbox import Outbox
from .pages import Pages
from .sound import Sound

M = TypeVar("M", bound=Match)
T = TypeVar("T")


class Services(Protocol):
    """What a screen asks of the floor above, where host/session.py answers."""

    outbox: Outbox
    setup: object

    def play(self, setup: object, seed: int) -> None: ...
    def leave(self) -> None: ...
    def next_seed(self) -> int: ...
    def send(self, command: Command) -> None: ...
    def save(self) -> None: ...
    def ask(
        self, question: object, then: Callable[[], object], losses: Iterable[object], accept: object
    ) -> None: ...


class _Asked(Generic[T]):
    """A read-only attribute of the session. Unlike a property, it gives way to a game's own."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, screen: "Screen[Any]", owner: type) -> T:
        return cast(T, self if screen is None else getattr(screen._session_, self.name))


class Screen(ABC, Generic[M]):
    """One lives as long as its page. Override the hooks; the engine keeps the attributes fresh.

    A subclass's `__init__` may use all of them, and need not call this class's.
    """

    match: M | None = None  # None in the menus. It can be swapped for a copy: keep no part of it
    mode: str = "classic"  # the one chosen, or being played
    seed: int = 0  # the present match's
    seat = _Asked[int]()  # whose side to show
    people = _Asked[tuple[int, ...]]()  # the seats played from this page; none while watching
    pages = _Asked[Pages]()
    coach = _Asked[Coach]()
    progress: Any  # an instance of `Game.progress`; change it, then call `save`
    controls: Controls
    effects: Effects
    box: Box  # the canvas, in CSS pixels
    areas: Mapping[str, Box]  # where each `data-area` element lies on the canvas
    options: Mapping[str, bool]  # the player's settings for `Game.options`
    query: Mapping[str, str]  # the parameters in the page's address
    time: float = 0  # seconds for animation; it stands still in a pause
    calm: bool = False  # the player asked for reduced motion and flashing
    device: Literal["mouse", "keys", "touch", "pad"] = "mouse"  # the one used last
    speed: float = 1  # set it to run the match faster or slower
    guarded: bool = False  # set it to have the browser ask before closing a running match

    _session_: Services  # spelt so that no game's own name is likely to meet it

    # Hooks.

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Draw this frame, in the menus too."""

    def hud(self) -> Mapping[str, object]:
        """The values that the page's bindings show: plain data, `Text` and `Sprite`."""
        return {}

    def control(self, match: M) -> Iterable[Command]:
        """The people's commands for the coming tick, from what is held."""
        return ()

    def on_press(self, action: str, value: str) -> None:
        """A `data-action` element was used, or one of `Game.actions` went down."""

    def on_pointer(self, pointer: Pointer) -> None:
        """A pointer went down, moved or was let go."""

    def on_start(self, match: M) -> None:
        """A match began, perhaps with no menu before it, under `?autoplay`."""

    def on_event(self, match: M, event: Event) -> None:
        """The rules reported something. It may come late, so `match` may have moved on."""

    def on_finish(self, match: M) -> None:
        """The match ended. Progress is saved after this."""

    def score(self, match: M, record: int) -> int:
        """A finished match's figure for `Mode.record`, whose best is kept. It counts wins here.

        It is not asked in a mode that has `Mode.reached`.
        """
        return record + (match.outcome == "win")

    def locate(self, name: str) -> tuple[float, float] | None:
        """Where a named thing is on the canvas, in CSS pixels, for scripts and tests."""
        return None

    # Services. The page's `play`, `restart` and `leave` actions call the first three.

    def play(self, setup: object = None, seed: int | None = None) -> None:
        """Start a match in `self.mode`, on `seed` or else `next_seed()`."""
        self._session_.play(setup, self.next_seed() if seed is None else seed)

    def restart(self) -> None:
        """Start a new match with the last one's setup. A continued run starts from the top."""
        self.play(self._session_.setup)

    def leave(self) -> None:
        """Drop the match and return to the title."""
        self._session_.leave()

    def next_seed(self) -> int:
        """The seed for a new match: `?seed`, else `day` in a daily mode, else a new one."""
        return self._session_.next_seed()

    def send(self, command: Command) -> None:
        """Give the rules a command on the coming tick."""
        self._session_.send(command)

    def sound(
        self, sound: Sound | Music, pitch: float = 1, volume: float = 1, *, gap: float = 0
    ) -> None:
        """Play a sound, unless it played in the last `gap` seconds. A `pitch` of 2 is an octave up.

        `Music` plays once, as a fanfare, at its own pitch and volume.
        """
        self._session_.outbox.play(sound, pitch, volume, self.time, gap)

    def notify(self, message: object) -> None:
        """Show a passing message."""
        self._session_.outbox.append(("notice", str(message)))

    def ask(
        self,
        question: object,
        then: Callable[[], object],
        losses: Iterable[object] = (),
        accept: object = None,
    ) -> None:
        """Ask before something is erased, listing `losses`. Only a yes calls `then`.

        `accept` is the label of the button that says yes, where "Erase" would not fit.
        """
        self._session_.ask(question, then, losses, accept)

    def copy(self, text: str) -> None:
        """Put text on the clipboard. "{page}" in it stands for this page's address."""
        self._session_.outbox.append(("copy", text))

    def save(self) -> None:
        """Store `progress` and the records. A bot's play is never stored."""
        self._session_.save()

    @property
    def day(self) -> int:
        """Today by UTC, in days since 1970."""
        return int(time.time() // 86400)
