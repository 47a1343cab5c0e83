"""What was earned stays: records, saved runs, the streak, and the save itself under an import."""

import json
from dataclasses import replace

import pytest

from tests.support.climb import GAME
from tests.support.headless import Headless


class Tab(Headless):
    def __init__(self, save=None, **query):
        super().__init__(GAME, *([["stored", save]] if save else []), **query)

    def press(self, *presses):
        for press in presses:
            action, _, value = press.partition("=")
            self.frame(["press", action, value], elapsed=0.02)
        return self

    @property
    def stored(self):
        place = {"store": 1, "replace": 2}
        return [m[place[m[0]]] for m in self.messages if m[0] in place][-1]

    @property
    def floors(self):
        runs = json.loads(self.stored)["progress"]["runs"]
        return sorted(run["checkpoint"]["floor"] for run in runs.values())


def save_at(floor, **query):
    return Tab(**{"mode": "tower", **query}).press("play", f"up={floor - 1}").stored


def test_a_record_is_stored_the_moment_it_is_reached():
    tab = Tab().press("play", "up=7")
    assert json.loads(tab.stored)["records"] == {"classic": 8}
    tab.press("restart", "up=6", "fall")
    assert (tab.shows("record"), tab.shows("new_record")) == (8, False)


def test_start_continues_a_saved_run_and_its_end_ends_it():
    tab = Tab(save_at(20), mode="tower")
    assert tab.shows("arcade_run")["words"] == "Continue · Floor 20"
    assert tab.press("play").screen.match.floor == 20
    assert tab.press("up=1").floors == [21]
    assert tab.press("fall").floors == []
    assert tab.press("restart").screen.match.floor == 1


def test_a_page_opens_on_the_waiting_run_unless_its_address_asks_for_a_match():
    assert Tab(save_at(20)).shows("arcade_run")["words"] == "Continue · Floor 20"
    assert Tab(save_at(20)).press("play").screen.match.floor == 20
    assert (Tab().screen.mode, Tab(save_at(20), seed="3").screen.mode) == ("classic", "classic")


def test_classic_points_to_another_modes_run():
    tab = Tab(save_at(20), mode="classic")
    assert tab.shows("arcade_run")["words"] == "Continue · Tower, Floor 20"
    assert tab.press("arcade:continue=tower").screen.match.floor == 20
    assert Tab(save_at(20), mode="classic").press("play").screen.match.floor == 1


@pytest.mark.parametrize("presses", [["arcade:new"], ["play", "restart"]])
def test_starting_over_asks_first(presses):
    tab = Tab(save_at(20), mode="tower").press(*presses)
    assert tab.messages[-1] == [
        "ask",
        "Erase your saved run and start again?",
        ["Tower, Floor 20"],
        "Erase",
        "Keep my run",
    ]
    tab.frame(["answer", False])
    assert [run.checkpoint.floor for run in tab.screen.progress.runs.values()] == [20]
    tab.press(presses[-1]).frame(["answer", True])
    assert (tab.floors, tab.screen.match.floor) == ([], 1)


@pytest.mark.parametrize(
    "arrives", [[["stored", None]], [["import", "old.json", None], ["answer", True]]]
)
def test_a_run_ends_only_its_own_checkpoint(arrives):
    tab = Tab(mode="tower").press("play")
    tab.frame(*([save_at(20) if part is None else part for part in each] for each in arrives))
    assert tab.press("up=1").floors == [2, 20]
    assert tab.press("up=30").floors == [20, 32]
    assert tab.press("fall").floors == [20]
    assert tab.press("leave", "play").screen.match.floor == 20


