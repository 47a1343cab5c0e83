"""Victories in the games whose runs can be won: those that were released, and continued ones."""

from pathlib import Path

import pytest

from pentarcade.engine.host.result_words import result_in_words
from pentarcade.engine.simulate.replay import decode, play_through
from pentarcade.tools.catalog import load
from tests.support.headless import Headless

FROZEN = Path(__file__).parent / "frozen/victories"
ENGLISH = ["settings", "en", False, {}]
WON = {
    "color-link.daily": (26, "Victory (4:38)"),
    "color-link.expedition": (26, "Victory (7:09)"),
    "grid-clash.draft": (10, "Victory (3:13)"),
    "shape-roguelike.ascent": (16, "Victory (7:31)"),
    "shape-roguelike.daily": (16, "Victory (5:05)"),
}


def proved(code):
    replay = decode(code)
    table = replay.table(load(replay.game).game)
    list(play_through(replay, table))
    return replay, table


@pytest.mark.parametrize("name", WON)
def test_a_released_victory_keeps_its_figures_and_is_called_one(name):
    replay, table = proved((FROZEN / f"{name}.replay").read_text())
    said = result_in_words(table.rules, replay.result.read(table))
    assert (replay.result.outcome, replay.result.figure, said.en) == ("win", *WON[name])


def send_logged(page, recording, first, last):
    """Play these ticks of a recording as the person at the page."""
    session = page.runtime.session
    for tick in range(first, last + 1):
        commands = [recording.codec.unpack(each) for each in recording.log.get(tick, ())]
        session.report(session.table, session.table.step(commands))
    page.runtime.debug("advance", 0)
    page.frame()


@pytest.mark.parametrize("name", ["color-link.expedition", "shape-roguelike.ascent"])
def test_a_reload_on_the_victory_card_comes_back_to_it_with_the_whole_run(name):
    replay = decode((FROZEN / f"{name}.replay").read_text())
    game = load(replay.game).game
    page = Headless(game, ENGLISH, mode=replay.mode, seed=str(replay.seed))
    page.frame(["press", "play", ""])
    send_logged(page, replay.table(game), 1, replay.result.ticks - 1)
    [won] = page.said("recorded")

    page = Headless(game, ENGLISH, ["stored", page.said("store")[-1]])
    assert page.shows("arcade_run")["words"] == "Continue · Victory"
    page.frame(["press", "play", ""])
    assert page.shows("summit")
    assert all(page.screen.match.invariants().values())
    page.frame(["press", "retire", ""], elapsed=0.1)
    page.runtime.debug("advance", 0)
    page.frame()
    [ended] = page.said("recorded")
    assert won["en"] == ended["en"] and ended["en"].startswith("Victory (")
    whole, _ = proved(ended["code"])
    assert (whole.setup["wave"], whole.summary) == (1, replay.summary)
    assert whole.continued_at == [replay.result.ticks - 301]


def test_a_draft_that_is_continued_after_a_move_in_the_shop_is_one_replay():
    game, save = load("grid-clash").game, None
    for _ in range(3):
        page = Headless(game, *([["stored", save]] if save else []), mode="draft", debug="")
        for action in ("play", "reroll"):
            page.frame(["press", action, ""])
            page.runtime.debug("advance", 5)
        page.frame()
        save = [save, *page.said("store")][-1]  # the third has no coins left
    replay, table = proved(page.runtime.debug("replay").strip('"'))
    assert (replay.continued_at, table.match) == ([6, 12], page.screen.match)
