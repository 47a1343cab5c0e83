"""A visit to a game: the table under its screen, and the way from the title to a match and back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import getrandbits
from typing import Any

from ..present.coach import Coach
from ..present.controls import Controls, Pointer
from ..present.effects import Effects
from ..present.game import Game
from ..present.outbox import Outbox
from ..present.pages import Pages
from ..present.screen import Screen
from ..simulate.bots import Skill
from ..simulate.match import Command
from ..simulate.mode import find_mode
from ..simulate.table import Table
from . import text
from .keeper import Keeper
from .newcomer import Newcomer
from .runs import Saved

_OWN_PRESSES = ("arcade:open", "arcade:continue", "arcade:new")


class Session:
    source = "live"  # the page's `data-source`
    paused = False  # by its own controls, as a replay can be

    def __init__(self, game: Game, query: Mapping[str, str], outbox: Outbox) -> None:
        """The screen is furnished here, and its `__init__` is left for when the inputs are in."""
        self.game = game
        self.outbox = outbox
        self.guests: list[Session] = []  # replays, challenges and duels; the last has the page
        self.seat_matters = False  # whether the screen has ever asked for its seat
        self.pages = Pages(game.pages)
        self.coach = Coach(self.outbox)
        self.newcomer = Newcomer(game, self.coach, query)
        self.table: Table | None = None
        self.setup: object = None  # what Restart starts from
        self.autoplay = "autoplay" in query
        self.fixed_seed = _whole_number(query, "seed")
        self.chair = ("debug" in query and _whole_number(query, "seat")) or 0  # for trying seat 1
        self._pending: list[Command] = []
        self._finished: Table | None = None
        self._had_records = False  # as the match began, since some are set while it goes on
        self._chores: Iterator[None] = iter(())  # one a frame
        self._on_yes: Callable[[], object] | None = None

        self.screen: Screen[Any] = game.screen.__new__(game.screen)
        screen = self.screen
        screen._session_, screen.query, screen.mode = self, query, query.get("mode", "classic")
        screen.controls, screen.effects = Controls(), Effects()
        find_mode(game, screen.mode)
        self.keeper = Keeper(game, screen, self.outbox, self.fixed_seed)
        self.keeper.stores = not (self.autoplay or self.chair)

    @property
    def seat(self) -> int:
        self.seat_matters = True
        return self.table.seat if self.table else 0

    @property
    def people(self) -> tuple[int, ...]:
        return self.table.people if self.table else ()

    @property
    def playing(self) -> bool:
        table = self.table
        return table is not None and (table.running if self.autoplay else not table.match.outcome)

    @property
    def state(self) -> str:
        return "menu" if self.table is None else "playing" if self.playing else "over"

    @property
    def pace(self) -> float:
        """Of the match, against the clock."""
        return self.screen.speed

    def visits(self) -> list["Session"]:
        return [self, *self.guests]

    def values(self) -> dict[str, object]:
        """What the engine gives the page's bindings."""
        table = self.table
        values = self.keeper.values(table)
        values.update(
            state=self.state, mode=self.screen.mode, outcome=table and table.match.outcome
        )
        if table and table.seat:
            values["arcade_seat"] = table.seat
        if self.game.pages:  # a game without them may have a `page` of its own
            values["page"] = self.pages.top or (None if table else "title")
        return values

    # What the screen asks for.

    def play(self, setup: object, seed: int) -> None:
        table = Table(self.game, self.screen.mode, seed, setup)
        table.seat = min(self.chair, table.match.seats - 1)
        table.seat_bots(
            Skill.AVERAGE if self.autoplay else None, Skill.AVERAGE if table.seat else None
        )
        self.setup = None if self.keeper.begin(table) else setup
        self.sit(table)

    def sit(self, table: Table) -> None:
        self._clear()
        screen, self.table = self.screen, table
        screen.match, screen.mode, screen.seed = table.match, table.mode, table.seed
        self._had_records = any(self.keeper.save.records.values())
        self.newcomer.sit(table, self._had_records)
        screen.on_start(table.match)

    def resume(self) -> None:
        """It has the page again, after a guest."""
        if self.table and self.playing:
            self.newcomer.sit(self.table, self._had_records)
        else:
            self.newcomer.leave()

    def leave(self) -> None:
        self._clear()
        self.screen.match = self.table = None
        self.newcomer.leave()

    def next_seed(self) -> int:
        if self.fixed_seed is not None:
            return self.fixed_seed
        return self.screen.day if self.game.modes[self.screen.mode].daily else getrandbits(31)

    def send(self, command: Command) -> None:
        if self.playing and self.people:
            self._pending.append(command)

    def save(self) -> None:
        self.keeper.store()

    def ask(
        self,
        question: object,
        then: Callable[[], object],
        losses: Iterable[object],
        accept: object = None,
    ) -> None:
        self._on_yes = then
        lines = [str(loss) for loss in losses]
        self.outbox.append(("ask", str(question), lines, str(accept or text.ERASE)))

    def answer(self, yes: bool) -> None:
        then, self._on_yes = self._on_yes, None
        if yes and then:
            then()

    # What the page asks for.

    def press(self, action: str, value: str) -> None:
        screen, keeper = self.screen, self.keeper
        match action:
            case "arcade:open" if self.game.pages:  # without any, `data-open` is the page's own
                self.pages.open(value)
            case "arcade:back":
                self.pages.back()
            case "arcade:continue" | "play" if not self.table and (
                saved := keeper.offer(value if value in self.game.modes else screen.mode)
            ):
                # Start can be pressed before the save has loaded, and then means Continue.
                screen.mode = saved.mode
                screen.play(saved.run.checkpoint, saved.run.seed)
            case "play":
                screen.play()
            case "arcade:new" if not self.table:
                self._start_over(keeper.offer(screen.mode), screen.play)
            case "restart":
                self._start_over(keeper.own(self.table) if self.table else None, screen.restart)
            case "leave":
                screen.leave()
            case "mode":
                find_mode(self.game, value)
                screen.leave()
                if not self.table:  # the screen may have asked first, and the match goes on
                    screen.mode, self.setup = value, None
                    screen.on_press(action, value)
            case _ if action not in _OWN_PRESSES:
                screen.on_press(action, value)

    def on_action(self, action: str) -> None:
        if not self.pages.top:  # an open page has the keys
            self.screen.on_press(action, "")

    def on_pointer(self, pointer: Pointer) -> None:
        self.screen.on_pointer(pointer)

    # Time.

    def pass_time(self, elapsed: float) -> None:
        self.screen.time = self.screen.effects._now = self.screen.time + elapsed
        self.coach._idle += elapsed

    def work(self) -> None:
        """Once a frame, after its ticks, whether or not it has the page."""
        next(self._chores, None)
        if not self.table and self is self.visits()[-1] and self.keeper.stores:
            builds = self.game.modes[self.screen.mode].builds
            self.newcomer.browse(builds and not any(self.keeper.save.records.values()))

    def survives(self, error: Exception) -> bool:
        """Whether the page can go on after this error in a frame."""
        return False

    def tick(self) -> None:
        screen, table = self.screen, self.table
        if table is None or not self.playing or self.newcomer.holds_match():
            return
        events = table.step(self.commands(table))
        self.keeper.follow(table, events)
        for event in events:
            screen.on_event(table.match, event)
        if table.match.outcome and self._finished is not table:
            self._finished = table
            self.finish(table)

    def commands(self, table: Table) -> list[Command]:
        """What the people here have asked for since the last tick, and what they hold."""
        held = list(self.screen.control(table.match)) if table.people else []
        commands, self._pending = self._pending + held, []
        self.screen.controls._tapped.clear()
        return commands

    def finish(self, table: Table) -> None:
        self.keeper.finish(table)
        if table.people and table is self.table:
            self._chores = self._keep_replay()

    def catch_up(self) -> None:
        """Do now what was left for later frames."""
        for _ in self._chores:
            pass

    def seek(self, tick: int) -> None:
        if self.table:
            self.table.seek(tick)
            self.screen.match = self.table.match

    def _keep_replay(self) -> Iterator[None]:
        """The ending, loading the code and packing a long match are each a long frame's work."""
        yield
        from .replays import keep  # here, since start-up has no need of it

        yield
        keep(self)

    def _start_over(self, saved: Saved | None, start: Callable[[], None]) -> None:
        if saved is None:
            return start()

        def erase_and_start() -> None:
            self.keeper.erase(saved)
            start()

        self.ask(text.ERASE_RUN, erase_and_start, [self.keeper.runs.describe(saved)])

    def _clear(self) -> None:
        self.catch_up()
        self._pending.clear()
        self.pages.close()
        self.screen.effects.clear()


def _whole_number(query: Mapping[str, str], name: str) -> int | None:
    if name in query and not query[name].removeprefix("-").isdecimal():
        raise ValueError(f"?{name} must be a whole number, not {query[name]!r}")
    return int(query[name]) if name in query else None