def test_a_mode_keeps_every_run_and_offers_the_furthest():
    save = None
    for floor in (9, 3, 12, 8, 7, 2, 6, 11, 5, 10, 4):
        tab = Tab(save, mode="tower")
        tab.screen.play()
        save = tab.press(f"up={floor - 1}").stored
    assert tab.floors == [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    assert tab.press("leave", "play").screen.match.floor == 12


def test_a_mode_with_a_run_title_needs_runs_and_no_checkpoint():
    with pytest.raises(ValueError, match="give checkpoint or run_title"):
        replace(GAME, modes={"classic": replace(GAME.modes["tower"], run_title=str)})
    with pytest.raises(ValueError, match="classic has a run_title, so it needs a setup, and"):
        replace(
            GAME, modes={"classic": replace(GAME.modes["classic"], run_title=str)}, progress=None
        )


def test_another_days_seed_is_practice_and_leaves_todays_run_alone():
    tab = Tab(save_at(20, mode="daily"), mode="daily", seed="5")
    assert tab.shows("arcade_daily") == "Seed 5 · Practice, not today's"
    assert tab.press("play").screen.match.floor == 1
    assert tab.press("up=1", "fall").floors == [20]
    assert tab.screen.progress.streak.days == 0


def test_a_daily_is_right_about_the_day_across_midnight():
    tab = Tab(mode="daily")
    assert tab.shows("arcade_daily") == "2024-10-04 · Not done yet"
    tab.press("play", "fall")
    assert tab.shows("arcade_daily") == "2024-10-04 · Done for today · 1-day streak"
    tab.screen.day = 20_001
    tab.press("leave", "play", "up=3", "leave")
    tab.screen.day = 20_002
    tab.frame()
    assert (tab.shows("arcade_daily"), tab.shows("arcade_done")) == (
        "2024-10-05 · Yesterday's",
        False,
    )
    tab.press("play", "fall")
    assert tab.shows("arcade_daily") == "2024-10-05 · Yesterday's · 2-day streak"
    assert tab.press("restart").screen.seed == 20_002


def test_a_daily_run_lapses_after_its_second_midnight():
    tab = Tab(save_at(20, mode="daily"), mode="daily")
    tab.screen.day = 20_002
    assert tab.press("play", "up=1").floors == [2]


def test_an_import_says_what_would_be_lost_and_hands_over_the_old_save():
    rich = json.loads(save_at(20))
    rich["progress"] |= {"medals": 3, "streak": {"last_day": 20_000, "days": 4}}
    poor = save_at(2)
    tab = Tab(json.dumps(rich))
    [question] = tab.frame(["import", "old.json", poor])
    assert question[1] == "Replace your save with old.json?"
    assert question[2][:-1] == [
        "Tower · Best floor: 20 becomes 2",
        "Days in a row: 4 becomes 0",
        "Medals: 3 becomes 0",
        "Your saved run: Tower, Floor 20",
    ]
    assert tab.frame(["answer", False]) == []
    tab.frame(["import", "old.json", poor], ["answer", True])
    assert ["replace", json.dumps(rich), poor, False] in tab.messages


def test_an_import_into_an_empty_save_asks_nothing():
    tab = Tab()
    tab.frame(["import", "mine.json", save_at(20)])
    assert (tab.said("ask"), tab.floors) == ([], [20])


def test_an_export_carries_the_date():
    assert Tab().frame(["export"])[0][1] == "climb-save-2024-10-04.json"


@pytest.mark.parametrize(
    "damage",
    [
        {"records": {"classic": -5}},
        {"records": {"classic": 10**400}},
        {"progress": {"streak": {"last_day": 3, "days": 4}}},
        {"progress": {"streak": {"last_day": 10**7, "days": 1}}},
        {"progress": {"runs": {"tower": {"seed": 1, "checkpoint": {"floor": "high"}}}}},
    ],
    ids=range(5),
)
def test_figures_that_nobody_could_earn_are_set_aside(damage):
    tab = Tab(json.dumps(json.loads(save_at(2)) | damage))
    assert tab.said("unreadable") == ["damaged"] * ("records" in damage)
    assert tab.set_aside() == list(damage.get("progress", ()))


def test_pages_stack_and_keep_the_keys_from_the_game():
    tab = Tab().press("arcade:open=shop", "arcade:open=shelf")
    assert (tab.shows("page"), tab.messages[-1]) == ("shelf", ["state", "menu", False, 2])
    tab.frame(["action", "jump", True])
    assert tab.screen.presses == []
    assert tab.press("arcade:back").shows("page") == "shop"
    assert tab.press("play").shows("page") is None
    assert tab.press("leave").shows("page") == "title"
