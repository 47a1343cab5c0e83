"""Collects the colours, actions and files that a game uses, each with its file and line."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from traceback import walk_stack
from typing import Any, Literal, NamedTuple

from ...engine.host.runtime import Runtime
from ...engine.present.controls import Controls
from ...engine.present.frame import Frame, Shape, _Names
from ...engine.present.sprite import Sprite
from ...lint.literals import Literals
from ...lint.names import STYLES
from ..catalog import Source, is_own
from ..imports import parse

Kind = Literal["color", "action", "image", "frame", "sound", "data", "opened"]
FRAMES = 100  # of a tenth of a second, in each mode


class Mistake(NamedTuple):
    text: str  # it begins with the file and line
    sure: bool = True  # it fails `check`; a likely one is a warning


class Use(NamedTuple):
    kind: Kind
    value: Any
    place: str

    def mistake(self, text: str) -> Mistake:
        return Mistake(f"{self.place}: {text}")


class Uses:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.found: list[Use] = []
        self.bound: set[str] = set()  # the names that the page's bindings were given
        self.words: set[str] = set()  # every name and string in the source
        self._literals: dict[tuple[str, object], list[str]] = {}  # by keyword, if any, and string
        for file in source.code:
            self._read(file)

    def of(self, kind: Kind) -> list[Use]:
        return [use for use in self.found if use.kind == kind]

    def place_of(self, value: object, otherwise: str = "", field: str = "") -> str:
        """The file and line where a value is written, preferably as the argument `field`."""
        places = self._literals.get((field, value)) or self._literals.get(("", value), [])
        if places and otherwise not in places:
            return places[0]
        return otherwise or str(self.source.folder)

    # Reading the source finds names in code that a short play does not reach.

    def _read(self, file: Path) -> None:
        literals = Literals(parse(file))
        self.words |= literals.words
        self.found += [
            Use(kind, name, f"{file}, line {line}") for kind, name, line in literals.asked
        ]
        for keyword, value, line in literals.strings:
            self._literals.setdefault((keyword, value), []).append(f"{file}, line {line}")

    # Playing finds names that are computed as the game runs.

    def play_briefly(self) -> None:
        for mode in self.source.game.modes:
            for query, frames in (({"debug": ""}, FRAMES // 4), ({"autoplay": ""}, FRAMES)):
                with suppress(Exception):  # other checks report these
                    self._play({"mode": mode, "seed": "1", **query}, frames)

    def _play(self, query: dict[str, str], frames: int) -> None:
        game, note = self.source.game, self._note

        class RecordingNames(_Names):
            def __getitem__(names, thing: Any) -> float:
                if isinstance(thing, list):  # a list is unhashable, so it never reaches __missing__
                    note("color", thing)
                return super().__getitem__(thing)

            def __missing__(names, thing: Any) -> float:
                if isinstance(thing, Sprite):
                    self._note_sprite(thing._describe())
                elif thing != "" and not isinstance(thing, Shape):
                    note("color", thing)
                return super().__missing__(thing)

        class FrameWithoutText(Frame):
            def text(self, text: object, *rest: Any, **named: Any) -> None:
                super().text("", *rest, **named)  # so that any other string is a colour

        class RecordingControls(Controls):
            def held(self, action: str) -> bool:
                note("action", action)
                return super().held(action)

            def pressed(self, action: str) -> bool:
                note("action", action)
                return super().pressed(action)

        start = [["layout", 800, 600, {}], ["settings", None, False, {}]]
        runtime = Runtime(game, {"query": query, "inputs": start})
        runtime.picture, runtime.screen.controls.__class__ = FrameWithoutText(), RecordingControls
        runtime.picture._names = RecordingNames()
        for number in range(frames):
            inputs: list[list[object]] = []
            if number and not runtime.session.table:
                inputs.append(["press", "play", ""])
            for turn, action in enumerate(game.actions):
                inputs.append(["action", action, number % (len(game.actions) + 1) == turn])
            for kind, *details in json.loads(runtime.frame(0.1, json.dumps(inputs)) or "[]"):
                if kind == "define-sound" and details[0][-1]:
                    note("sound", details[0][-1])
                elif kind == "score" and details[0]["file"]:
                    note("sound", details[0]["file"])
                elif kind == "hud":
                    self.bound |= details[0].keys()

    def _note_sprite(self, sprite: Any) -> None:
        if sprite["file"]:
            self._note("image", sprite["file"])
        if sprite["tint"]:
            self._note("color", sprite["tint"])
        if sprite["cut"]:
            self._note("frame", (sprite["file"], *sprite["cut"]))
        for kind, *details in sprite["steps"]:
            if kind == "image":
                self._note_sprite(details[0])
            elif kind in ("path", "rect"):
                for paint in filter(None, map(details[-1].get, STYLES)):
                    for color in getattr(paint, "colors", [paint]):
                        self._note("color", color)

    def _note(self, kind: Kind, value: object) -> None:
        if not (kind == "action" and value in self.source.game.actions):
            caller = _caller(self.source.folder)
            place = self.place_of(value, caller) if isinstance(value, str) else caller
            self.found.append(Use(kind, value, place or str(self.source.folder)))


_is_own = cache(is_own)  # cached, since it runs for each stack frame of each colour


def _caller(folder: Path) -> str:
    places = ((frame.f_code.co_filename, line) for frame, line in walk_stack(sys._getframe()))
    return next((f"{file}, line {line}" for file, line in places if _is_own(file, folder)), "")


_recordings: list[tuple[Path, list[Use]]] = []


@contextmanager
def recording_opened_files(folder: Path) -> Iterator[list[Use]]:
    """Record the files that a game opens, and silence its prints and breakpoints."""
    _install_audit_hook()
    opened_files: list[Use] = []
    hook, sys.breakpointhook = sys.breakpointhook, lambda *_, **__: None
    _recordings.append((folder, opened_files))
    try:
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            yield opened_files
    finally:
        _recordings.pop()
        sys.breakpointhook = hook


@cache  # only once, since an audit hook cannot be removed
def _install_audit_hook() -> None:
    def on_audit_event(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and _recordings and isinstance(details[0], str | Path):
            folder, opened_files = _recordings[-1]
            callers = (frame for frame, _ in walk_stack(sys._getframe(1)))
            opener = next(f for f in callers if "pathlib" not in f.f_globals.get("__name__", ""))
            if is_own(opener.f_code.co_filename, folder):
                place = f"{opener.f_code.co_filename}, line {opener.f_lineno}"
                opened_files.append(Use("opened", (Path(details[0]), details[1]), place))

    sys.addaudithook(on_audit_event)
