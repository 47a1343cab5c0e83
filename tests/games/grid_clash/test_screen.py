"""Saves, and presses in odd orders, with no browser."""

from pathlib import Path

from pentarcade import Streak
from pentarcade.games.grid_clash import GAME, text
from pentarcade.games.grid_clash.progress import Progress
from pentarcade.games.grid_clash.rules import daily
from pentarcade.games.grid_clash.rules.notation import army_of
from tests.support.headless import Headless

RELEASED = Path(__file__).with_name("released-save.json").read_text("utf-8")  # never edit it


def press(action, value=""):
    return ["press", action, value]


def test_a_released_save_opens_whole():
    page = Headless(GAME, ["stored", RELEASED], mode="puzzles")
    stars = {"cold-steel": 3, "long-shot": 2, "huddle": 1}
    assert page.screen.progress == Progress(stars, Streak(20812, 3), daily_stars=2, daily_day=20812)
    assert page.runtime.session.keeper.save.records == {"classic": 2310, "puzzles": 6, "daily": 3}
    assert page.shows("title") == "4. Short Fuse"


def test_clear_drops_the_selection_so_that_the_first_hint_returns():
    page = Headless(GAME)
    page.frame(press("bomber"), press("row", "red:1"), press("clear"))
    assert page.screen.hud()["hint"] == text.BUILD


def test_a_rematch_pressed_with_clear_does_nothing():
    page = Headless(GAME)
    page.frame(press("random"), press("start"), press("clear"), press("restart"))
    assert page.screen.match is None


def test_a_puzzle_pressed_with_another_mode_does_not_open_in_it():
    page = Headless(GAME, mode="puzzles")
    page.frame(press("mode", "classic"), press("puzzle", "huddle"), press("random"), press("start"))
    assert page.screen.match.summary().keys() == {"blue", "red"}


def settle(page):
    """Returns how many frames the daily puzzle took to make."""
    frames = 0
    while page.shows("hint") == "Making today's puzzle…":
        page.frame()
        frames += 1
    return frames


def test_the_daily_puzzle_is_made_over_many_frames_and_presses_wait_for_it():
    daily.search.cache_clear()
    page = Headless(GAME, seed="20812")
    page.frame(press("mode", "daily"), press("random"), press("start"))
    assert page.screen.match is None
    assert settle(page) > 20
    assert page.shows("title") == "2026-12-25"
    assert page.screen.match.puzzle.red == army_of("X....R")
