"""The checks that run a game's screen, with no browser."""

import gc
import json
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from functools import partial
from html.parser import HTMLParser
from types import FunctionType, ModuleType
from typing import Any

from ..engine.host.runtime import Runtime
from ..engine.present.game import Game
from ..engine.simulate.match import Event, seconds
from ..engine.simulate.plain import digest
from ..engine.simulate.rng import Rng
from .catalog import Source
from .contract import SEED, Broken, explain

WIDTH, HEIGHT = 800, 600
LATE = 12  # ticks by which an online match's events can arrive late
RANDOM_FRAMES = 400

Press = tuple[str, str]


def screen_problems(source: Source, mode: str, page: str) -> Iterator[str]:
    """What would go wrong in a replay, online, or with random input. `page` is the game's HTML."""
    checks: list[Callable[[Game, str], None]] = [
        a_rewound_match_replays_alike,
        events_may_come_late,
        partial(random_input_breaks_nothing, presses=presses_in(page)),
    ]
    for check in checks:
        try:
            check(source.game, mode)
        except Exception as error:
            yield f"{mode}: {explain(error, source)}"


def a_rewound_match_replays_alike(game: Game, mode: str) -> None:
    """Going back and playing again must give the same match, and show no event twice."""
    runtime = _open(game, mode, autoplay="")
    screen, table = runtime.screen, runtime.session.table
    assert table is not None
    events_shown: list[tuple[int, Event]] = []
    show = screen.on_event

    def note(match: Any, event: Event) -> None:
        events_shown.append((match.tick, event))
        show(match, event)

    screen.on_event = note  # type: ignore[method-assign]
    for back in (seconds(9), 8, seconds(3)):
        _run_to(runtime, table.head + seconds(8))
        left, shown, before = table.match, len(events_shown), digest(table.match)
        table.seek(table.head - back)
        _run_to(runtime, table.head)
        if digest(screen.match) != before:
            raise Broken(
                f"the match was different after going back {back} ticks and replaying them"
            )
        if len(events_shown) != shown:
            raise Broken(f"after a rewind, {events_shown[shown][1]} was shown twice")
        if kept := _kept_by(screen, left, table.match):
            raise Broken(
                f"the screen keeps a {type(kept).__name__} of a match that was swapped for a copy. "
                "Read `self.match` again each frame, and remember things by number"
            )


def events_may_come_late(game: Game, mode: str) -> None:
    """Online, an event can arrive after the match has moved on. The screen must not raise."""
    runtime = _open(game, mode, autoplay="")
    screen, table = runtime.screen, runtime.session.table
    assert table is not None
    while table.running and table.match.tick < seconds(60):
        for event in [event for _ in range(LATE) for event in table.step()]:
            screen.on_event(table.match, event)
        runtime.frame(0, "")
    runtime.session.report(table, [])  # the ending, where most games update their progress
    _require_a_readable_save(runtime)


def random_input_breaks_nothing(
    game: Game, mode: str, presses: list[Press], seed: int = SEED
) -> None:
    """Any button may be pressed at any time, since a press can arrive after its screen has gone."""
    runtime, rng = _open(game, mode), Rng(seed, "monkey")
    presses = [press for press in presses if press[0] != "mode"] or [("play", "")]
    fingers: set[int] = set()
    for _ in range(RANDOM_FRAMES):
        inputs: list[list[object]] = []
        if rng.chance(0.03 if runtime.session.playing else 0.9):
            inputs.append(["press", *rng.choice(presses)])
        if rng.chance(0.02) and not runtime.session.table:
            inputs.append(["press", "play", ""])
        if game.actions and rng.chance(0.7):
            inputs.append(["action", rng.choice(list(game.actions)), rng.chance(0.5)])
        if rng.chance(0.7):
            inputs.append(_pointer(rng, fingers, presses))
        if rng.chance(0.1):
            inputs.append(["stick", rng.choice(("left", "right")), *rng.direction()])
            inputs.append(["device", rng.choice(("mouse", "keys", "touch", "pad"))])
            inputs.append(["answer", rng.chance(0.5)])
        try:
            runtime.frame(rng.choice((0, 1 / 60, 0.1)), json.dumps(inputs))
        except Exception as error:
            error.args = (f"{error} (after {inputs})",)
            raise
    _require_a_readable_save(runtime)


def _require_a_readable_save(runtime: Runtime) -> None:
    for part in runtime.session.save.copy().unread:
        raise Broken(
            f"progress.{'.'.join(part.path)} became {part.value!r}, which its annotation or "
            "__post_init__ refuses, so a player would find it gone on their next visit"
        )


def presses_in(page: str) -> list[Press]:
    """Every button's action and value. What begins a drag is listed as "arcade:drag"."""
    found: dict[Press, None] = {}

    class Buttons(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            data = {name.removeprefix("data-"): value or "" for name, value in attrs}
            if "action" in data and "data-value:" not in data.get("attr", ""):
                found[data["action"], data.get("value", "")] = None
            for name, action in (("open", "arcade:open"), ("drag", "arcade:drag")):
                if name in data:
                    found[action, data[name]] = None
            if "back" in data:
                found["arcade:back", ""] = None

    Buttons().feed(page)
    return list(found)


def _pointer(rng: Rng, fingers: set[int], presses: list[Press]) -> list[object]:
    finger = rng.integer(1, 2)
    phase = rng.choice(("move", "move", "move", "up", "cancel")) if finger in fingers else "down"
    (fingers.discard if phase in ("up", "cancel") else fingers.add)(finger)
    sources = [value for action, value in presses if action == "arcade:drag"]
    source = rng.choice(sources) if sources and rng.chance(0.4) else ""
    x, y = rng.uniform(-40, WIDTH + 40), rng.uniform(-40, HEIGHT + 40)
    return ["pointer", phase, finger, x, y, finger == 2, source]


def _open(game: Game, mode: str, **query: str) -> Runtime:
    inputs = [["layout", WIDTH, HEIGHT, {}], ["settings", None, False, {}]]
    return Runtime(game, {"query": {"mode": mode, "seed": str(SEED), **query}, "inputs": inputs})


def _run_to(runtime: Runtime, tick: int) -> None:
    session = runtime.session
    while session.table and session.playing and session.table.match.tick < tick:
        session.tick()
        if session.table.match.tick % 10 == 0:
            runtime.frame(0, "")
    runtime.frame(0, "")


def _kept_by(screen: object, old: object, new: object) -> object:
    """A part of the old match that the screen can still reach, if any."""
    stale = _parts(old).keys() - _parts(new).keys()
    waiting = [
        value for name, value in vars(screen).items() if name not in ("_Screen__host", "on_event")
    ]
    seen = {id(screen)}
    while waiting:
        thing = waiting.pop()
        if id(thing) in stale:
            return thing
        if id(thing) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
            seen.add(id(thing))
            waiting += gc.get_referents(thing)
    return None


def _parts(thing: Any) -> dict[int, object]:
    """Every object in a match that the rules can change, by its `id`."""
    inner: Any
    if is_dataclass(thing) and not isinstance(thing, type):
        if getattr(thing, "__dataclass_params__").frozen:  # noqa: B009
            return {}
        inner = [getattr(thing, each.name) for each in fields(thing)]
    elif isinstance(thing, list | dict | tuple):
        inner = thing.values() if isinstance(thing, dict) else thing
    else:
        return {}
    own: dict[int, object] = {} if isinstance(thing, tuple) else {id(thing): thing}
    return own | {key: part for each in inner for key, part in _parts(each).items()}
