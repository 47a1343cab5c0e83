"""Each of the five games in the real frame: it runs, takes an edit in mid-match, and is shared."""

import pytest

from pentarcade.site.workshop.bases import STARTS
from pentarcade.tools.catalog import bundled_names
from tests.support.workshop import Author

ALWAYS = "shape-roguelike"  # which no other test opens here


@pytest.mark.parametrize(
    "game",
    [pytest.param(g, marks=[] if g == ALWAYS else pytest.mark.thorough) for g in bundled_names()],
)
def test_a_game_runs_takes_an_edit_and_is_shared(game, visit, site):
    author = Author(visit(site(game), size=(1366, 650)))
    page = author.open(f"?from={game}&debug&autoplay&seed=1").page
    page.click("#toggle")
    page.wait_for_selector("body[data-held]")
    tick = author.game.evaluate("arcade.advance(60)")
    change = STARTS[game]["tries"][0]
    author.press("Do it for me")
    files = author.saved().files()
    assert change["new"] in files[change["file"]]
    author.write(change["file"], files[change["file"]]).reach("running")  # waits for its frame
    assert author.game.evaluate("arcade.tick()") == tick >= 60
    assert author.too_small() == []
    page.click("#toggle")
    author.until(f"arcade.tick() > {tick}")
    assert author.problems() == []

    author.press("Share")
    link = page.input_value("dialog textarea")
    assert len(link) < 600
    author.open(f"?debug&autoplay#{link.partition('#')[2]}")
    author.until("arcade.tick() > 0")
    assert author.files() == files
