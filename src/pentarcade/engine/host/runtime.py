"""Runs a game for the host: inputs and elapsed time in, a draw list and messages out, once a frame.

web/protocol.ts lists the inputs and the messages. Nothing here needs a browser.
"""

import gc
import json
from importlib import import_module
from struct import Struct
from typing import Any

from ..present.camera import Box
from ..present.controls import Pointer
from ..present.frame import Frame
from ..present.game import Game
from ..present.hud import Hud
from ..present.outbox import Outbox
from ..present.screen import Screen
from ..simulate.match import TICKS_PER_SECOND
from ..simulate.plain import digest, to_plain
from ..simulate.text import speak
from . import transfer
from .session import Session

LONGEST_FRAME = 0.1  # seconds; after a longer stall the game slows rather than leaps
_LENGTH = Struct("f")


class Runtime:
    def __init__(self, game: Game, start: dict[str, Any], home: type[Session] = Session) -> None:
        self.game = game
        self.outbox = Outbox()
        self.home = home(game, start["query"], self.outbox)
        self.picture = Frame()
        self.buffer = bytearray(1 << 16)  # the host reads this in place
        self.hud = Hud()
        self.due = 0.5  # ticks owed; half a tick keeps a 60 Hz screen clear of the rounding edge
        self.resized = True
        self.status: tuple[object, ...] = ()
        self.people, self.source = 1, "live"
        self.values: dict[str, object] = {}

        self._receive(start["inputs"])
        game.screen.__init__(self.screen)
        if self.home.autoplay:
            Screen.play(self.screen)

    @property
    def session(self) -> Session:
        """The one that has the page."""
        return self.home.guests[-1] if self.home.guests else self.home

    @property
    def screen(self) -> Screen[Any]:
        return self.session.screen

    def frame(self, elapsed: float, inputs: str) -> str:
        """Put the draw list in `buffer`, after its length, and return any messages as JSON."""
        picture = self.picture
        if inputs:
            self._receive(json.loads(inputs))
        try:
            self._play(min(elapsed, LONGEST_FRAME))
            self._show()
        except Exception as error:
            if not self.session.survives(error):
                raise
            picture._take()
            self._show()
        self._report()

        packed = picture._take()
        if len(self.buffer) < 4 + len(packed):
            self.buffer = bytearray(8 + 2 * len(packed))
            self.outbox.append(("grown",))
        _LENGTH.pack_into(self.buffer, 0, len(packed) // 4)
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
            self.session.catch_up()
            self.outbox.hush()
        elif question == "locate":
            answer = self.screen.locate(argument)
        elif question == "seat":
            answer = self.session.table.seat if self.session.table else 0
        elif question == "replay":
            from .replays import code_of

            answer = code_of(self.session)
        elif question == "tick":
            answer = match.tick if match else 0
        elif match:
            answer = digest(match) if question == "digest" else to_plain(match)
        return json.dumps(answer)

    def _play(self, elapsed: float) -> None:
        session = self.session
        session.pass_time(elapsed)
        if session.playing:
            self.due += elapsed * TICKS_PER_SECOND * session.pace
            while self.due >= 1:
                self.due -= 1
                session.tick()
        else:
            session.screen.controls._tapped.clear()
        for visit in self.home.visits():
            visit.work()

    def _show(self) -> None:
        session, picture = self.session, self.picture
        if picture._begin(forget=self.resized):
            self.outbox.append(("forget",))
        self.resized = False
        picture.blend = self.due if session.playing and not session.coach._waiting else 1.0
        session.screen.draw(picture)
        self.outbox.loop(None if session.paused and session.playing else picture._music)
        session.newcomer.end_frame()
        self.values = session.values()
        self.values.update(session.screen.hud())

    def _report(self) -> None:
        session = self.session
        changes = self.hud.changes(self.values)
        if self.picture._names.new:
            self.outbox.append(("names", self.picture._names.new))
        if changes:
            self.outbox.append(("hud", changes))
        if session.source != self.source:
            self.source = session.source
            self.outbox.append(("source", self.source))
        status = ("state", session.state, session.screen.guarded, len(session.pages._open))
        if status != self.status:
            self.status = status
            self.outbox.append(status)
        if (people := max(1, len(session.people))) != self.people:
            self.people = people
            self.outbox.append(("people", people))

    def _receive(self, inputs: list[list[Any]]) -> None:
        for kind, *details in inputs:
            self.session.newcomer.notice(kind, details)
            getattr(self, f"_on_{kind}")(*details)

    def _on_press(self, action: str, value: str) -> None:
        self.session.press(action, value)

    def _on_answer(self, yes: bool) -> None:
        for session in self.home.visits():  # only the one that asked acts on it
            session.answer(yes)

    def _on_action(self, action: str, down: bool) -> None:
        self.screen.controls._set(action, down)
        if down:
            self.session.on_action(action)

    def _on_pointer(self, *details: Any) -> None:
        self.session.on_pointer(Pointer(*details))

    def _on_replay(self, verb: str, value: str) -> None:
        from .replays import obey

        obey(self.home, verb, value)

    def _on_room(self, verb: str, value: str) -> None:
        from .online import obey

        obey(self.home, verb, value)

    def _on_stick(self, side: str, x: float, y: float) -> None:
        self.screen.controls._sticks[side] = (float(x), float(y))

    def _on_device(self, device: Any) -> None:
        for screen in self._screens():
            screen.device = device

    def _on_layout(self, width: float, height: float, areas: dict[str, list[float]]) -> None:
        for screen in self._screens():
            if getattr(screen, "box", None) != (0, 0, width, height):
                screen.effects._followed = None  # a glide is in pixels, which now mean other places
                self.resized = True
            screen.box = Box(0, 0, width, height)
            screen.areas = {name: Box(*box) for name, box in areas.items()}
        self.outbox.append(("rearranged",))

    def _on_settings(self, language: Any, calm: bool, options: dict[str, bool]) -> None:
        speak(language, self.game.language)
        self.hud.resend()
        for screen in self._screens():
            screen.calm = screen.effects._calm = calm
            screen.options = {name: options.get(name, False) for name in self.game.options}

    def _on_lessons(self, done: list[str]) -> None:
        self.session.newcomer.recall(done)

    def _on_stored(self, text: str) -> None:
        transfer.take_stored(self.home, text)

    def _on_import(self, file: str, text: str, restoring: bool = False) -> None:
        transfer.import_file(self.home, file, text, restoring)

    def _on_export(self) -> None:
        transfer.export(self.home)

    def _screens(self) -> list[Screen[Any]]:
        return [session.screen for session in self.home.visits()]


def boot(start: str, home: type[Session] = Session) -> Runtime:
    """The host's way in."""
    runtime = Runtime(import_module("game").GAME, json.loads(start), home)
    gc.freeze()  # what is loaded by now stays, so no collection need look through it mid-match
    gc.enable()
    return runtime
