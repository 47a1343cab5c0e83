"""Saves, and presses in odd orders, with no browser."""

import json
import time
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


def test_a_record_counts_once_reached():
    page = Headless(GAME, seed="1")
    page.frame(press("rocketeer"), press("row", "blue:0"), press("baller"))
    page.frame(press("row", "red:0"), press("row", "red:5"), press("start"))
    while page.shows("count") == "1 vs 2":
        page.frame(elapsed=0.1)
    page.frame(press("clear"))
    assert json.loads(page.said("store")[-1])["records"] == {"classic": 100}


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


def solve(page, day):
    for row, kind in enumerate(daily.daily_puzzle(day)[1]):
        if kind:
            page.frame(press(kind), press("row", f"blue:{row}"))
    page.frame(press("start"))


def finish(page):
    page.runtime.debug("advance", 10**5)
    page.frame()


def test_the_daily_is_right_about_the_day_over_midnight(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 20812.99 * 86400)
    page = Headless(GAME, mode="daily")
    settle(page)
    solve(page, 20812)
    monkeypatch.setattr(time, "time", lambda: 20813.01 * 86400)
    finish(page)
    assert (page.shows("title"), page.shows("best")["count"]) == ("2026-12-25", 3)
    page.frame(press("leave"))
    settle(page)
    assert (page.shows("title"), page.shows("best")["count"]) == ("2026-12-26", 0)
    assert page.shows("arcade_daily") == "2026-12-26 · Not done yet · 1-day streak"
    assert page.said("notice") == ["A new day, and a new puzzle."]


def test_another_days_puzzle_is_practice(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 20813.5 * 86400)
    page = Headless(GAME, mode="daily", seed="20812")
    settle(page)
    solve(page, 20812)
    finish(page)
    assert (page.shows("outcome"), page.screen.progress) == ("win", Progress())
