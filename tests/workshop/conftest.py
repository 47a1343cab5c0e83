"""Runs the frame's Python without a browser."""

import json
import sys

import pytest

from pentarcade.site.workshop.bases import base_of
from pentarcade.tools.packing import read_parts
from pentarcade.workshop.bench import Bench
from pentarcade.workshop.maps import bake_maps
from tests.support.workshop import MAIN

INPUTS = [["layout", 400, 600, {}], ["settings", None, False, {}]]


class Driver:
    def __init__(self, home, start, **query):
        self.reported = []
        self.bench = Bench(str(home), read_parts(), lambda seconds: None, self.reported.append)
        self.bench.has_library = True
        for name, content in base_of(start).files.items():
            self.bench.folder.write(name, content)
        bake_maps(self.bench.folder)
        assert json.loads(self.bench.load()) == {"value": None}
        given = {"query": {"debug": "", "seed": "3", **query}, "inputs": INPUTS}
        self.stage = self.bench.boot(json.dumps(given))

    @property
    def match(self):
        return self.stage.runtime.screen.match

    def frame(self, *inputs, elapsed=0.0):
        return json.loads(self.stage.frame(elapsed, json.dumps(inputs)) or "[]")

    def edit(self, old, new, path=MAIN):
        """Returns the problem, if there is one."""
        text = self.bench.folder.files[path].decode()
        assert old in text
        self.bench.folder.write(path, text.replace(old, new, 1).encode())
        return json.loads(self.bench.load()).get("problem")

    def line_of(self, part):
        return self.bench.folder.files[MAIN].decode().partition(part)[0].count("\n") + 1

    def flap_to(self, tick):
        """In the starter: every 36 ticks, which keeps it about level."""
        while self.match.tick < tick and not self.match.outcome:
            if self.match.tick % 36 == 0:
                self.frame(["action", "flap", True], ["action", "flap", False], elapsed=1 / 60)
            else:
                self.stage.debug("advance", 1)


@pytest.fixture
def drive(tmp_path, monkeypatch):
    def forget_games():
        for name in [name for name in sys.modules if name.partition(".")[0] in ("game", "bot")]:
            del sys.modules[name]

    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    forget_games()
    yield lambda start, **query: Driver(tmp_path, start, **query)
    forget_games()
