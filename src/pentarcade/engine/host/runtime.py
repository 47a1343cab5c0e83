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
from ..present.screen import Screen
from ..simulate.match import TICKS_PER_SECOND
from ..simulate.plain import digest, to_plain
from ..simulate.text import speak
from . import transfer
from .session import Session

LONGEST_FRAME = 0.1  # seconds; after a longer stall the game slows rather than leaps
_LENGTH = Struct("f")


class Runtime:
    def __init__(self, game: Game, start: dict[str, Any]) -> None:
        self.game = game
        self.session = session = Session(game, start["query"])
        self.screen, self.outbox = session.screen, session.outbox
        self.picture = Frame()
        self.buffer = bytearray(1 << 16)  # the host reads this in place
        self.hud = Hud()
        self.due = 0.5  # ticks owed; half a tick keeps a 60 Hz screen clear of the rounding edge
        self.resized = True
        self.status: tuple[object, ...] = ()
        self.people = 1

        self._receive(start["inputs"])
        game.screen.__init__(self.screen)
        if session.autoplay:
            Screen.play(self.screen)

    def frame(self, elapsed: float, inputs: str) -> str:
        """Put the draw list in `buffer`, after its length, and return any messages as JSON."""
        screen, picture = self.screen, self.picture
        if inputs:
            self._receive(json.loads(inputs))
        elapsed = min(elapsed, LONGEST_FRAME)
        self._pass_time(elapsed)
        if self.session.playing:
            self.due += elapsed * TICKS_PER_SECOND * screen.speed
            while self.due >= 1:
                self.due -= 1
                self.session.tick()
        else:
            screen.controls._tapped.clear()

        if picture._begin(forget=self.resized):
            self.outbox.append(("forget",))
        self.resized = False
        picture.blend = self.due if self.session.playing and not self.session.coach.waiting else 1.0
        screen.draw(picture)
        self.outbox.loop(picture._music)
        self.session.newcomer.end_frame()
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
                self._pass_time(1 / TICKS_PER_SECOND)
                self.session.tick()
            self.outbox.hush()
        elif question == "locate":
            answer = self.screen.locate(argument)
        elif question == "seat":
            answer = self.session.seat
        elif question == "tick":
            answer = match.tick if match else 0
        elif match:
            answer = digest(match) if question == "digest" else to_plain(match)
        return json.dumps(answer)

    def _pass_time(self, elapsed: float) -> None:
        self.screen.time = self.screen.effects._now = self.screen.time + elapsed
        self.session.coach._idle += elapsed

    def _report(self) -> None:
        screen, session, table = self.screen, self.session, self.session.table
        state = "menu" if table is None else "playing" if session.playing else "over"
        values = session.keeper.values(table)
        values.update(state=state, mode=screen.mode, outcome=table and table.match.outcome)
        if self.game.pages:  # a game without them may have a `page` of its own
            values["page"] = session.pages.top or (None if table else "title")
        values.update(screen.hud())
        changes = self.hud.changes(values)
        if self.picture._names.new:
            self.outbox.append(("names", self.picture._names.new))
        if changes:
            self.outbox.append(("hud", changes))
        status = ("state", state, screen.guarded, len(session.pages._open))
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
        self.session.answer(yes)

    def _on_action(self, action: str, down: bool) -> None:
        self.screen.controls._set(action, down)
        if down and not self.session.pages.top:  # an open page has the keys
            self.screen.on_press(action, "")

    def _on_pointer(self, *details: Any) -> None:
        self.screen.on_pointer(Pointer(*details))

    def _on_stick(self, side: str, x: float, y: float) -> None:
        self.screen.controls._sticks[side] = (float(x), float(y))

    def _on_device(self, device: Any) -> None:
        self.screen.device = device

    def _on_layout(self, width: float, height: float, areas: dict[str, list[float]]) -> None:
        self.screen.box = Box(0, 0, width, height)
        self.screen.areas = {name: Box(*box) for name, box in areas.items()}
        self.resized = True

    def _on_settings(self, language: Any, calm: bool, options: dict[str, bool]) -> None:
        speak(language, self.game.language)
        self.hud.resend()
        self.screen.calm = self.screen.effects._calm = calm
        self.screen.options = {name: options.get(name, False) for name in self.game.options}

    def _on_lessons(self, done: list[str]) -> None:
        self.session.newcomer.recall(done)

    def _on_stored(self, text: str) -> None:
        transfer.take_stored(self.session, text)

    def _on_import(self, file: str, text: str) -> None:
        transfer.import_file(self.session, file, text)

    def _on_export(self) -> None:
        transfer.export(self.session)


def boot(start: str) -> Runtime:
    """The host's way in."""
    runtime = Runtime(import_module("game").GAME, json.loads(start))
    gc.freeze()  # what is loaded by now stays, so no collection need look through it mid-match
    gc.enable()
    return runtime
