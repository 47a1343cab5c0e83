"""Watching a replay: checking it first, then play, pause, speed, steps and seeks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter

from ...simulate.match import TICKS_PER_SECOND, Command, Event, Refused
from ...simulate.replay import Replay, play_through
from ...simulate.table import Table
from ..result_words import clock, result_in_words, verdict
from ..session import Kind, Session
from ..sessions import Sessions
from .challenge import can_be_challenged
from .failures import close_with_reason

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
LOUDEST_SPEED = 2  # sounds are muted at higher speeds
MOST_MARKS = 24
# Seconds of each frame to spend on checking the replay: before it shows, and while it plays.
CHECKING_FIRST, CHECKING_BEHIND = 0.03, 0.004
LONGEST_SEEK = 0.15  # seconds of one frame
SEEK_STRIDE = 120  # ticks between checks of the time


@dataclass
class ReplayClock:
    """Runs at the speed that the watcher picked, up to the recording's last tick."""

    end: int
    speed: float = 1
    paused: bool = False

    @property
    def animation_rate(self) -> float:
        return 0 if self.paused else self.speed

    def pace(self, speed: float) -> float:
        return self.animation_rate

    def runs(self, table: Table) -> bool:
        return table.tick < self.end

    def may_tick(self, table: Table) -> bool:
        return True

    def tick(self, table: Table, commands: list[Command]) -> list[Event]:
        return table.step()


class Viewer:
    """Shows a replay. Someone else's is checked first, and the player's own shows at once."""

    kind: Kind = "replay"

    def __init__(self, sessions: Sessions, replay: Replay, trusted: bool = False) -> None:
        page = sessions.page
        self.sessions, self.replay, self._trusted = sessions, replay, trusted
        # This table runs ahead of the one that shows. A stranger's moves load as they are checked.
        self.checked = (replay if trusted else replace(replay, moves=None)).table(page.game)
        self.clock = ReplayClock(replay.result.ticks)
        self.marks: list[float] = []
        self._checking: Iterator[None] | None = self._check()
        self._wanted: int | None = None  # a drag asks for many ticks in one frame
        self._can_beat = can_be_challenged(page.game, replay)
        self.session = Session(page, {"mode": replay.mode}, self, self.clock)
        self.session.start()

    def play(self, setup: object, seed: int) -> None:
        """A replay shows one match, whatever its screen asks for."""

    def leave(self) -> None:
        self.sessions.close(self.session)

    def press(self, action: str, value: str) -> None:
        if action == "restart":
            self._wanted, self.clock.paused = 0, False
        elif action == "leave":
            self._go_to_title()

    def control(self, verb: str, value: str) -> None:
        """Handle the viewer's own buttons and keys."""
        session, table, clock = self.session, self.session.table, self.clock
        if table is None:
            return
        now = table.tick if self._wanted is None else self._wanted
        match verb:
            case "toggle" if session.playing:
                clock.paused = not clock.paused
            case "toggle":
                self._wanted, clock.paused = 0, False
            case "speed" if value:
                place = SPEEDS.index(clock.speed) + int(value)
                clock.speed = SPEEDS[max(0, min(place, len(SPEEDS) - 1))]
            case "speed":
                clock.speed = SPEEDS[(SPEEDS.index(clock.speed) + 1) % len(SPEEDS)]
            case "step":
                clock.paused = True
                if int(value) > 0 and self._wanted is None:
                    session.screen.time += 1 / TICKS_PER_SECOND
                    session.tick()
                else:
                    self._wanted = now + int(value)
            case "skip":
                self._wanted = now + int(value)
            case "seek":
                self._wanted = int(value)
            case "seat":
                table.seat, self._wanted = (table.seat + 1) % table.match.seats, now

    def update(self) -> None:
        session = self.session
        if self._trusted and not session.table:
            self._show()
        if self._wanted is not None:
            self._jump(self._wanted)
        if self.clock.speed > LOUDEST_SPEED:
            session.outbox.drop_sounds()
        if self._checking:
            until = perf_counter() + (CHECKING_BEHIND if session.table else CHECKING_FIRST)
            try:
                while perf_counter() < until:
                    next(self._checking)
            except StopIteration:
                self._checking = None
                if not session.table:
                    self._show()

    def values(self) -> dict[str, object]:
        replay, session, end = self.replay, self.session, self.clock.end
        table = session.table
        if table is None:
            share = self.checked.tick / (end or 1)
            return {"state": "loading", "arcade_replay": {"stage": "proving", "share": share}}
        rules = table.rules
        about: object = result_in_words(rules, replay.result.read(table))
        if replay.answers:
            answer, result = (each.read(self.checked) for each in (replay.result, replay.answers))
            about = verdict(rules, answer, result)
        shown = {
            "stage": "watching",
            "about": f"{rules.title} · {about}",
            "end": end,
            "length": clock(end),
            "running": session.playing and not self.clock.paused,
            "speed": f"{self.clock.speed:g}x",
            "seats": table.match.seats > 1 and session.seat_matters,
            "seat": table.seat + 1,
            "can_beat": self._can_beat,
        }
        return {
            "arcade_replay": shown,
            "arcade_marks": self.marks,
            "arcade_tick": table.tick,
            "arcade_clock": clock(table.tick),
        }

    def recover(self, error: Exception) -> bool:
        return close_with_reason(self.sessions, self.session, error)

    def _go_to_title(self) -> None:
        """Close the replay, and leave any match that was paused for it."""
        self.leave()
        below = self.sessions.top
        if below.controller.kind == "live":
            outbox = below.outbox
            outbox[:] = [message for message in outbox if message != ("pause",)]
            below.controller.press("leave", "")

    def _show(self) -> None:
        table = replace(self.replay, moves=None).table(self.sessions.page.game)
        table.head, table.people = self.checked.head, ()
        table.log, table.snapshots = self.checked.log, self.checked.snapshots
        table.continued_at = self.checked.continued_at
        self.session.show(table)

    def _jump(self, tick: int) -> None:
        """Go to a tick and restart the screen, so that no earlier effects or sounds remain."""
        self._wanted = None
        if table := self.session.table:
            self._seek(table, tick)
            table.shown = table.tick
            self.session.show(table)
            self.session.report(table, [])
            self.session.outbox.drop_sounds()

    def _seek(self, table: Table, tick: int) -> None:
        """Move the table toward a tick. If that is slow, the next frame continues it."""
        tick, until = max(table.start, min(tick, table.head)), perf_counter() + LONGEST_SEEK
        nearest = max(table.snapshots.latest(tick) or 0, table.tick if table.tick <= tick else 0)
        for stop in range(nearest + SEEK_STRIDE, tick, SEEK_STRIDE):
            table.seek(stop)
            if perf_counter() > until:
                self._wanted = tick
                return
        table.seek(tick)

    def _check(self) -> Iterator[None]:
        """Play the replay through, leave snapshots along it, and mark its big moments."""
        table = self.checked
        if not self._trusted:
            yield from self.replay.load_moves(table)
        times: dict[type, list[int]] = {}
        for events in play_through(self.replay, table):
            table.snapshots.offer(table.match, table.offset)
            for event in events:
                if len(seen := times.setdefault(type(event), [])) <= MOST_MARKS:
                    seen.append(table.tick)
            yield
        # The rarest kinds of event are taken to be the important ones.
        times.pop(Refused, None)
        marked: set[int] = set()
        for ticks in sorted(times.values(), key=len):
            if len(ticks) <= MOST_MARKS and len(marked.union(ticks)) <= MOST_MARKS:
                marked.update(ticks)
        self.marks = [round(tick / table.head, 4) for tick in sorted(marked)]
