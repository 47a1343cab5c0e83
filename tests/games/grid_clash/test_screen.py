"""Saves, and presses in odd orders, with no browser."""

from pentarcade import Streak
from pentarcade.games.grid_clash import GAME, text
from pentarcade.games.grid_clash.progress import Progress
from pentarcade.games.grid_clash.rules import army_of
from tests.support.headless import Headless

# People have this in their browsers: never change it.
VERSION_1 = """{"format": "pentarcade-save", "version": 1, "game": "grid-clash",
"records": {"classic": 505, "puzzles": 5, "daily": 9}, "progress_version": 1,
"progress": {"stars": {"cold-steel": 3, "last-stand": 2},
"streak": {"last_day": 20812, "days": 4}, "daily_stars": 2}}"""


def press(action, value=""):
    return ["press", action, value]


def test_a_version_1_save_opens_whole():
    page = Headless(GAME, ["stored", VERSION_1], mode="puzzles")
    assert page.screen.progress == Progress({"cold-steel": 3, "last-stand": 2}, Streak(20812, 4), 2)
    assert page.runtime.session.keeper.save.records == {"classic": 505, "puzzles": 5, "daily": 9}
    assert page.screen.progress.total_stars() == 5
    assert page.screen.hud()["title"] == "2. Long Shot"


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


def test_the_page_says_that_it_is_making_the_daily_puzzle_before_it_does():
    page = Headless(GAME, seed="20812")
    page.frame(press("mode", "daily"))
    assert page.said("hud")[-1]["hint"] == "Making today's puzzle…"
    page.frame()
    assert page.screen.hud()["title"] == "2026-12-25"


def test_presses_that_come_with_the_daily_button_go_to_the_daily_puzzle():
    page = Headless(GAME, seed="20812")
    page.frame(press("mode", "daily"), press("random"), press("start"))
    page.frame()
    assert page.screen.match.puzzle.red == army_of("X....R")


def test_a_puzzle_is_built_on_tall_rows_and_fought_on_the_standard_arena():
    page = Headless(GAME, mode="puzzles")  # 400 pixels wide
    assert page.screen.size == (600, 468)
    page.frame(press("random"), press("start"))
    assert page.screen.size == (600, 360)
