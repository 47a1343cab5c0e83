"""The browser's side of a game: its menus, controls and view."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from random import getrandbits
from typing import Any, Generic, Literal, TypeVar, cast

from ..host.saves import Save
from ..simulate.bots import Skill
from ..simulate.match import Command, Event, Match
from ..simulate.table import Table, find_mode
from .camera import Box
from .controls import Controls, Pointer
from .effects import Effects
from .frame import Frame
from .game import Game
from .outbox import Outbox
from .sound import Sound

M = TypeVar("M", bound=Match)


class Screen(ABC, Generic[M]):
    """One lives as long as its page. Override the hooks; the engine keeps the attributes fresh.

    A subclass's `__init__` may use all of them, and need not call this class's.
    """

    match: M | None = None  # None in the menus
    mode: str = "classic"  # the one chosen, or being played
    seed: int = 0  # the present match's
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

    _game: Game
    _save: Save
    _outbox: Outbox
    _pending: list[Command]
    _table: Table | None = None
    _setup: object = None
    _fixed_seed: int | None = None
    _autoplay = False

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
        """The rules reported something."""

    def on_finish(self, match: M) -> None:
        """The match ended. Progress is saved after this."""

    def score(self, match: M, record: int) -> int:
        """A finished match's figure for `Mode.record`, whose best is kept. It counts wins here."""
        return record + (match.outcome == "win")

    def locate(self, name: str) -> tuple[float, float] | None:
        """Where a named thing is on the canvas, in CSS pixels, for scripts and tests."""
        return None

    # Services. The page's `play`, `restart` and `leave` actions call the first three.

    def play(self, setup: object = None, seed: int | None = None) -> None:
        """Start a match in `self.mode`, on `seed` or else `next_seed()`."""
        mode = find_mode(self._game, self.mode)
        seed = self.next_seed() if seed is None else seed
        self._table = Table(mode, seed, setup, Skill.AVERAGE if self._autoplay else None)
        self.match, self.seed, self._setup = cast(M, self._table.match), seed, setup
        self._pending.clear()
        self.effects.clear()
        self.on_start(self.match)

    def restart(self) -> None:
        """Start a new match with the last one's setup."""
        self.play(self._setup)

    def leave(self) -> None:
        """Drop the match and return to the menus."""
        self.match = self._table = None
        self.effects.clear()

    def next_seed(self) -> int:
        """The seed for a new match: `?seed`, else `day` in a daily mode, else a new one."""
        if self._fixed_seed is not None:
            return self._fixed_seed
        return self.day if self._game.modes[self.mode].daily else getrandbits(31)

    def send(self, command: Command) -> None:
        """Give the rules a command on the coming tick."""
        if self.match and self.match.outcome is None and not self._autoplay:
            self._pending.append(command)

    def sound(self, sound: Sound, pitch: float = 1, volume: float = 1) -> None:
        """Play a sound. A `pitch` of 2 is an octave up."""
        self._outbox.play(sound, pitch, volume)

    def notify(self, message: object) -> None:
        """Show a passing message."""
        self._outbox.append(("notice", str(message)))

    def copy(self, text: str) -> None:
        """Put text on the clipboard. "{page}" in it stands for this page's address."""
        self._outbox.append(("copy", text))

    def save(self) -> None:
        """Store `progress` and the records. A bot's play is never stored."""
        if not self._autoplay:
            self._save.progress = self.progress
            self._outbox.append(("store", self._save.dump()))

    @property
    def day(self) -> int:
        """Today by UTC, in days since 1970."""
        return int(time.time() // 86400)
