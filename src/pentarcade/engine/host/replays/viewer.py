"""Watching a replay: proving it first, then play, pause, speed, steps and seeks."""

from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter

from ...present.controls import Pointer
from ...simulate.match import Refused
from ...simulate.replay import Replay, play_through
from ...simulate.table import Table
from ..session import Session
from . import words
from .challenge import can_be_challenged
from .guest import ReplayGuest

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
LOUDEST_SPEED = 2  # past it, sounds would be a roar
MOST_MARKS = 24
# Seconds of each frame for going through the replay: before it shows, and behind it.
PROVING, SCOUTING = 0.03, 0.004


class Viewer(ReplayGuest):
    """A stranger's replay is played through before it shows. One's own shows at once."""

    source = "replay"

    def __init__(self, home: Session, replay: Replay, trusted: bool = False) -> None:
        self.replay, self._trusted = replay, trusted
        self.scout = replay.table(home.game)
        super().__init__(home, replay.mode)
        self.paused, self.speed = False, 1.0
        self.marks: list[float] = []
        self._scouting: Iterator[None] | None = self._scout_ahead()
        self._wanted: int | None = None  # a drag asks for many ticks in one frame
        self._can_beat = can_be_challenged(self.game, replay)

    @property
    def state(self) -> str:
        return super().state if self.table else "loading"

    @property
    def playing(self) -> bool:
        return self.table is not None and self.table.match.tick < self.replay.result.ticks

    @property
    def pace(self) -> float:
        return 0 if self.paused else self.speed

    def pass_time(self, elapsed: float) -> None:
        super().pass_time(elapsed * (self.pace if self.playing else 1))

    def work(self) -> None:
        if self._trusted and not self.table:
            self._show()
        if self._wanted is not None:
            self._jump(self._wanted)
        if self._scouting:
            until = perf_counter() + (SCOUTING if self.table else PROVING)
            try:
                while perf_counter() < until:
                    next(self._scouting)
            except StopIteration:
                self._scouting = None
                if not self.table:
                    self._show()

    def tick(self) -> None:
        super().tick()
        if self.speed > LOUDEST_SPEED:
            self.outbox.hush()

    def steer(self, verb: str, value: str) -> None:
        table = self.table
        if table is None:
            return
        now = table.match.tick if self._wanted is None else self._wanted
        match verb:
            case "toggle" if self.playing:
                self.paused = not self.paused
            case "toggle":
                self._wanted, self.paused = 0, False
            case "speed" if value:
                place = SPEEDS.index(self.speed) + int(value)
                self.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]
            case "speed":
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
            case "step":
                self.paused = True
                if int(value) > 0 and self._wanted is None:
                    super().pass_time(1 / 60)
                    self.tick()
                else:
                    self._wanted = now + int(value)
            case "skip":
                self._wanted = now + int(value)
            case "seek":
                self._wanted = int(value)
            case "seat":
                table.seat, self._wanted = (table.seat + 1) % table.match.seats, now

    # The game's own buttons and keys are not the watcher's.

    def press(self, action: str, value: str) -> None:
        if action == "restart":
            self._wanted, self.paused = 0, False
        elif action == "leave":
            self.close()

    def on_action(self, action: str) -> None:
        pass

    def on_pointer(self, pointer: Pointer) -> None:
        pass

    def play(self, setup: object, seed: int) -> None:
        pass

    def finish(self, table: Table) -> None:
        self.screen.on_finish(table.match)

    def values(self) -> dict[str, object]:
        replay, table, rules = self.replay, self.table, self.scout.rules
        end = replay.result.ticks
        if table is None:
            shown: dict[str, object] = {
                "stage": "proving",
                "share": self.scout.match.tick / (end or 1),
            }
            return super().values() | {"arcade_replay": shown}
        about = words.result_in_words(rules, replay.result, table.seat)
        answers = replay.answers and words.verdict(
            rules, replay.result, replay.answers, replay.seat
        )
        shown = {
            "stage": "watching",
            "about": f"{rules.title} · {answers or about}",
            "end": end,
            "length": words.clock(end),
            "running": self.playing and not self.paused,
            "speed": f"{self.speed:g}x",
            "seats": table.match.seats > 1 and self.seat_matters,
            "seat": table.seat + 1,
            "can_beat": self._can_beat,
        }
        return super().values() | {
            "record": 0,  # it is not the watcher's match
            "arcade_daily": None,
            "arcade_replay": shown,
            "arcade_marks": self.marks,
            "arcade_tick": table.match.tick,
            "arcade_clock": words.clock(table.match.tick),
        }

    def _show(self) -> None:
        table = replace(self.replay, moves=None).table(self.game)
        table.head, table.people = self.scout.head, ()
        table.log, table.snapshots = self.scout.log, self.scout.snapshots
        self.sit(table)

    def _jump(self, tick: int) -> None:
        """The screen starts afresh there, so that nothing of another time lingers or sounds."""
        self._wanted = None
        if table := self.table:
            table.seek(tick)
            table.shown, self._finished = table.match.tick, None
            self.sit(table)
            if table.match.outcome:
                self.finish(table)
            self.outbox.hush()

    def _scout_ahead(self) -> Iterator[None]:
        """Prove the replay, leave snapshots along it, and mark its big moments."""
        scout = self.scout
        times: dict[type, list[int]] = {}
        for events in play_through(self.replay, scout):
            scout.snapshots.offer(scout.match)
            for event in events:
                if len(seen := times.setdefault(type(event), [])) <= MOST_MARKS:
                    seen.append(scout.match.tick)
            yield
        # No game need say which moments are big: they are the rare ones.
        times.pop(Refused, None)
        marked: set[int] = set()
        for ticks in sorted(times.values(), key=len):
            if len(ticks) <= MOST_MARKS and len(marked.union(ticks)) <= MOST_MARKS:
                marked.update(ticks)
        self.marks = [round(tick / scout.head, 4) for tick in sorted(marked)]
