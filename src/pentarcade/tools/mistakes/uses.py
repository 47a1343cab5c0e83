"""What a game asks for by name: colours, actions and files, each with its place in the source."""

import ast
import inspect
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from enum import IntEnum
from functools import cache
from pathlib import Path
from traceback import walk_stack
from typing import Any, Literal, NamedTuple

from ...engine.host.runtime import Runtime
from ...engine.present.controls import Controls
from ...engine.present.effects import Effects
from ...engine.present.frame import Frame, Shape, _Names
from ...engine.present.sprite import Color, Sprite
from ..catalog import Source, is_own
from ..imports import parse

Kind = Literal["color", "action", "image", "frame", "sound", "data", "opened", "breakpoint"]
STYLES = ("fill", "stroke", "glow_color")
FILES: dict[str, Kind] = {"Sprite": "image", "Sound": "sound", "Music": "sound", "Sheet": "image"}
FIRST_IS_A_FILE: dict[str, Kind] = {"Sheet": "image", "read_asset": "data", "from_tiled": "data"}
FRAMES = 100  # of a tenth of a second, in each mode


class Weight(IntEnum):
    DOUBTFUL = 0
    SPOILS = 1
    STOPS = 2


class Mistake(NamedTuple):
    text: str  # with its place
    weight: Weight = Weight.SPOILS


class Use(NamedTuple):
    kind: Kind
    value: Any
    place: str
    happened: bool = False  # in the rehearsal, and not only in the source

    def mistake(self, text: str, weight: Weight = Weight.SPOILS) -> Mistake:
        return Mistake(f"{self.place}: {text}", weight)


