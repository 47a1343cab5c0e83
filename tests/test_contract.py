"""Every folder in pentarcade/games joins these by being there."""

from functools import cache

import pytest

from pentarcade import simulate
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.table import TICK_LIMIT
from pentarcade.site.build import build_site
from pentarcade.tools.catalog import load
from pentarcade.tools.contract import mode_problems
from pentarcade.tools.screen_checks import screen_problems
from pentarcade.tools.static import static_problems
from scripts.stage import expose_screen
from tests.support.games import GAMES, MODES


@pytest.mark.parametrize("game", GAMES)
def test_source_is_portable_and_uses_public_names_only(game):
    assert static_problems(load(game)) == []


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_mode_keeps_the_contract(game, mode):
    assert list(mode_problems(load(game), mode)) == []


@cache
def page_of(game):
    return build_site([load(game)], offline=False, lobby=False)["index.html"].decode()


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_screen_bears_a_rewind_late_cues_and_a_monkey(game, mode):
    assert list(screen_problems(load(game), mode, page_of(game))) == []


@pytest.mark.parametrize("game", GAMES)
def test_browser_and_desktop_play_the_same_whole_match_in_every_mode(play, game, subtests):
    """One visit plays them all, since starting Python costs more than most matches."""
    player = play(game, "autoplay&seed=3", size=(480, 360))
    page, rules = player.page, load(game).game
    expose_screen(page)
    for mode in rules.modes:
        with subtests.test(mode=mode):
            start = f"Screen.leave(screen); screen.mode = {mode!r}; Screen.play(screen)"
            page.evaluate("source => { _pyodide.runPython(source) }", start)
            match = simulate(rules, seed=3, mode=mode)
            assert match.outcome is not None
            assert player.advance(TICK_LIMIT) == match.tick
            assert page.evaluate("arcade.digest()") == digest(match)
            player.wait("over")
            page.locator("[data-primary]:visible").wait_for()
