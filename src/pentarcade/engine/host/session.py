"""A session runs one screen and its match. These are the four kinds:

Controller   Commands come from       Results go to          Clock
Live         people here, and bots    the save, the shelf    RealTime
Challenge    people here, and bots    those, and a verdict   RealTime
Viewer       the recording            nowhere                ReplayClock
OnlineDuel   people here, a friend    the tally, the shelf   RollbackClock
"""

from collections.abc import Callable, Iterable, Mapping
from random import getrandbits
from typing import Any, Literal, Protocol

from ..present.controls import Controls
from ..present.pages import Pages
from ..present.progress import Run
from ..present.screen import Screen, create_screen
from ..simulate.match import Command, Event
from ..simulate.result import Result
from ..simulate.table import Table
from . import text
from .clock import Clock
from .page import Page
from .people import People
from .saver import Saver

Kind = Literal["live", "replay", "online"]  # the page's `data-source`


class Controller(Protocol):
    """Decides when a session's matches start and end."""

    kind: Kind

    def play(self, setup: object, seed: int) -> None:
        """The screen asks for a match."""

    def leave(self) -> None:
        """The screen asks to go back to the title."""

    def press(self, action: str, value: str) -> None:
        """A button on the page was used."""

    def update(self) -> None:
        """Called once a frame, after its ticks, even while another session is on screen."""

    def values(self) -> Mapping[str, object]:
        """Extra values for the page to show."""

    def recover(self, error: Exception) -> bool:
        """Whether the page can go on after this error in a frame."""


