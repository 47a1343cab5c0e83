"""Saves records, runs and the streak as soon as a match changes them."""

from copy import deepcopy
from typing import TYPE_CHECKING, Any

from ..present.progress import Run
from ..present.screen import Screen
from ..simulate.match import Event
from ..simulate.plain import to_plain
from ..simulate.result import Result
from ..simulate.table import Table
from .daily import Calendar
from .page import Page
from .runs import Runs, Saved

if TYPE_CHECKING:
    from .history import History


class Saver:
    def __init__(self, page: Page, fixed_seed: int | None) -> None:
        self.page, self.save, self.fixed_seed = page, page.save, fixed_seed
        self.runs = Runs(page.game)
        self.counts_for_the_day = False  # whether the current match counts for the streak
        self.record_set_by: Table | None = None
        self._history: History | None = None  # of the run in play, up to its last checkpoint
        self._points: int | None = None  # of the event in play, as the page was last told

    def store(self) -> None:
        save, runs = self.save, getattr(self.save.progress, "runs", ())
        save.histories = {key: each for key, each in save.histories.items() if key in runs}
        self.page.outbox.append(("store", self.save.dump()))

    # Saved runs.

    def saved_run(self, mode: str, today: int) -> Saved | None:
        """The run that Continue would resume in this mode."""
        days = Calendar(today, self.fixed_seed).open_days
        return self.runs.offer(self.save.progress, mode, days)

    def latest_run(self, today: int) -> Saved | None:
        """The run that saved last."""
        return self.runs.latest(self.save.progress, Calendar(today, self.fixed_seed).open_days)

    def run_in_play(self, table: Table) -> Saved | None:
        return self.runs.find(self.save.progress, table.mode, self.runs.own)

    def erase(self, saved: Saved) -> None:
        # Another tab may have moved it on while the question was open.
        if found := self.runs.find(self.save.progress, saved.mode, saved.run):
            del self.save.progress.runs[found.key]
            self.store()

    # A match.

    def begin(self, table: Table, today: int) -> bool:
        """Returns whether the match continues a saved run."""
        calendar = Calendar(today, self.fixed_seed)
        self.counts_for_the_day = table.rules.daily and calendar.counts(table.seed)
        self._points = None
        self._report_points(table)
        saved = self.runs.find(self.save.progress, table.mode, Run(table.seed, table.setup))
        self.runs.own, self._history = saved.run if saved else None, None
        if saved and saved.key in self.save.histories:
            from .history import attach  # start-up has no need of it

            self._history = attach(self.save.histories[saved.key], table)
        return saved is not None

    def follow(self, table: Table, events: list[Event], today: int) -> None:
        """Save any new record or checkpoint.

        Called on each tick, so closing the tab loses nothing.
        """
        rules, match = table.rules, table.match
        changed = rules.reached is not None and self._update_record(table, rules.reached(match))
        if checkpoint := rules._checkpoint_after(match, events):
            from .history import extended

            run = Run(table.seed, deepcopy(checkpoint))
            key = self.runs.keep(self.save.progress, table.mode, run, (today, today - 1, run.seed))
            self._history = extended(self._history, table, checkpoint)
            self.save.histories[key] = to_plain(self._history)
            self._mark_the_day(table)  # a run that is won and goes on may never end
        if changed or checkpoint:
            self.store()
        self._report_points(table)

    def finish(self, table: Table, result: Result, screen: Screen[Any]) -> Result:
        """Save a finished match.

        The streak is updated before `on_finish`, and the score after it.
        """
        rules, records = table.rules, self.save.records
        self.runs.end(self.save.progress, table.mode)
        self._mark_the_day(table)
        self._report_points(table, finished=True)
        screen.on_finish(table.match)
        if rules.fastest and result.outcome == "win":
            self._update_record(table, result.ticks)
        elif not (rules.fastest or rules.reached):
            self._update_record(table, screen.score(table.match, records.get(table.mode, 0)))
        screen.save()
        record = records.get(table.mode) if self.record_set_by is table else None
        return result._replace(counted=True, new_record=record)

    def _report_points(self, table: Table, finished: bool = False) -> None:
        """Send an event's points to the browser, which stores them for the pentathlon's page."""
        if table.rules is not self.page.game._event or not table.rules.reached:
            return
        points = table.rules.reached(table.match)
        if finished or points != self._points:
            self._points = points
            result = {"day": table.seed, "points": points, "counts": self.counts_for_the_day}
            self.page.outbox.append(("event", result | {"finished": finished}))

    def _mark_the_day(self, table: Table) -> None:
        if self.counts_for_the_day and table.rules.streak and table.rules.streak(table.match):
            self.save.progress.streak.mark(table.seed)

    def _update_record(self, table: Table, figure: float) -> bool:
        figure = int(figure)  # a game may well give a distance or a time
        if not table.rules._beats(figure, self.save.records.get(table.mode, 0)):
            return False
        self.save.records[table.mode] = figure
        self.record_set_by = table
        return True
