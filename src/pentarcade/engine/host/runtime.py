"""The browser calls this once a frame, with input and time, and gets drawing and messages back.

web/protocol.ts lists the inputs and the messages. Nothing here needs a browser.
"""

import gc
import json
from collections.abc import Callable
from importlib import import_module
from struct import Struct
from typing import Any

from ..present.camera import Box
from ..present.controls import Pointer
from ..present.frame import Frame
from ..present.game import Game
from ..present.hud import Hud
from ..present.screen import Screen
from ..simulate.match import TICKS_PER_SECOND
from ..simulate.plain import digest, to_plain
from ..simulate.text import speak
from . import transfer
from .live import Live
from .page import Page
from .session import Session
from .sessions import Sessions

LONGEST_FRAME = 0.1  # seconds; after a longer stall the game slows down, and does not skip ahead
_LENGTH, _CLOCK = Struct("f"), Struct("2f")


class Runtime:
    def __init__(
        self, game: Game, start: dict[str, Any], live: Callable[[Page], Live] = Live
    ) -> None:
        self.game = game
        self.page = page = Page(game, start["query"])
        self.outbox = page.outbox
        self.sessions = Sessions(page, live(page).session)
        self.picture = Frame()
        self.buffer = bytearray(1 << 16)  # the browser reads this without copying it
        self.hud = Hud()
        # Ticks waiting to be played; starting at half stops rounding from causing jitter at 60 Hz.
        self.due = 0.5
        self.pace = 0.0  # ticks a second
        self.resized = True
        self.state: object = "menu"
        self.status: tuple[object, ...] = ()
        self.people, self.source = 1, "live"
        self.values: dict[str, object] = {}

        self._receive(start["inputs"])
        self.session.start()
        if page.autoplay:
            Screen.play(self.screen)
        elif page.query.keys() <= {"debug", "coach"}:  # the address asks for nothing in particular
            self.session.choose_the_waiting_run()

    @property
    def session(self) -> Session:
        """The session that is on screen."""
        return self.sessions.top

    @property
    def screen(self) -> Screen[Any]:
        return self.session.screen

    def frame(self, elapsed: float, inputs: str) -> str:
        """Fill `buffer`, and return any messages as JSON.

        The buffer has the draw list's length, the list, the frame's `blend`, and the ticks a second
        by which the browser may move the picture on by itself.
        """
        picture = self.picture
        if inputs:
            self._receive(json.loads(inputs))
        try:
            self._play(min(elapsed, LONGEST_FRAME))
            self._show()
        except Exception as error:
            if not self.session.controller.recover(error):
                raise
            picture._take()
            self._show()
        self._report()

        drawn = picture._take()
        by_itself = picture._moved_by_browser and not picture._moved_by_screen
        by_itself &= self.session.clock.animation_rate == 1  # the browser's effects keep real time
        packed = drawn + _CLOCK.pack(picture._blend, self.pace if by_itself else 0)
        if len(self.buffer) < 4 + len(packed):
            self.buffer = bytearray(8 + 2 * len(packed))
            self.outbox.append(("grown",))
        _LENGTH.pack_into(self.buffer, 0, len(drawn) // 4)
        self.buffer[4 : 4 + len(packed)] = packed
        if not self.outbox:
            return ""
        messages = self.outbox.take()
        picture._names.new.clear()
        return messages

    def debug(self, question: str, argument: Any = None) -> str:
        """Answer `window.arcade`, in JSON."""
        match = self.screen.match
        answer: object = None
        if question == "advance":
            for _ in range(argument):
                if not self.session.playing:
                    break
                self.session.pass_time(1 / TICKS_PER_SECOND)
                self.session.tick()
            self.page.shelf.flush()
            self.outbox.drop_sounds()
        elif question == "locate":
            answer = self.screen.locate(argument)
        elif question == "seat":
            answer = self.session.table.seat if self.session.table else 0
        elif question == "replay":
            from .replays import code_of

            answer = code_of(self.session)
        elif question == "tick":
            answer = self.session.table.tick if self.session.table else 0
        elif match:
            answer = digest(match) if question == "digest" else to_plain(match)
        return json.dumps(answer)

    def _play(self, elapsed: float) -> None:
        session = self.session
        session.pass_time(elapsed)
        if session.playing:
            self.pace = TICKS_PER_SECOND * session.clock.pace(session.screen.speed)
            self.due += elapsed * self.pace
            while self.due >= 1:
                self.due -= 1
                session.tick()
        else:
            self.page.input.tapped.clear()
        for each in self.sessions.all[:]:
            each.controller.update()
        self.page.shelf.update()

    def _show(self) -> None:
        session, picture, coach = self.session, self.picture, self.page.coach
        if picture._begin(forget=self.resized):
            self.outbox.append(("forget",))
        self.resized = False
        coach.teaching, playing = session.coached, session.playing
        picture._blend = self.due if playing and not coach.waiting else 1.0
        session.screen.draw(picture)
        self.outbox.loop(None if playing and not session.clock.animation_rate else picture._music)
        coach.end_frame()
        self.values = session.values()
        self.state = self.values["state"]
        self.values.update(session.screen.hud())

    def _report(self) -> None:
        session = self.session
        changes = self.hud.changes(self.values)
        if self.picture._names.new:
            self.outbox.append(("names", self.picture._names.new))
        if changes:
            self.outbox.append(("hud", changes))
        if session.controller.kind != self.source:
            self.source = session.controller.kind
            self.outbox.append(("source", self.source))
        status = ("state", self.state, session.screen.guarded, session.pages.depth)
        if status != self.status:
            self.status = status
            self.outbox.append(status)
        if (people := max(1, len(session.screen.people))) != self.people:
            self.people = people
            self.outbox.append(("people", people))

    def _receive(self, inputs: list[list[Any]]) -> None:
        for kind, *details in inputs:
            self.page.coach.notice(kind, details)
            getattr(self, f"_on_{kind}")(*details)
            if kind in ("stored", "import", "answer"):
                for session in self.sessions.all[:]:
                    session.leave_a_lost_run()

    def _on_press(self, action: str, value: str) -> None:
        self.session.controller.press(action, value)

    def _on_answer(self, yes: bool) -> None:
        for session in self.sessions.all:  # only the one that asked acts on it
            session.answer(yes)

    def _on_action(self, action: str, down: bool) -> None:
        self.page.input.set_action(action, down)
        if down and self.session.people:
            self.session.people.act(self.screen, action)

    def _on_pointer(self, *details: Any) -> None:
        if self.session.people:
            self.screen.on_pointer(Pointer(*details))

    def _on_replay(self, verb: str, value: str) -> None:
        from .replays import handle

        handle(self.sessions, verb, value)

    def _on_room(self, verb: str, value: str) -> None:
        from .online import handle

        handle(self.sessions, verb, value)

    def _on_stick(self, side: str, x: float, y: float, seat: int = 0) -> None:
        self.page.input.sticks[side, seat] = (float(x), float(y))

    def _on_device(self, device: Any) -> None:
        self.page.window.device = device

    def _on_layout(self, width: float, height: float, areas: dict[str, list[float]]) -> None:
        window, box = self.page.window, Box(0, 0, width, height)
        self.resized |= window.box != box
        window.box, window.areas = box, {name: Box(*area) for name, area in areas.items()}
        self.outbox.append(("rearranged",))

    def _on_settings(self, language: Any, calm: bool, options: dict[str, bool]) -> None:
        speak(language, self.game.language)
        self.hud.resend()
        self.page.window.calm = calm
        self.page.window.options = {name: options.get(name, False) for name in self.game.options}

    def _on_lessons(self, done: list[str]) -> None:
        self.page.coach.recall(done)

    def _on_stored(self, text: str) -> None:
        transfer.take_stored(self.sessions.own, text)

    def _on_import(self, file: str, text: str, restoring: bool = False) -> None:
        transfer.import_file(self.sessions.own, file, text, restoring)

    def _on_damaged(self, key: str, text: str) -> None:
        transfer.recover(self.sessions.own, key, text)

    def _on_export(self, *damaged: str) -> None:
        transfer.export(self.sessions.own, damaged)


def boot(start: str, live: Callable[[Page], Live] = Live) -> Runtime:
    """The first function that the browser calls."""
    runtime = Runtime(import_module("game").GAME, json.loads(start), live)
    gc.freeze()  # so that garbage collection skips all that is loaded by now
    gc.enable()
    return runtime
