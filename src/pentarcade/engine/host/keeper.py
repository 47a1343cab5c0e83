"""Keeps what a match earns, from the moment that it is earned: records, runs and the streak."""

from copy import deepcopy
from typing import Any

from ..present.game import Game
from ..present.outbox import Outbox
from ..present.progress import Run
from ..present.screen import Screen
from ..simulate.match import Event
from ..simulate.table import Table
from . import text
from .daily import Calendar
from .runs import Runs, Saved
from .saves import Save


class Keeper:
    def __init__(self, game: Game, screen: Screen[Any], outbox: Outbox, seed: int | None) -> None:
        self.game, self.screen, self.outbox, self.fixed_seed = game, screen, outbox, seed
        self.runs = Runs(game)
        self.stores = True  # not while a bot plays
        self._dated = False  # the match in play counts for the streak
        self.set_a_record: Table | None = None
        self._has_streak = any(mode.streak for mode in game.modes.values())
        self.take(Save(game))

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.screen.day, self.fixed_seed)

    def take(self, save: Save) -> None:
        self.save, self.screen.progress = save, save.progress

    def store(self) -> None:
        if self.stores:
            self.save.progress = self.screen.progress
            self.outbox.append(("store", self.save.dump()))

    # Saved runs.

    def offer(self, mode: str) -> Saved | None:
        """The run that Continue would take up in this mode."""
        if not (self.game.modes[mode].checkpoint and self.stores):
            return None
        return self.runs.offer(self.screen.progress, mode, self.calendar.open_days)

    def own(self, table: Table) -> Saved | None:
        return self.runs.find(self.screen.progress, table.mode, self.runs.own)

    def erase(self, saved: Saved) -> None:
        # Another tab may have moved it on while the question was open.
        if found := self.runs.find(self.screen.progress, saved.mode, saved.run):
            del self.screen.progress.runs[found.key]
            self.store()

    # A match.

    def begin(self, table: Table) -> bool:
        """Returns whether the match continues a saved run."""
        self._dated = table.rules.daily and self.calendar.counts(table.seed)
        saved = self.runs.find(self.screen.progress, table.mode, Run(table.seed, table.setup))
        self.runs.own = saved.run if saved else None
        return saved is not None

    def follow(self, table: Table, events: list[Event]) -> None:
        """After each tick, so that a closed tab loses nothing."""
        if not self.stores:
            return
        rules, match = table.rules, table.match
        changed = rules.reached is not None and self._note(table, rules.reached(match))
        for event in events:
            if rules.checkpoint and (checkpoint := rules.checkpoint(match, event)):
                run, today = Run(table.seed, deepcopy(checkpoint)), self.screen.day
                self.runs.keep(self.screen.progress, table.mode, run, (today, today - 1, run.seed))
                self._do_the_day(table)  # a run that is won and goes on may never end
                changed = True
        if changed:
            self.store()

    def finish(self, table: Table) -> None:
        screen, rules, match = self.screen, table.rules, table.match
        if self.stores:
            self.runs.end(screen.progress, table.mode)
            self._do_the_day(table)
        screen.on_finish(match)
        if rules.fastest:
            if self.stores and match.outcome == "win":
                self._note(table, match.tick)
        elif not rules.reached:
            score = screen.score(match, self.save.records.get(table.mode, 0))
            if self.stores:
                self._note(table, score)
        screen.save()

    def _do_the_day(self, table: Table) -> None:
        if self._dated and table.rules.streak and table.rules.streak(table.match):
            self.screen.progress.streak.mark(table.seed)

    def _note(self, table: Table, figure: int) -> bool:
        if not table.rules._beats(figure, self.save.records.get(table.mode, 0)):
            return False
        self.save.records[table.mode] = figure
        self.set_a_record = table
        return True

    # For the page's bindings.

    def values(self, table: Table | None) -> dict[str, object]:
        mode = self.screen.mode
        rules = self.game.modes[mode]
        values: dict[str, object] = {
            "record": rules._shown(self.save.records.get(mode, 0)),
            "new_record": table is not None and table is self.set_a_record,
        }
        if table and rules.fastest:
            values["time"] = rules._shown(table.match.tick) or "0:00.00"
        if table and not table.match.outcome:
            return values
        here = None if table else self.offer(mode)
        if not table and (saved := here or self._elsewhere()):
            words = text.CONTINUE(run=self.runs.describe(saved, with_mode=not here))
            values["arcade_run"] = {
                "here": bool(here),
                "other": not here and saved.mode,
                "words": words,
            }
        if self._has_streak:
            calendar, streak = self.calendar, self.screen.progress.streak
            values["arcade_done"] = streak.last_day == calendar.today
            if rules.streak:
                seed = table.seed if table else here.run.seed if here else calendar.open_days[0]
                counts = self._dated if table else calendar.counts(seed)
                values["arcade_daily"] = calendar.line(seed, counts, streak)
        return values

    def _elsewhere(self) -> Saved | None:
        """A page opens on classic, so a mode that keeps no runs points to the latest of another."""
        if self.game.modes[self.screen.mode].checkpoint:
            return None
        latest_first = reversed(self.runs.saved(self.screen.progress))
        return next(filter(None, (self.offer(each.mode) for each in latest_first)), None)
