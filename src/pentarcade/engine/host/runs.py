"""Runs that can be continued: each has its own place in `progress.runs`, and ends only that."""

from collections.abc import Collection
from itertools import count
from typing import Any, NamedTuple

from ..present.game import Game
from ..present.progress import Run
from ..simulate.plain import to_plain

MOST_IN_A_MODE = 5  # more than one only come from other tabs, imports and `?seed`


class Saved(NamedTuple):
    key: str  # the mode's name, and from the second run on a number
    mode: str
    run: Run[Any]
    reached: int


class Runs:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.own: Run[Any] | None = None  # the checkpoint that the match in play began from or left
        self._reached: dict[str, int] = {}

    def saved(self, progress: Any) -> list[Saved]:
        """Oldest first."""
        if not any(mode.checkpoint for mode in self.game.modes.values()):
            return []
        named = [(key, key.partition(" ")[0], run) for key, run in progress.runs.items()]
        return [
            Saved(key, mode, run, self._figure(mode, run))
            for key, mode, run in named
            if mode in self.game.modes and self.game.modes[mode].checkpoint
        ]

    def offer(self, progress: Any, mode: str, days: Collection[int]) -> Saved | None:
        """The mode's furthest. A daily run must be for one of `days`, and the latest day's wins."""
        daily = self.game.modes[mode].daily
        mine = [each for each in self.saved(progress) if each.mode == mode]
        alive = [each for each in mine if not daily or each.run.seed in days]
        return max(alive, key=lambda each: (daily and each.run.seed, each.reached), default=None)

    def find(self, progress: Any, mode: str, run: Run[Any] | None) -> Saved | None:
        return next((s for s in self.saved(progress) if (s.mode, s.run) == (mode, run)), None)

    def keep(self, progress: Any, mode: str, run: Run[Any], days: Collection[int]) -> None:
        """Move the present run's checkpoint on, and drop dailies that have lapsed."""
        self.end(progress, mode)
        others = [each for each in self.saved(progress) if each.mode == mode]
        others.sort(key=lambda each: each.reached, reverse=True)
        for place, each in enumerate(others, 1):
            lapsed = self.game.modes[mode].daily and each.run.seed not in days
            if lapsed or place >= MOST_IN_A_MODE:
                del progress.runs[each.key]
        keys = (f"{mode} {n}" if n > 1 else mode for n in count(1))
        progress.runs[next(key for key in keys if key not in progress.runs)] = self.own = run

    def end(self, progress: Any, mode: str) -> None:
        if mine := self.find(progress, mode, self.own):
            del progress.runs[mine.key]
        self.own = None

    def describe(self, saved: Saved, with_mode: bool = True) -> str:
        mode = self.game.modes[saved.mode]
        place = mode.milestone(n=saved.reached)
        return f"{mode.title}, {place}" if with_mode else place

    def _figure(self, name: str, run: Run[Any]) -> int:
        key, mode = repr((name, to_plain(run))), self.game.modes[name]
        if key not in self._reached:
            if len(self._reached) > 100:
                self._reached.clear()
            match = mode.start(run.seed, mode._read_setup(to_plain(run.checkpoint)))
            self._reached[key] = mode.reached(match) if mode.reached else 0
        return self._reached[key]
