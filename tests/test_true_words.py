"""Every screen tells the truth about whose match it is, and what can be done on it."""

import json

import pytest

from pentarcade import Skill
from pentarcade.engine.simulate.replay import Replay, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.tools.catalog import load
from tests.support.headless import Headless


def opened(game, *inputs, **query):
    return Headless(load(game).game, ["settings", "en", False, {}], *inputs, **query)


def press(page, *presses, then=0):
    for each in presses:
        page.frame(["press", *each.partition("=")[::2]])
    page.runtime.debug("advance", then)
    for _ in range(15 if then else 1):
        page.frame(elapsed=0.1 if then else 0)
    return page


def watching(game, mode, ticks=99_999, setup=None):
    table = Table(load(game).game, mode, 1, setup).seat_bots(Skill.NOVICE)
    while table.running and table.tick < ticks:
        table.step()
    page = opened(game, ["stored", "{}"])
    page.frame(["replay", "open", encode(Replay.of(table))])
    while page.runtime.state == "loading":
        page.frame()
    return page


@pytest.mark.parametrize("mode", ["classic", "puzzles"])
def test_a_replay_of_grid_clash_tells_the_watcher_to_tap_nothing(mode):
    page = press(watching("grid-clash", mode), then=99_999)
    assert page.shows("hint") in ("BLUE WINS", "RED WINS", "DRAW")
    assert "tap" not in (page.shows("verdict") or "")
    assert (page.shows("no_deploying"), page.shows("best"), page.shows("record")) == (True, None, 0)
    assert (page.shows("arcade_watching"), page.shows("arcade_counts")) == (True, False)


def test_a_replay_of_the_draft_does_not_ask_for_a_card():
    assert watching("grid-clash", "draft", 5).shows("hint") == "In the shop, before the battle"


@pytest.mark.parametrize(("mode", "hidden"), [("classic", False), ("puzzles", True)])
def test_only_the_sandbox_says_how_to_deploy_during_a_battle(mode, hidden):
    page = opened("grid-clash", mode=mode)
    assert not page.shows("no_deploying")
    press(page, "random", "start")
    assert (page.runtime.state, page.shows("no_deploying")) == ("playing", hidden)


def test_a_shared_army_is_ready_until_it_is_cleared():
    page = opened("grid-clash", armies="GC2-R0BCL0-RB00CS-45-400X540-638E")
    assert page.shows("hint") == "These armies are ready — tap START BATTLE"
    assert press(page, "clear").shows("hint") == "Build your army before the battle"


def test_the_drafts_title_shows_the_army_that_is_waiting():
    page = press(
        opened("grid-clash", mode="draft", seed="1"), "play", "card=0", "row=blue:2", then=2
    )
    units = [(unit.kind, unit.row) for unit in page.screen.match.units]
    again = opened("grid-clash", ["stored", page.said("store")[-1]])
    assert (again.screen.mode, again.shows("arcade_run")["here"]) == ("draft", True)
    assert [(unit.kind, unit.row) for unit in again.screen.shown().units] == units


def test_a_record_is_labelled_beside_a_result_only():
    page = press(opened("color-link", debug=""), "play", then=99_999)
    assert page.shows("arcade_record") == {"labelled": True, "of": "classic"}
    assert press(page, "leave").shows("arcade_record")["labelled"] is False


def test_a_challenge_on_todays_daily_counts_for_the_streak_and_copies_it():
    friend = press(opened("color-link", mode="daily", debug=""), "play", then=99_999)
    code = friend.frame(["replay", "challenge", ""])[0][1]
    page = opened("color-link", debug="")
    page.frame(["replay", "open", code], ["replay", "start", ""])
    press(page, then=99_999)
    assert page.shows("arcade_daily").endswith("Done for today · 1-day streak")
    assert "Wave 1 · longest link 0 · day streak 1" in press(page, "share").said("copy")[0]


def test_powerbound_offers_no_next_opponent_after_a_loss_and_calls_the_dummy_one():
    page = press(opened("powerbound", debug="", seed="1"), "level=novice", "fight", then=99_999)
    assert (page.screen.match.outcome, page.shows("step")) == ("loss", None)
    assert press(page, "mode=practice", "fight").shows("right")["side"] == "Dummy"


def test_powerbound_opens_on_the_climb_that_is_waiting():
    page = opened("powerbound", mode="arcade", debug="", seed="1")
    press(page, "p1=nova", "fight", then=99_999)
    page = opened("powerbound", ["stored", page.said("store")[-1]])
    assert page.shows("waiting") == "Continue · Nova: stage 1 of 5"
    assert (press(page, "continue").shows("page"), page.shows("p1")) == ("ladder", "nova")


def test_an_import_into_tower_clash_lists_a_deck_that_the_player_built():
    fresh = opened("tower-clash").frame(["export"])[0][2]
    mine = json.loads(fresh)
    mine["progress"]["deck"] = {"snail": 4, "archer": 4, "boulder": 4, "mite": 2}
    page = opened("tower-clash", ["stored", json.dumps(mine)])
    deck, _ = page.frame(["import", "new.json", fresh])[0][2]
    assert deck.startswith("Your deck: ") and "4 Goliath Snail" in deck.partition("becomes")[0]
