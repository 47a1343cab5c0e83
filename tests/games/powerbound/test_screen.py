"""The screen and its save, through the engine's runtime, with no browser."""

import json

import pytest

from pentarcade.games.powerbound import GAME
from tests.support.headless import Headless

# As the first release writes it. Every later one must read it.
VERSION_1 = """{
  "format": "pentarcade-save", "version": 1, "game": "powerbound",
  "records": {"classic": 12, "arcade": 31},
  "progress_version": 1,
  "progress": {
    "hero": "nova",
    "runs": {
      "nova": {"stage": "crystal", "defeats": 1}, "frost": {"stage": "skyline", "defeats": 999},
      "aero": {"stage": "magma", "defeats": 0}, "pulse": {"stage": "jungle", "defeats": 4},
      "mimic": {"stage": "moon", "defeats": 2}
    },
    "medals": {
      "volt": "gold", "ember": "silver", "terra": "bronze", "bramble": "gold", "lumen": "silver"
    }
  }
}"""


def press(page, action, value=""):
    page.frame(["press", action, value])


def climbing():
    page = Headless(GAME, ["stored", VERSION_1], mode="arcade")
    press(page, "fight")
    return page


def knock_out(page, seat):
    page.screen.match.fighters[seat].hp = 0
    page.runtime.debug("advance", 109)
    return page.screen.hud()


def test_a_version_1_save_opens_whole():
    ((_, _, exported),) = Headless(GAME, ["stored", VERSION_1]).frame(["export"])
    assert json.loads(exported) == json.loads(VERSION_1)


@pytest.mark.parametrize(
    ("sound", "absurd"), [('"nova",', '"zed",'), ("moon", "mars"), ("999", "1e99"), ("gold", "tin")]
)
def test_an_absurd_save_is_set_aside(sound, absurd):
    page = Headless(GAME, ["stored", VERSION_1.replace(sound, absurd)])
    assert page.said("unreadable") == ["damaged"]


def test_a_won_stage_that_is_restarted_and_lost_still_leads_on():
    page = climbing()
    assert knock_out(page, 0)["advanced"] is False
    press(page, "restart")
    assert knock_out(page, 1)["advanced"] is True
    press(page, "restart")
    shown = knock_out(page, 0)
    assert (shown["advanced"], shown["defeats"]) == (True, "Defeats: 2")
    press(page, "fight")
    assert page.screen.match.stage == "jungle"


def test_a_save_imported_in_mid_fight_is_not_advanced_by_that_fight():
    page = climbing()
    page.frame(["import", "other.json", VERSION_1.replace("crystal", "magma")], ["answer", True])
    assert knock_out(page, 1)["up_next"] == "Next: Pulse on Magma Foundry (2 of 5)"


def test_a_sets_end_screen_gives_the_winners_rounds_first():
    page = Headless(GAME)
    for action, value in (("first_to", "3"), ("battle", "duel"), ("fight", "")):
        press(page, action, value)
    for seat in (0, 1, 0, 0):
        shown = knock_out(page, seat)
    assert shown["result"] == "Ember wins on Skyline Rooftop"
    assert (shown["set_score"], shown["tally"]) == ("Rounds won: 3 to 1", [0, 1])
