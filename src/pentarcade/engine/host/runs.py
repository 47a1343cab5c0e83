"""Keeps track of the runs that can be continued, which are saved in `progress.runs`.

A mode can have any number. With `Mode.checkpoint`, a run is one match, and this file saves and ends
it. With `Mode.run_title`, it lasts many matches, and the game updates it.
"""

from collections.abc import Collection
from itertools import count
from typing import Any, NamedTuple

from ..present.game import Game
from ..present.progress import Run
from ..simulate.plain import to_plain
from . import text


class Saved(NamedTuple):
    """A saved run, with its key in `progress.runs` and its `Mode.reached`."""

    key: str  # the mode's name, perhaps followed by the run's name or a number
    mode: str
    run: Run[Any]
    reached: int


class Runs:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.own: Run[Any] | None = None  # the saved run of the match being played
        # The title asks in every frame, so these are worked out only when the runs change.
        self._runs: dict[str, Run[Any]] = {}
        self._saved: dict[str, Saved] = {}
        self._offers: dict[object, Saved | None] = {}

    def saved(self, progress: Any) -> list[Saved]:
        """All saved runs, oldest first."""
        self._refresh(progress)
        return list(self._saved.values())

    def offer(self, progress: Any, mode: str, days: Collection[int]) -> Saved | None:
        """The run that has got furthest. In a daily mode, it is from the latest of `days`."""
        if self.game.modes[mode].run_title:
            return None  # its own menus choose among them
        self._refresh(progress)
        if (mode, *days) not in self._offers:
            daily = self.game.modes[mode].daily
            mine = [each for each in self._saved.values() if each.mode == mode]
            alive = [each for each in mine if not daily or each.run.seed in days]
            self._offers[mode, *days] = max(
                alive, key=lambda each: (daily and each.run.seed, each.reached), default=None
            )
        return self._offers[mode, *days]

    def latest(self, progress: Any, days: Collection[int]) -> Saved | None:
        """The run that was saved last, of those that can still be played."""
        self._refresh(progress)
        if (None, *days) not in self._offers:
            alive = (
                each
                for each in reversed(self._saved.values())
                if not self.game.modes[each.mode].daily or each.run.seed in days
            )
            self._offers[None, *days] = next(alive, None)
        return self._offers[None, *days]

    def find(self, progress: Any, mode: str, run: Run[Any] | None) -> Saved | None:
        """Find a saved run.

        Runs of many matches are left out, since one match does not end them.
        """
        if self.game.modes[mode].run_title:
            return None
        return next((s for s in self.saved(progress) if (s.mode, s.run) == (mode, run)), None)

    def lost(self, old: Any, new: Any) -> list[Saved]:
        """The runs that would be lost if the progress `new` replaced `old`."""
        kept = {repr((each.mode, each.run)) for each in self.saved(new)}
        return [each for each in self.saved(old) if repr((each.mode, each.run)) not in kept]

    def keep(self, progress: Any, mode: str, run: Run[Any], days: Collection[int]) -> str:
        """Save the current run's new checkpoint, drop expired daily runs, and return its key."""
        self.end(progress, mode)
        if self.game.modes[mode].daily:
            for each in self.saved(progress):
                if each.mode == mode and each.run.seed not in days:
                    del progress.runs[each.key]
        keys = (f"{mode} {n}" if n > 1 else mode for n in count(1))
        key = next(key for key in keys if key not in progress.runs)
        progress.runs[key] = self.own = run
        return key

    def end(self, progress: Any, mode: str) -> None:
        if mine := self.find(progress, mode, self.own):
            del progress.runs[mine.key]
        self.own = None

    def describe(self, saved: Saved, with_mode: bool = True) -> str:
        mode = self.game.modes[saved.mode]
        title = mode.run_title
        place = str(title(saved.run.checkpoint)) if title else mode.milestone(n=saved.reached)
        if saved.reached == mode.victory_at:
            place = str(text.VICTORY)
        return f"{mode.title}, {place}" if with_mode else place

    def _refresh(self, progress: Any) -> None:
        modes = self.game.modes
        if not any(mode._has_runs for mode in modes.values()) or progress.runs == self._runs:
            return
        saved = {}
        for key, run in progress.runs.items():
            mode, known = key.partition(" ")[0], self._saved.get(key)
            if mode in modes and modes[mode]._has_runs:
                same = known and known.run == run
                reached = known.reached if known and same else self._figure(mode, run)
                saved[key] = Saved(key, mode, run, reached)
        self._runs, self._saved, self._offers = dict(progress.runs), saved, {}

    def _figure(self, name: str, run: Run[Any]) -> int:
        mode = self.game.modes[name]
        match = mode.start(run.seed, mode._read_setup(to_plain(run.checkpoint)))
        return mode.reached(match) if mode.reached else 0