class Uses:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.found: list[Use] = []
        self.bound: set[str] = set()  # the names that the page's bindings were given
        self.words: set[str] = set()  # every name and string in the source
        self._spelt: dict[tuple[str, object], list[str]] = {}  # by keyword, if any, and string
        for file in source.code:
            self._read(file)

    def of(self, kind: Kind) -> list[Use]:
        return [use for use in self.found if use.kind == kind]

    def place_of(self, value: object, otherwise: str = "", field: str = "") -> str:
        """Where it is spelt, which is where it must be mended: in the argument `field`, if so."""
        places = self._spelt.get((field, value)) or self._spelt.get(("", value), [])
        if places and otherwise not in places:
            return places[0]
        return otherwise or str(self.source.folder)

    # The source, which shows what a rehearsal never comes to.

    def _read(self, file: Path) -> None:
        tree = parse(file)
        constants = {
            ast.unparse(node.targets[0]): node.value
            for node in tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        }

        def strings(node: ast.expr) -> Iterator[tuple[str, str]]:
            if isinstance(node, ast.IfExp):
                yield from (*strings(node.body), *strings(node.orelse))
            elif isinstance(node, ast.Name) and node.id in constants:
                yield from strings(constants[node.id])
            elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
                yield node.value, f"{file}, line {node.lineno}"

        for node in ast.walk(tree):
            self.words |= {value for _, value in ast.iter_fields(node) if isinstance(value, str)}
            if isinstance(node, ast.Constant):
                for value, place in strings(node):
                    self._spelt.setdefault(("", value), []).append(place)
            elif isinstance(node, ast.keyword) and node.arg:
                for part in getattr(node.value, "elts", [node.value]):
                    for value, place in strings(part):
                        self._spelt.setdefault((node.arg, value), []).append(place)
            elif isinstance(node, ast.Call):
                if ast.unparse(node.func) == "breakpoint":
                    self.found.append(Use("breakpoint", None, f"{file}, line {node.lineno}"))
                for kind, argument in _arguments(node):
                    self.found += [Use(kind, *each) for each in strings(argument)]

    # The rehearsal, which shows what is worked out as the game goes.

    def rehearse(self) -> None:
        for mode in self.source.game.modes:
            for query, frames in (({"debug": ""}, FRAMES // 4), ({"autoplay": ""}, FRAMES)):
                with suppress(Exception):  # the contract, or the page, reports those
                    self._play({"mode": mode, "seed": "1", **query}, frames)

    def _play(self, query: dict[str, str], frames: int) -> None:
        game, note = self.source.game, self._note

        class Names(_Names):
            def __getitem__(names, thing: Any) -> float:
                if isinstance(thing, list):  # which the lookup cannot even hash
                    note("color", thing)
                return super().__getitem__(thing)

            def __missing__(names, thing: Any) -> float:
                if isinstance(thing, Sprite):
                    self._note_sprite(thing._describe())
                elif thing != "" and not isinstance(thing, Shape):
                    note("color", thing)
                return super().__missing__(thing)

        class Wordless(Frame):
            def text(self, text: object, *rest: Any, **named: Any) -> None:
                super().text("", *rest, **named)  # so that any other string is a colour

        class Watched(Controls):
            def held(self, action: str) -> bool:
                note("action", action)
                return super().held(action)

            def pressed(self, action: str) -> bool:
                note("action", action)
                return super().pressed(action)

        start = [["layout", 800, 600, {}], ["settings", None, False, {}]]
        runtime = Runtime(game, {"query": query, "inputs": start})
        runtime.picture, runtime.screen.controls.__class__ = Wordless(), Watched
        runtime.picture._names = Names()
        for number in range(frames):
            inputs: list[list[object]] = []
            if number and not runtime.session.table:
                inputs.append(["press", "play", ""])
            for turn, action in enumerate(game.actions):
                inputs.append(["action", action, number % (len(game.actions) + 1) == turn])
            for kind, *details in json.loads(runtime.frame(0.1, json.dumps(inputs)) or "[]"):
                if kind == "voice" and details[0][-1]:
                    note("sound", details[0][-1])
                elif kind == "score" and details[0]["file"]:
                    note("sound", details[0]["file"])
                elif kind == "hud":
                    self.bound |= details[0].keys()

    def _note_sprite(self, sprite: Any) -> None:
        if sprite["file"]:
            self._note("image", sprite["file"])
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
            self.found.append(Use(kind, value, place or str(self.source.folder), happened=True))


def _arguments(call: ast.Call) -> Iterator[tuple[Kind, ast.expr]]:
    """Those of a call of ours that name something. A call is known by its spelling alone."""
    owner, _, name = ast.unparse(call.func).rpartition(".")
    named = {each.arg: each.value for each in call.keywords}
    if name in FILES and "file" in named:
        yield FILES[name], named["file"]
    if name in FIRST_IS_A_FILE and call.args:
        yield FIRST_IS_A_FILE[name], call.args[0]
    if owner.endswith("controls") and name in ("held", "pressed", "axis"):
        yield from (("action", each) for each in (*call.args, *named.values()))
    if owner.endswith("coach") and "actions" in named:
        yield from (("action", each) for each in getattr(named["actions"], "elts", ()))
    if hasattr(Sprite, name):
        yield from (("color", named[each]) for each in STYLES if each in named)
    for kind in (Frame, Effects):
        if owner.endswith(kind.__name__.lower()) and inspect.isfunction(getattr(kind, name, None)):
            _, *parameters = inspect.signature(getattr(kind, name)).parameters.values()
            plain = not any(isinstance(each, ast.Starred) for each in call.args)
            given = dict(zip((p.name for p in parameters), call.args * plain, strict=False)) | named
            for parameter in parameters:
                if parameter.annotation == Color and parameter.name in given:
                    yield "color", given[parameter.name]


def _caller(folder: Path) -> str:
    places = ((frame.f_code.co_filename, line) for frame, line in walk_stack(sys._getframe()))
    return next((f"{file}, line {line}" for file, line in places if is_own(file, folder)), "")


_listening: list[tuple[Path, list[Use]]] = []


@contextmanager
def overheard(folder: Path) -> Iterator[list[Use]]:
    """Notes the files that a game opens, and keeps its prints and breakpoints from the terminal."""
    _listen()
    heard: list[Use] = []
    hook, sys.breakpointhook = sys.breakpointhook, lambda *_, **__: None
    _listening.append((folder, heard))
    try:
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            yield heard
    finally:
        _listening.pop()
        sys.breakpointhook = hook


@cache  # an audit hook cannot be taken back
def _listen() -> None:
    def hear(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and _listening and isinstance(details[0], str | Path):
            folder, heard = _listening[-1]
            callers = (frame for frame, _ in walk_stack(sys._getframe(1)))
            opener = next(f for f in callers if "pathlib" not in f.f_globals.get("__name__", ""))
            if is_own(opener.f_code.co_filename, folder):
                place = f"{opener.f_code.co_filename}, line {opener.f_lineno}"
                heard.append(Use("opened", (Path(details[0]), details[1]), place, happened=True))

    sys.addaudithook(hear)