class Session:
    """Connects a screen to its match, clock and save. The screen sees it as a `ScreenHost`."""

    screen: Screen[Any]  # made by `start`

    def __init__(
        self,
        page: Page,
        query: Mapping[str, str],
        controller: Controller,
        clock: Clock,
        people: People | None = None,
        saver: Saver | None = None,
    ) -> None:
        """Without a `saver`, the screen gets a copy of the save, so that it can earn nothing."""
        self.page, self.query = page, query
        self.controller, self.clock, self.people, self.saver = controller, clock, people, saver
        self.outbox, self.window, self.coach = page.outbox, page.window, page.coach
        self.modes = page.game.modes
        self.controls, self.pages = Controls(page.input), Pages(page.game.pages)
        self.save = page.save if saver else page.save.copy()
        self.table: Table | None = None
        self.result: Result | None = None  # once the table's match has ended
        self.to_beat: Result | None = None  # in a challenge
        self.seed = 0  # of the latest match
        self.fixed_seed: int | None = page.fixed_seed
        self.restart_setup: object = None
        self.seat_matters = False  # whether the screen has ever asked for its seat
        self._veteran = False  # decided when the match starts, since a match can set a record
        self._short_of_victory = False
        self._on_yes: Callable[[], object] | None = None

    def start(self) -> None:
        create_screen(self.page.game.screen, self)

    @property
    def playing(self) -> bool:
        return self.table is not None and self.clock.runs(self.table)

    @property
    def state(self) -> str:
        return "menu" if self.table is None else "playing" if self.playing else "over"

    @property
    def coached(self) -> bool:
        """Whether to teach the player: a newcomer, in a match or while building its setup."""
        if self.table:
            return bool(self.table.people) and not (self._veteran or self.table.match.outcome)
        builds = self.modes[self.screen.mode].builds
        return builds and self.saver is not None and not self._is_veteran()

    def _is_veteran(self) -> bool:
        """Whether the player set a record without ever starting the coach's lessons."""
        return not self.coach.has_taught and any(
            record and name in self.modes and record > self.modes[name]._first_figure
            for name, record in self.save.records.items()
        )

    def values(self) -> dict[str, object]:
        """What the engine gives the page's bindings."""
        table, result = self.table, self.result
        values: dict[str, object] = {
            "state": self.state,
            "mode": self.screen.mode,
            "outcome": table and table.match.outcome,
            "record": 0,
            "new_record": False,
            "arcade_counts": self.saver is not None,
            "arcade_watching": self.people is None,
        }
        if table and table.rules.fastest:
            values["time"] = table.rules._shown(table.tick) or "0:00.00"
        if table and table.rules is self.page.game._event and table.rules.reached:
            values["arcade_points"] = str(table.rules.reached(table.match))
            values["arcade_twist"] = table.rules._twist(table.seed)
        if result:
            values["arcade_result"] = {
                name: getattr(result, name) for name in ("outcome", "victory", "whose", "counted")
            }
        if self.page.game.pages:
            values["page"] = self.pages.top or (None if table else "title")
        values.update(self.controller.values())
        return values

    # What the screen asks for.

    @property
    def seat(self) -> int:
        self.seat_matters = True
        return self.table.seat if self.table else 0

    @property
    def saved_run(self) -> Run[Any] | None:
        saved = self.saver and self.saver.saved_run(self.screen.mode, self.screen.day)
        return saved.run if saved else None

    def play(self, setup: object, seed: int) -> None:
        self.controller.play(setup, seed)

    def leave(self) -> None:
        self.controller.leave()

    def next_seed(self) -> int:
        if self.fixed_seed is not None:
            return self.fixed_seed
        return self.screen.day if self.modes[self.screen.mode].daily else getrandbits(31)

    def send(self, command: Command) -> None:
        if self.people and self.table and self.playing:
            self.people.send(self.table, command)

    def store(self) -> None:
        if self.saver:
            self.saver.store()

    def ask(
        self,
        question: object,
        then: Callable[[], object],
        losses: Iterable[object],
        accept: object = None,
        decline: object = None,
    ) -> None:
        self._on_yes = then
        lines = [str(loss) for loss in losses]
        choices = str(accept or text.ERASE), str(decline or text.KEEP)
        self.outbox.append(("ask", str(question), lines, *choices))

    def answer(self, yes: bool) -> None:
        then, self._on_yes = self._on_yes, None
        if yes and then:
            then()

    # Saved runs.

    def choose_the_waiting_run(self) -> None:
        """Open the title on the mode that saved last, so that Continue comes first."""
        if self.saver and not self.table and (saved := self.saver.latest_run(self.screen.day)):
            self.screen.mode = saved.mode

    def leave_a_lost_run(self) -> None:
        """Leave the match if another tab or an import has removed its saved run."""
        saver, table = self.saver, self.table
        if saver and table and saver.runs.own and not saver.run_in_play(table):
            saver.runs.own = None
            self.screen.leave()
            self.outbox.append(("resume",))  # there is no match left to be paused
            self.page.notify(text.RUN_ELSEWHERE)

    # The match.

    def show(self, table: Table | None) -> None:
        """Start the screen afresh on this table's match, or on its title."""
        self.table, self.result = table, None
        self.pages.close()
        self.screen.effects.clear()
        if self.people:
            self.people.forget()
        self._veteran = self._is_veteran()
        self._short_of_victory = bool(table and not _at_victory(table))
        if table:
            self.screen.mode, self.seed = table.mode, table.seed
        self.coach.begin(self.coached)
        if table:
            self.screen.on_start(table.match)

    def show_result(self, table: Table) -> None:
        """Show the result of a match that ended before a reload, without counting it again."""
        self.screen.on_finish(table.match)
        self.result = Result.of(table)

    def pass_time(self, elapsed: float) -> None:
        self.screen.time += elapsed * (self.clock.animation_rate if self.playing else 1)
        self.window.time = self.screen.time
        self.coach.pass_time(elapsed)

    def tick(self) -> None:
        table, people = self.table, self.people
        if table and self.playing and self.clock.may_tick(table):
            commands = people.commands(self.screen, table) if people else []
            offset = table.offset
            self.report(table, self.clock.tick(table, commands))
            if table.offset != offset:  # a replay has come to where its run was continued
                self.screen.on_start(table.match)

    def report(self, table: Table, events: list[Event]) -> None:
        """Tell the save and the screen what has happened, and end the match if it is over."""
        if self.saver:
            self.saver.follow(table, events, self.screen.day)
        for event in events:
            self.screen.on_event(table.match, event)
        if table.match.outcome and not self.result:
            self._finish(table)
        elif self._short_of_victory and _at_victory(table):
            self._short_of_victory = False
            result = Result.of(table)._replace(counted=self.saver is not None)
            if result.whose == "player":  # now, since a run that is won may never end
                self._shelve(table, result)

    def _finish(self, table: Table) -> None:
        result = Result.of(table)
        if self.saver:
            result = self.saver.finish(table, result, self.screen)
        else:
            self.screen.on_finish(table.match)
        if result.whose == "player":
            self._shelve(table, result)
        if table is self.table:  # `on_finish` may have started another match
            self.result = result

    def _shelve(self, table: Table, result: Result) -> None:
        on_its_day = self.saver.counts_for_the_day if self.saver else table.seed == self.screen.day
        practice = table.rules.daily and not on_its_day
        self.page.shelf.add(table, result, self.to_beat, practice)


def _at_victory(table: Table) -> bool:
    rules = table.rules
    return bool(
        rules.victory_at and rules.reached and rules.reached(table.match) >= rules.victory_at
    )
