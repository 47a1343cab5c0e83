"""Runs a game for the host: inputs and elapsed time in, a draw list and messages out, once a frame.

web/protocol.ts lists the inputs and the messages. Nothing here needs a browser.
"""

import gc
import json
from importlib import import_module
from struct import Struct
from typing import Any

from ..present.camera import Box
from ..present.controls import Controls, Pointer
from ..present.effects import Effects
from ..present.frame import Frame
from ..present.game import Game
from ..present.hud import Hud
from ..present.outbox import Outbox
from ..present.screen import Screen
from ..simulate.match import TICKS_PER_SECOND
from ..simulate.plain import digest, to_plain
from ..simulate.table import find_mode
from ..simulate.text import Text, speak
from .saves import NEWER, BadSave, Save

LONGEST_FRAME = 0.1  # seconds; after a longer stall the game slows rather than leaps
_LENGTH = Struct("f")

IMPORTED = Text("{file} was imported.", "{file} 파일을 불러왔습니다.")
NOT_IMPORTED = Text(
    "{file} was not imported: {reason}.", "{file} 파일을 불러오지 못했습니다: {reason}."
)


class Runtime:
    def __init__(self, game: Game, start: dict[str, Any]) -> None:
        self.game = game
        self.outbox = Outbox()
        self.picture = Frame()
        self.buffer = bytearray(1 << 16)  # the host reads this in place
        self.hud = Hud()
        self.save = Save(game)
        self.due = 0.5  # ticks owed; half a tick keeps a 60 Hz screen clear of the rounding edge
        self.resized = True
        self.new_record_in: object = None  # the match that set a record
        self.status: tuple[object, ...] = ()

        # The screen is furnished before its __init__ runs, so that can use all of it.
        kind = game.screen
        self.screen = screen = kind.__new__(kind)
        screen._game, screen._save, screen._outbox = game, self.save, self.outbox
        screen._pending, screen.progress = [], self.save.progress
        screen.controls, screen.effects = Controls(), Effects()
        screen.query = query = start["query"]
        screen.mode = query.get("mode", "classic")
        screen._autoplay = "autoplay" in query
        find_mode(game, screen.mode)
        if "seed" in query:
            if not query["seed"].removeprefix("-").isdecimal():
                raise ValueError(f"?seed must be a whole number, not {query['seed']!r}")
            screen._fixed_seed = int(query["seed"])
        self._receive(start["inputs"])
        kind.__init__(screen)
        if screen._autoplay:
            Screen.play(screen)

    def frame(self, elapsed: float, inputs: str) -> str:
        """Put the draw list in `buffer`, after its length, and return any messages as JSON."""
        screen, picture = self.screen, self.picture
        if inputs:
            self._receive(json.loads(inputs))
        elapsed = min(elapsed, LONGEST_FRAME)
        self._pass_time(elapsed)
        if self._playing():
            self.due += elapsed * TICKS_PER_SECOND * screen.speed
            while self.due >= 1:
                self.due -= 1
                self._tick()
        else:
            screen.controls._tapped.clear()

        if picture._begin(forget=self.resized):
            self.outbox.append(("forget",))
        self.resized = False
        picture.blend = self.due if self._playing() else 1.0
        screen.draw(picture)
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
                if not self._playing():
                    break
                self._pass_time(1 / TICKS_PER_SECOND)
                self._tick()
            self.outbox[:] = [message for message in self.outbox if message[0] != "sound"]
        elif question == "locate":
            answer = self.screen.locate(argument)
        elif question == "tick":
            answer = match.tick if match else 0
        elif match:
            answer = digest(match) if question == "digest" else to_plain(match)
        return json.dumps(answer)

    def _playing(self) -> bool:
        table = self.screen._table
        if table is None:
            return False
        return table.running if self.screen._autoplay else table.match.outcome is None

    def _pass_time(self, elapsed: float) -> None:
        self.screen.time = self.screen.effects._now = self.screen.time + elapsed

    def _tick(self) -> None:
        screen, table = self.screen, self.screen._table
        if table is None or not self._playing():
            return
        match = table.match
        held = [] if screen._autoplay else list(screen.control(match))
        commands = screen._pending + held
        screen._pending.clear()
        screen.controls._tapped.clear()
        for event in table.step(commands):
            screen.on_event(match, event)
        if match.outcome:
            mode = screen.mode
            screen.on_finish(match)
            record = self.save.records.get(mode, 0)
            score = screen.score(match, record)
            if score > record and not screen._autoplay:
                self.save.records[mode] = score
                self.new_record_in = match
            screen.save()

    def _report(self) -> None:
        screen, match = self.screen, self.screen.match
        state = "menu" if match is None else "playing" if self._playing() else "over"
        changes = self.hud.changes(
            {
                "state": state,
                "mode": screen.mode,
                "outcome": match and match.outcome,
                "record": self.save.records.get(screen.mode, 0),
                "new_record": match is not None and match is self.new_record_in,
                **screen.hud(),
            }
        )
        if self.picture._names.new:
            self.outbox.append(("names", self.picture._names.new))
        if changes:
            self.outbox.append(("hud", changes))
        status = ("state", state, screen.guarded)
        if status != self.status:
            self.status = status
            self.outbox.append(status)

    def _receive(self, inputs: list[list[Any]]) -> None:
        for kind, *details in inputs:
            getattr(self, f"_on_{kind}")(*details)

    def _on_press(self, action: str, value: str) -> None:
        screen = self.screen
        if action == "mode":
            find_mode(self.game, value)
            screen.leave()
            screen.mode = value
        elif action in ("play", "restart", "leave"):
            getattr(screen, action)()
            return
        screen.on_press(action, value)

    def _on_action(self, action: str, down: bool) -> None:
        self.screen.controls._set(action, down)
        if down:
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

    def _on_stored(self, text: str) -> None:
        try:
            self._load(text)
        except BadSave as problem:
            self.outbox.append(("unreadable", "newer" if problem.reason is NEWER else "damaged"))

    def _on_import(self, file: str, text: str) -> None:
        try:
            self._load(text)
        except BadSave as problem:
            self.screen.notify(NOT_IMPORTED(file=file, reason=problem.reason))
        else:
            self.screen.notify(IMPORTED(file=file))
            self.screen.save()

    def _on_export(self) -> None:
        self.outbox.append(("download", f"{self.game.id}-save.json", self.save.dump()))

    def _load(self, text: str) -> None:
        self.save.load(text)
        self.screen.progress = self.save.progress


def boot(start: str) -> Runtime:
    """The host's way in."""
    runtime = Runtime(import_module("game").GAME, json.loads(start))
    gc.freeze()  # what is loaded by now stays, so no collection need look through it mid-match
    gc.enable()
    return runtime
