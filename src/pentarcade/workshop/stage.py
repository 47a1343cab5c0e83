"""`Stage` acts as the game's `Runtime` for the browser, and swaps the real one on each edit."""

import json
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import copy
from io import StringIO
from typing import Any

from ..engine.host.live import Live
from ..engine.host.page import Page
from ..engine.host.runtime import Runtime
from ..engine.present.game import Game
from .place import Place, forget_later_ticks, go_to, restore_place
from .time_limit import TimeLimit

# The inputs that a new screen needs from its first moment.
STARTUP_INPUTS = ("layout", "settings", "device")


class Stage:
    def __init__(self, time_limit: TimeLimit, on_error: Callable[[BaseException], None]) -> None:
        self.time_limit, self.on_error = time_limit, on_error
        self.runtime: Runtime | None = None
        self.live: Callable[[Page], Live] = Live  # replaced to let a bot play
        self.broken = False  # the game raised an error, so its last picture stays
        self.held = False  # the match waits for its player, who is in the editor
        self.first_inputs: list[list[Any]] = []  # for the first frame, such as a link's replay
        self._query: dict[str, str] = {}
        self._known: dict[str, list[Any]] = {}
        self._unsent: list[str] = []  # messages from the first frame of new code, not yet sent

    @property
    def buffer(self) -> bytearray:
        return self.runtime.buffer if self.runtime else bytearray(4)

    def boot(self, game: Game, start: str) -> None:
        """Start the game in a page that has just loaded."""
        given = json.loads(start)
        self._query, self._unsent = given["query"], []
        self._known = {each[0]: each for each in given["inputs"]}
        try:
            self._start(game, new_host=True)
        except BaseException as error:
            self.broken = True
            self.on_error(error)

    def swap(self, game: Game) -> None:
        """Switch to this version at the same point. If that raises, the old version continues."""
        self._start(game, new_host=False)

    def _start(self, game: Game, new_host: bool) -> None:
        """Create a runtime for this version, and bring it to where the last one was."""
        last, query = self.runtime, dict(self._query)
        if query.get("mode", "classic") not in game.modes:
            del query["mode"]
        if last:
            self._known["stored"] = ["stored", last.page.save.dump()]
            self._known["lessons"] = ["lessons", sorted(last.page.coach._done)]
        self.time_limit.renew()
        runtime = Runtime(game, {"query": query, "inputs": [*self._known.values()]}, self.live)
        if last:
            if not new_host:
                _take_over_the_host(runtime, last)
            runtime.page.window.time = runtime.screen.time = last.sessions.own.screen.time
            if last.page.coach.wait_at is None:
                runtime.page.coach.wait_at = None
            with redirect_stdout(StringIO()):  # those ticks have already printed once
                restore_place(runtime.session, Place.of(last.sessions.own), self.time_limit)
            runtime.outbox.drop_sounds()
        self.time_limit.renew()
        self._unsent += ['[["grown"]]', runtime.frame(0, "")]
        self.runtime, self.broken = runtime, False

    def frame(self, elapsed: float, inputs: str) -> str:
        runtime, messages = self.runtime, ""
        if inputs or self.first_inputs:
            given = [*self.first_inputs, *json.loads(inputs or "[]")]
            self._known |= {each[0]: each for each in given if each[0] in STARTUP_INPUTS}
            inputs, self.first_inputs = json.dumps(given), []
        if runtime and not self.broken:
            try:
                if self.waiting:
                    elapsed = 0
                elif elapsed:
                    forget_later_ticks(runtime.sessions.own)
                messages = runtime.frame(elapsed, inputs)
            except BaseException as error:
                self._stop_on_error(error)
        if self._unsent:
            lists = [each[1:-1] for each in (*self._unsent, messages) if each[1:-1]]
            messages, self._unsent = f"[{','.join(lists)}]", []
        return messages

    @property
    def waiting(self) -> bool:
        runtime = self.runtime
        return bool(self.held and runtime and runtime.session is runtime.sessions.own and (
            runtime.session.playing
        ))  # fmt: skip

    def debug(self, question: str, argument: Any = None) -> str:
        if not self.runtime:
            return "null"
        if question != "advance":
            return self.runtime.debug(question, argument)
        try:
            forget_later_ticks(self.runtime.sessions.own)
            for done in range(0, 0 if self.broken else argument, 64):
                self.time_limit.renew()
                self.runtime.debug(question, min(64, argument - done))
        except BaseException as error:
            self._stop_on_error(error)
        return "null"

    def timeline(self) -> str:
        """In JSON: the tick that shows, the last one played, and whether people play. Or null."""
        runtime = self.runtime
        table = runtime and runtime.session is runtime.sessions.own and runtime.session.table
        if not table:
            return "null"
        return json.dumps({"tick": table.tick, "head": table.head, "people": bool(table.people)})

    def seek(self, tick: int) -> None:
        if self.runtime:
            try:
                with redirect_stdout(StringIO()):
                    go_to(self.runtime.sessions.own, tick, self.time_limit)
                self.broken = False
            except BaseException as error:
                self._stop_on_error(error)

    def forget_place(self) -> None:
        """Make the next version start at the title."""
        if self.runtime:
            self.runtime.sessions.own.table = None

    def _stop_on_error(self, error: BaseException) -> None:
        self.time_limit.extend()
        self.broken = True
        if self.runtime:
            self.runtime.picture._take()  # discard the half-drawn frame
        self.on_error(error)


def _take_over_the_host(runtime: Runtime, last: Runtime) -> None:
    """Give the new runtime a record of what the old one has already sent to the browser."""
    runtime.outbox.take_over(last.outbox)
    runtime.outbox.append(("coach", None))
    runtime.hud, runtime.people, runtime.source = copy(last.hud), last.people, last.source
    runtime.hud.resend()
