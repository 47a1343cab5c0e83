"""Follows the manual's recipe for a new fighter, on a copy of the game."""

import re
import shutil
from importlib import import_module
from pathlib import Path

from pentarcade import simulate
from pentarcade.games.powerbound import GAME
from pentarcade.tools.catalog import load
from tests.support.headless import Headless

MANUAL = Path(__file__).parents[3] / "docs/games/powerbound.md"


def test_a_new_fighter_is_one_entry_and_its_picture(tmp_path, monkeypatch):
    recipe = MANUAL.read_text("utf-8").partition("## Adding a fighter")[2]
    folder = shutil.copytree(load("powerbound").folder, tmp_path / "eleven_fighters")
    entries = re.findall(r"```python\n(.*?)```", recipe, re.DOTALL)
    for name, entry in zip(("rules/heroes.py", "view/art/costumes.py"), entries, strict=True):
        source = (folder / name).read_text("utf-8")
        (folder / name).write_text(source.replace("\n}\n", f"\n{entry}}}\n"), "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    game = import_module("eleven_fighters").GAME

    causes = set()

    def watch(match, events):
        causes.update(each.cause for each in events if hasattr(each, "cause") and each.seat == 1)

    simulate(game, mode="stocks", setup={"p1": "tide"}, watch=watch)
    assert {"attack", "special"} <= causes
    # What the ten did before, they still do.
    old, new = (simulate(g, mode="arcade", setup={"hero": "mimic"}) for g in (GAME, game))
    assert (old.tick, old.summary()) == (new.tick, new.summary())

    for mode in ("practice", "arcade"):
        page = Headless(game, mode=mode, debug="")
        page.frame(["press", "p1", "tide"], ["press", "fight", ""])
        page.screen.match.fighters[0].energy = 50.0
        page.frame(["action", "p1_special", True])
        for _ in range(5):
            page.frame(elapsed=0.1)
        assert (page.shows("left")["name"], page.screen.match.blasts[0].kind) == ("Tide", "tide")
