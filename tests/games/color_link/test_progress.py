"""The save, through the engine's runtime, with no browser."""

import json
from pathlib import Path

import pytest

from pentarcade.games.color_link import GAME
from pentarcade.games.color_link.rules.commands import Release
from pentarcade.games.color_link.rules.expedition.relics import RELICS
from tests.games.color_link.positions import SNAKE, arranged, drag
from tests.support.headless import Headless
from tests.support.saves import contents

# As the first release writes it. Every later one must read it.
VERSION_1 = """{
  "format": "pentarcade-save", "version": 1, "game": "color-link",
  "records": {"classic": 12, "expedition": 44, "daily": 9},
  "progress_version": 1,
  "progress": {
    "runs": {
      "daily": {"seed": 20812, "checkpoint": {
        "wave": 44, "hp": 0.4, "longest": 11, "hardest": 900,
        "relics": ["prism", "keystone", "vault", "knot", "loop", "fuse", "brush", "lance",
                   "zigzag", "horizon", "rainbow", "stairs", "relay", "parry"]}},
      "expedition": {"seed": 7, "checkpoint": {
        "wave": 8, "hp": 41.5, "longest": 6, "hardest": 120, "relics": ["vault", "parry"]}}
    },
    "streak": {"last_day": 20811, "days": 3}
  }
}"""
RUN = json.loads(VERSION_1)["progress"]["runs"]["expedition"]


def opened(progress, **query):
    stored = json.dumps(json.loads(VERSION_1) | {"progress": progress})
    return Headless(GAME, ["settings", "en", False, {}], ["stored", stored], debug="", **query)


def as_version_2(text):
    """The same save, with what version 2 added."""
    save = json.loads(text) | {"progress_version": 2}
    save["progress"]["victories"] = 0
    for run in save["progress"]["runs"].values():
        run["checkpoint"] |= {"won": False, "at_summit": False}
    return save


def test_a_version_1_save_opens_whole():
    page = Headless(GAME, ["stored", VERSION_1])
    ((_, _, exported),) = page.frame(["export"])
    assert contents(exported) == contents(as_version_2(VERSION_1))


def test_the_released_save_opens_whole_and_the_classic_title_continues_its_run():
    released = Path(__file__).with_name("released-save.json").read_text("utf-8")
    page = Headless(GAME, ["stored", released], debug="")
    ((_, _, exported),) = page.frame(["export"])
    assert contents(exported) == contents(as_version_2(released))
    page.frame(["press", "arcade:continue", "expedition"])
    match = page.screen.match
    assert (page.screen.mode, match.seed, match.wave, match.hp) == ("expedition", 7, 8, 41.5)
    assert (match.relics, match.longest, match.hardest) == (["vault", "parry"], 6, 120)


def test_start_pressed_before_the_save_had_loaded_keeps_the_stored_run():
    page = opened({"runs": {"expedition": RUN}}, mode="expedition")
    page.frame(["press", "play", ""])
    assert (page.screen.match.seed, page.screen.match.wave) == (7, 8)


def test_a_daily_run_on_a_chosen_seed_is_no_part_of_a_streak():
    runtime = opened({}, mode="daily", seed="7").runtime
    runtime.screen.play()
    runtime.debug("advance", 9999)
    assert (runtime.screen.match.outcome, runtime.screen.progress.streak.days) == ("loss", 0)


@pytest.mark.parametrize(
    "progress",
    [
        {"runs": {"expedition": {"seed": 1, "checkpoint": {"wave": -3}}}},
        {"runs": {"expedition": {"seed": 1, "checkpoint": {"relics": ["sword"]}}}},
        {"streak": {"last_day": 10**12, "days": 1}},
    ],
)
def test_progress_that_makes_no_sense_is_set_aside(progress):
    assert opened(progress).set_aside() == list(progress)


def test_a_saved_run_from_past_the_queens_wave_goes_on_with_all_its_relics():
    page = opened(json.loads(VERSION_1)["progress"], mode="daily", seed="20812")
    page.frame(["press", "play", ""])
    match = page.screen.match
    assert (match.wave, len(match.relics), match.offer, match.won) == (44, 14, [], False)


@pytest.mark.parametrize(("query", "days"), [({}, 1), ({"seed": "7"}, 0)])
def test_a_daily_victory_is_stored_at_once_and_does_the_day(query, days):
    page = opened({}, mode="daily", **query)
    page.screen.play({"wave": 25, "relics": list(RELICS)[8:]})
    for _ in range(4):
        match = arranged(page.screen.match, "R")
        match.enemy_hp, match.locked = 1, []
        for command in (*drag(*SNAKE[:4]), Release()):
            page.screen.send(command)
        page.frame(elapsed=1 / 60)
    stored = json.loads(page.said("store")[-1])["progress"]
    assert (match.outcome, stored["victories"], stored["streak"]["days"]) == (None, 1, days)
