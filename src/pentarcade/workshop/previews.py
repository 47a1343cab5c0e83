"""Lets the editor play a sound from its line of code, or show a map."""

import json
from importlib import import_module

from ..engine.present.music import Music
from ..engine.present.sound import Sound
from ..kit.tiled import bake
from .bench import Bench


def sound(bench: Bench, place: list[str]) -> dict[str, object]:
    """`place` is a file, and the source of a `Sound` or a `Music` that stands in it."""
    path, source = place
    bench.time_limit.renew()
    module = import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    made = eval(f"({source})", dict(vars(module)))
    return {"score": made._describe()} if isinstance(made, Music) else {"sound": Sound(*made)}


def tiled_map(bench: Bench, path: str) -> object:
    return json.loads(bake(path, bench.folder.files.get))
