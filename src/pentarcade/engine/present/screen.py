"""`Screen` is the base class for a game's menus, controls and drawing."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from ..simulate.match import Command, Event, Match
from ..simulate.mode import Mode
from ..simulate.table import Table
from .camera import Box
from .coach import Coach
from .controls import Controls, Pointer
from .effects import Effects
from .frame import Frame
from .music import Music
from .outbox import Outbox
from .pages import Pages
from .progress import Run
from .sound import Sound
from .window import Device, Window

M = TypeVar("M", bound=Match)


class HoldsProgress(Protocol):
    """The part of a save that a screen can reach."""

    progress: Any


class ScreenHost(Protocol):
    """What a screen needs from the engine. `Session`, in engine/host, provides it."""

    screen: "Screen[Any]"
    modes: Mapping[str, Mode]
    query: Mapping[str, str]
    window: Window
    outbox: Outbox
    controls: Controls
    pages: Pages
    coach: Coach
    table: Table | None
    seed: int
    restart_setup: object

    @property
    def seat(self) -> int: ...
    @property
    def save(self) -> HoldsProgress: ...
    @property
    def saved_run(self) -> Run[Any] | None: ...
    def play(self, setup: object, seed: int) -> None: ...
    def leave(self) -> None: ...
    def next_seed(self) -> int: ...
    def send(self, command: Command) -> None: ...
    def store(self) -> None: ...
    def ask(
        self,
        question: object,
        then: Callable[[], object],
        losses: Iterable[object],
        accept: object,
        decline: object,
    ) -> None: ...


class Screen(ABC, Generic[M]):
    """A game's menus, controls and drawing.

    Override `draw`, `hud`, `control` and the `on_` methods.

    A subclass's `__init__` need not call `super().__init__()`.
    """

    mode: str
    """The name of the mode that is chosen, or being played."""
    time: float
    """Seconds, for animation. It stands still in a pause."""
    speed: float = 1
    """Set it to change the match's pace: 2 is twice as fast."""
    guarded: bool = False
    """Set it to have the browser ask before it closes a running match.

    The browser's Back then calls `leave`.
    """
    effects: Effects
    """Particles, labels and shake."""
    controls: Controls
    """The keys, buttons and sticks being held."""

    def _connect_to_host(self, host: ScreenHost) -> None:
        self.__host = host  # two underscores, so that it cannot clash with a game's names
        self.mode, self.time = host.query.get("mode", "classic"), host.window.time
        self.effects, self.controls = Effects(self), host.controls
        host.screen = self

    @property
    def match(self) -> M | None:
        """The match being played, or None in the menus.

        It can be replaced by a copy, so store no part of it.
        """
        table = self.__host.table
        return table and table.match  # type: ignore[return-value]

    @property
    def seed(self) -> int:
        """The latest match's seed."""
        return self.__host.seed

    @property
    def seat(self) -> int:
        """The seat whose side to show."""
        return self.__host.seat

    @property
    def people(self) -> tuple[int, ...]:
        """The seats played from this page, in the order of their controls. Empty while watching."""
        return self.__host.table.people if self.__host.table else ()

    @property
    def progress(self) -> Any:
        """An instance of `Game.progress`. Change it, then call `save`.

        An import may replace it at any time.
        """
        return self.__host.save.progress

    @progress.setter
    def progress(self, progress: Any) -> None:
        self.__host.save.progress = progress

    @property
    def pages(self) -> Pages:
        """The open menu pages.

        While one is open, actions do not reach `on_press`.
        """
        return self.__host.pages

    @property
    def coach(self) -> Coach:
        """Shows a newcomer the next gesture."""
        return self.__host.coach

    @property
    def box(self) -> Box:
        """The canvas, in CSS pixels."""
        return self.__host.window.box

    @property
    def areas(self) -> Mapping[str, Box]:
        """Where each `data-area` element lies on the canvas, in CSS pixels.

        It is empty where there is no browser.
        """
        return self.__host.window.areas

    @property
    def options(self) -> Mapping[str, bool]:
        """The player's settings for `Game.options`."""
        return self.__host.window.options

    @property
    def calm(self) -> bool:
        """Whether the player asked for reduced motion and flashing."""
        return self.__host.window.calm

    @property
    def device(self) -> Device:
        """What the first player used last: "mouse", "keys", "touch" or "pad"."""
        return self.__host.window.device

    @property
    def query(self) -> Mapping[str, str]:
        """The parameters in the page's address."""
        return self.__host.query

    def run_to_continue(self) -> Run[Any] | None:
        """The saved run that Continue would resume in this mode."""
        return self.__host.saved_run

    # Methods to override.

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Draw this frame, in the menus too."""

    def hud(self) -> Mapping[str, object]:
        """The values that the page's bindings show: plain data, `Text` and `Sprite`."""
        return {}

    def control(self, match: M) -> Iterable[Command]:
        """The players' commands for the next tick, from `self.controls`."""
        return ()

    def on_press(self, action: str, value: str) -> None:
        """A `data-action` element was used, or one of `Game.actions` went down."""

    def on_pointer(self, pointer: Pointer) -> None:
        """A pointer went down, moved or was let go.

        A mouse also moves while its button is up.
        """

    def on_start(self, match: M) -> None:
        """A match began, perhaps with no menu before it, under `?autoplay`.

        A replay calls this too, and again after each seek.
        """

    def on_event(self, match: M, event: Event) -> None:
        """The rules reported something. It may come late, so `match` may have moved on."""

    def on_finish(self, match: M) -> None:
        """The match ended. Progress is saved after this."""

    def score(self, match: M, record: int) -> int:
        """A finished match's score. The best is the record. By default it counts wins.

        A fraction is dropped. It is not called in a mode that has `Mode.reached`.
        """
        return record + (match.outcome == "win")

    def locate(self, name: str) -> tuple[float, float] | None:
        """Where a named thing is on the canvas, in CSS pixels, for scripts and tests."""
        return None

    # Methods to call. The page's `play`, `restart` and `leave` buttons call the first three.

    def play(self, setup: object = None, seed: int | None = None) -> None:
        """Start a match in `self.mode`, on `seed` or else `next_seed()`."""
        self.__host.play(setup, self.next_seed() if seed is None else seed)

    def restart(self) -> None:
        """Start a new match with the last one's setup.

        A continued run starts from its beginning.
        """
        self.play(self.__host.restart_setup)

    def leave(self) -> None:
        """Drop the match and return to the title."""
        self.__host.leave()

    def next_seed(self) -> int:
        """The seed for a new match: `?seed`, else `day` in a daily mode, else a new one."""
        return self.__host.next_seed()

    def send(self, command: Command) -> None:
        """Give the rules a command on the coming tick."""
        self.__host.send(command)

    def sound(
        self, sound: Sound | Music, pitch: float = 1, volume: float = 1, *, gap: float = 0
    ) -> None:
        """Play a sound, unless it played in the last `gap` seconds. A `pitch` of 2 is an octave up.

        `Music` plays once, as a fanfare, at its own pitch and volume.
        """
        self.__host.outbox.play(sound, pitch, volume, self.time, gap)

    def notify(self, message: object) -> None:
        """Show a message for a moment."""
        self.__host.outbox.append(("notice", str(message)))

    def ask(
        self,
        question: object,
        then: Callable[[], object],
        losses: Iterable[object] = (),
        accept: object = None,
        decline: object = None,
    ) -> None:
        """Ask before something is erased, listing `losses`. Only a yes calls `then`.

        `accept` and `decline` label the two buttons, where "Erase" and "Keep it" would not fit.
        """
        self.__host.ask(question, then, losses, accept, decline)

    def copy(self, text: str) -> None:
        """Put text on the clipboard. "{page}" in it stands for this page's address.

        A link of over 2,000 characters is offered as its code instead.
        """
        self.__host.outbox.append(("copy", text))

    def save(self) -> None:
        """Store `progress` and the records. A bot's play is never stored."""
        self.__host.store()

    @property
    def day(self) -> int:
        """Today by UTC, in days since 1970."""
        return int(time.time() // 86400)


def create_screen(kind: type[Screen[Any]], host: ScreenHost) -> None:
    """Create a game's screen. It is connected to `host` before the game's `__init__` runs."""

    def __init__(screen: Screen[Any]) -> None:
        screen._connect_to_host(host)
        kind.__init__(screen)

    type(kind.__name__, (kind,), {"__init__": __init__, "__module__": kind.__module__})()
