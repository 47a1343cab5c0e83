"""Every folder in pentarcade/games joins these by being there."""

from functools import cache

import pytest

from pentarcade import simulate
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.table import TICK_LIMIT
from pentarcade.site.build import build_site
from pentarcade.site.bundle import makes_do_with_slim
from pentarcade.tools.catalog import load
from pentarcade.tools.contract import mode_problems
from pentarcade.tools.portable import source_problems
from pentarcade.tools.rehearsal import screen_problems
from tests.support.games import GAMES, MODES, chiefly

RICHEST = {
    "color-link": "expedition",
    "grid-clash": "draft",
    "powerbound": "stocks",
    "shape-roguelike": "ascent",
    "tower-clash": "ladder",
}


@pytest.mark.parametrize("game", GAMES)
def test_source_is_portable_and_uses_public_names_only(game):
    assert list(source_problems(load(game))) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_trimmed_library_is_enough(game):
    assert makes_do_with_slim(load(game))


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_mode_keeps_the_contract(game, mode):
    assert list(mode_problems(load(game), mode)) == []


@cache
def page_of(game):
    return build_site([load(game)], offline=False, lobby=False)["index.html"].decode()


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_screen_bears_a_rewind_late_cues_and_a_monkey(game, mode):
    assert list(screen_problems(load(game), mode, page_of(game))) == []


@pytest.mark.parametrize(("game", "mode"), chiefly(*RICHEST.items(), among=MODES))
def test_browser_and_desktop_play_the_same_whole_match(play, game, mode):
    player = play(game, f"autoplay&seed=3&mode={mode}", size=(480, 360))
    match = simulate(load(game).game, seed=3, mode=mode)
    assert match.outcome is not None
    assert player.advance(TICK_LIMIT) == match.tick
    assert player.page.evaluate("arcade.digest()") == digest(match)
    player.wait("over")
    player.page.locator("[data-primary]:visible").wait_for()
