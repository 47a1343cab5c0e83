"""Saves, and presses in odd orders, with no browser."""

import json
import time
from pathlib import Path

import pytest

from pentarcade import Streak
from pentarcade.games.grid_clash import GAME, text
from pentarcade.games.grid_clash.progress import Progress
from pentarcade.games.grid_clash.rules import daily
from pentarcade.games.grid_clash.rules.notation import army_of
from tests.support.headless import Headless

RELEASED = Path(__file__).with_name("released-save.json").read_text("utf-8")  # never edit it


def saved_run(**checkpoint):
    """A save with one draft to continue."""
    progress = {"runs": {"draft": {"seed": 1, "checkpoint": checkpoint}}}
    return json.dumps(json.loads(RELEASED) | {"progress_version": 2, "progress": progress})


def press(action, value=""):
    return ["press", action, value]


def test_a_released_save_opens_whole():
    page = Headless(GAME, ["stored", RELEASED], mode="puzzles")
    stars = {"cold-steel": 3, "long-shot": 2, "huddle": 1}
    assert page.screen.progress == Progress(stars, Streak(20812, 3), daily_stars=2, daily_day=20812)
    assert page.runtime.session.save.records == {"classic": 2310, "puzzles": 6, "daily": 3}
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
    assert (page.shows("arcade_daily")[:10], page.shows("best")["count"]) == ("2026-12-25", 3)
    page.frame(press("leave"))
    settle(page)
    assert (page.screen.flow.plan.puzzle.seed, page.shows("best")["count"]) == (20813, 0)
    assert page.shows("arcade_daily") == "2026-12-26 · Not done yet · 1-day streak"
    assert page.said("notice") == ["A new day, and a new puzzle."]


def test_another_days_puzzle_is_practice(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 20813.5 * 86400)
    page = Headless(GAME, mode="daily", seed="20812")
    settle(page)
    solve(page, 20812)
    finish(page)
    assert (page.shows("outcome"), page.screen.progress) == ("win", Progress())


def test_a_reload_in_a_drafts_battle_goes_on_with_that_battle():
    page = Headless(GAME, ["stored", saved_run(wins=4, troops=[{"kind": "baller"}])], mode="draft")
    page.frame(press("play"), press("start"), elapsed=1 / 60)
    page.runtime.debug("advance", 1)
    fighting = next(save for save in page.said("store") if '"fighting": true' in save)
    page = Headless(GAME, ["stored", fighting], mode="draft")
    page.frame(press("play"))
    while page.screen.match.phase == "battle":
        page.runtime.debug("advance", 60)
    page.frame()
    assert (page.shows("round"), page.shows("lives")) == ("Round 5 of 10", [True, True, False])


def test_thinking_in_the_shop_takes_little_of_a_replay():
    page = Headless(GAME, mode="draft", seed="1")
    page.frame(press("play"))
    for _ in range(300):
        page.frame(elapsed=0.1)
    assert page.screen.match.tick < 120
    page.frame(press("reroll"))
    page.frame(elapsed=1 / 60)
    assert page.shows("coins") == 3


@pytest.mark.parametrize(("mode", "speed"), [("classic", 1), ("puzzles", 3), ("draft", 3)])
def test_outside_the_sandbox_the_march_runs_at_3x_until_the_first_shot(mode, speed):
    page = Headless(GAME, mode=mode, seed="1", autoplay="")
    while not page.shows("running") or not page.screen.match.fought:
        page.frame(elapsed=0.1)
    assert page.screen.speed == speed
    while not page.screen.match.engaged:
        page.frame(elapsed=0.1)
    assert page.screen.speed == 1


def test_a_newcomer_is_coached_before_the_match_and_each_lesson_goes_once_done():
    page = Headless(GAME)

    def next_gesture():
        for _ in range(32):
            page.frame(elapsed=0.1)
        return page.said("coach")[-1]["path"]

    assert next_gesture() == ["unit:baller"]
    page.frame(press("bomber"))
    assert next_gesture() == ["row:blue:2"]
    page.frame(press("row", "blue:0"))
    assert next_gesture() == ["row:red:2"]
    page.frame(press("row", "red:0"))
    assert next_gesture() == ["start"]
    page.frame(press("start"))
    assert page.said("learned") == ["pick", "place blue", "place red", "start"]


def test_the_events_clock_waits_for_a_newcomers_first_press():
    page = Headless(GAME, mode="pentathlon")
    page.frame(press("play"))
    for _ in range(20):
        page.frame(elapsed=0.1)
    assert page.screen.match.tick == 0
    page.frame(press("clear"), elapsed=0.1)
    assert page.screen.match.tick > 0


def test_a_result_has_a_second_to_itself_before_the_report():
    page = Headless(GAME, seed="1")
    page.frame(press("bomber"), press("row", "red:0"), press("start"), elapsed=0.1)
    for _ in range(10):
        page.frame(elapsed=0.1)
    assert (page.shows("banner"), page.shows("report")) == ("RED WINS", None)
    page.frame(elapsed=0.1)
    page.frame(elapsed=0.1)
    assert (page.shows("banner"), page.shows("report")) == (None, True)


def test_a_unit_in_hand_can_still_be_dragged_or_sold_and_a_second_tap_puts_it_down():
    page = Headless(GAME, ["stored", saved_run(troops=[{"kind": "rocketeer"}])], mode="draft")
    page.frame(["layout", 400, 600, {"sell": [300, 620, 50, 50]}], press("play"))

    def drag(row, x, y):
        ends = [("down", 40, 50 + 100 * row), ("up", x, y)]
        page.frame(*(["pointer", phase, 1, *at, True, f"row:{row}"] for phase, *at in ends))
        page.frame(elapsed=0.05)
        return page.screen.hands.row, [row for row, each in enumerate(match.troops) if each]

    match = page.screen.match
    assert [drag(0, 40, 50) for _ in range(3)] == [(0, [0]), (None, [0]), (0, [0])]
    assert drag(0, 90, 350) == (None, [3])
    assert (drag(3, 320, 640), match.coins) == ((None, []), 9)


def full_shop():
    troops = [{"kind": "bomber", "rank": 1}] * 6
    run = saved_run(coins=20, troops=troops, cards=["baller"] * 3)
    page = Headless(GAME, ["stored", run], mode="draft", debug="")
    page.frame(press("play"))
    return page


def tap(page, source, finger=1):
    page.frame(*(["pointer", phase, finger, -9, -9, True, source] for phase in ("down", "up")))


def test_a_card_that_fits_nowhere_can_be_put_back_and_a_unit_sold():
    page = full_shop()
    hands = page.screen.hands
    tap(page, "card:0")
    assert hands.card == 0
    tap(page, "card:0")
    assert hands.card is None
    for source in ("card:0", "row:2", "row:2"):
        tap(page, source)
    page.frame(press("sell"))
    page.runtime.debug("advance", 1)
    assert page.screen.match.troops[2] is None


def test_a_second_finger_does_not_take_a_drag_over():
    page = full_shop()
    page.frame(["pointer", "down", 1, 0, 0, True, "card:0"])
    tap(page, "card:1", finger=2)
    assert page.screen.hands.card == 0


def test_a_double_click_on_reroll_pays_once():
    page = full_shop()
    coins = []
    for frames in (1, 5, 1):
        page.frame(press("reroll"))
        for _ in range(frames):
            page.frame(elapsed=0.1)
        coins.append(page.shows("coins"))
    assert coins == [18, 18, 16]
