"""Follows the manual's recipe for a new unit, on a copy of the game."""

import re
from pathlib import Path
from textwrap import indent

from pentarcade import simulate
from pentarcade.site.build import build_site
from pentarcade.tools.catalog import load
from tests.support.command import edit, pentarcade
from tests.support.headless import Headless

MANUAL = Path(__file__).parents[3] / "docs/games/grid-clash.md"


def test_a_new_unit_is_one_entry_and_its_picture(tmp_path):
    recipe = MANUAL.read_text("utf-8").partition("## Adding a unit")[2]
    entry, picture = re.findall(r"```python\n(.*?)```", recipe, re.DOTALL)
    pentarcade("new", tmp_path / "archery", "--from", "grid-clash")
    edit(tmp_path / "archery/game/rules/units.py", "    # fmt: on", indent(entry, "    "))
    edit(tmp_path / "archery/game/view/art/tokens.py", "@cache", f"{picture}@cache")
    source = load(str(tmp_path / "archery"))

    setup = {"wins": 9, "lives": 1, "coins": 3, "cards": ["baller", "archer", "bomber"]}
    assert simulate(source.game, mode="draft", setup=setup).summary()["army"] == "archer:1"

    page = Headless(source.game, seed="1")
    page.frame(["action", "archer", True], ["press", "row", "blue:0"], ["press", "bomber", ""])
    page.frame(["press", "row", "red:0"], ["press", "copy", "code"])
    assert page.said("copy")[0].startswith("GC2-A00000-X00000-1-")
    page.frame(["press", "start", ""])
    while not page.shows("report"):
        page.frame(elapsed=0.1)
    assert (page.shows("winner"), page.shows("roster")["blue"][0]["figure"]) == ("BLUE WINS", 75)
    assert "Archers" in build_site([source], offline=False, lobby=False)["index.html"].decode()
