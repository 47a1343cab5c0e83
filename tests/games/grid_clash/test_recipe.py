"""Follows the manual's recipe for a new unit, on a copy of the game."""

import pytest

from pentarcade import simulate
from tests.support.headless import Headless
from tests.support.remix import Remix, recipe


@pytest.mark.parametrize("pictured", [False, True])
def test_a_new_unit_is_one_entry(tmp_path, pictured):
    entry, picture = recipe("grid-clash", "a unit")
    copy = Remix(tmp_path, "grid-clash").add("rules/units.py", entry, before="    # fmt: on")
    game = (copy.add("view/art/tokens.py", picture) if pictured else copy).game

    # Paint does no damage, so the archer's hits are all that changes its HP.
    mode = game.modes["classic"]
    match = simulate(game, setup={"blue": ["archer"], "red": ["color_fighter"]})
    match = mode.start(1, mode.setup(blue=[match.units[0].kind], red=[match.units[1].kind]))
    match.units[0].hp = 1
    while not match.units[0].dealt:
        match.step([])
    assert match.units[0].hp == 11

    setup = {"wins": 9, "lives": 1, "coins": 3, "cards": ["baller", "archer", "bomber"]}
    assert simulate(game, mode="draft", setup=setup).summary()["army"] == "archer:1"

    page = Headless(game, seed="1")
    page.frame(["action", "archer", True], ["press", "row", "blue:0"], ["press", "bomber", ""])
    page.frame(["press", "row", "red:0"], ["press", "copy", "code"])
    assert page.said("copy")[0].startswith("GC2-A00000-X00000-1-")
    page.frame(["press", "start", ""])
    while not page.shows("report"):
        page.frame(elapsed=0.1)
    assert (page.shows("winner"), page.shows("roster")["blue"][0]["figure"]) == ("BLUE WINS", 75)
    page = copy.page()
    assert "Archers" in page and ("#a16207" in page) == pictured
