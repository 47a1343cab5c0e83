"""The menus and the save, through the engine's runtime, with no browser."""

import json

import pytest

from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.rules import Kind
from tests.support.headless import Headless

# As the first release writes it. Every later one must read it.
VERSION_1 = """{
  "format": "pentarcade-save", "version": 1, "game": "tower-clash",
  "records": {"classic": 12, "ladder": 14},
  "progress_version": 1,
  "progress": {
    "crowns": {
      "pip": 3, "meg": 3, "flit": 2, "shelby": 0,
      "cinder": 2, "skitter": 1, "brack": 2, "aurelia": 1
    },
    "deck": {"mudling": 1, "archer": 4, "boulder": 2, "bat": 0, "mite": 3, "snail": 3, "fox": 1}
  }
}"""


def press(page, *actions):
    for action in actions:
        name, _, value = action.partition(":")
        page.frame(["press", name, value])
    return page.screen.hud()


def fell_king(page, seat):
    page.screen.match.towers_of(seat)[2].hp = 0
    page.runtime.debug("advance", 1)


def test_a_version_1_save_opens_whole():
    messages = Headless(GAME, ["stored", VERSION_1]).frame(["export"])
    (exported,) = [message[2] for message in messages if message[0] == "download"]
    assert json.loads(exported) == json.loads(VERSION_1)


@pytest.mark.parametrize(
    ("sound", "absurd"),
    [("meg", "peg"), ('"pip": 3', '"pip": 1e99'), ("fox", "cat"), ('"bat": 0', '"bat": 1')],
)
def test_an_absurd_save_is_set_aside(sound, absurd):
    page = Headless(GAME, ["stored", VERSION_1.replace(sound, absurd)])
    assert page.said("unreadable") == ["damaged"]


def test_a_deck_that_is_unfinished_or_cancelled_is_not_kept():
    page = Headless(GAME, mode="ladder")
    assert press(page, "begin", "deck", "more:fox", "keep")["page"] == "deck"
    assert press(page, "fewer:bat", "ladder", "deck")["draft"]["fox"] == 2


def test_an_import_closes_the_rival_that_was_picked():
    page = Headless(GAME, ["stored", VERSION_1], mode="ladder")
    assert press(page, "begin", "rival:brack")["chosen"] == "brack"
    beginner = json.loads(VERSION_1)
    beginner["progress"]["crowns"] = {"pip": 1}
    page.frame(["import", "other.json", json.dumps(beginner)], ["answer", True])
    press(page, "challenge")
    assert page.screen.match.rival == "meg"


def test_the_ladder_offers_the_next_rival_however_a_first_win_is_left():
    page = Headless(GAME, mode="ladder")
    press(page, "begin", "challenge")
    fell_king(page, 1)
    assert press(page, "leave", "begin")["chosen"] == "meg"


def test_the_ladder_offers_the_same_rival_after_a_loss():
    page = Headless(GAME, ["stored", VERSION_1], mode="ladder")
    press(page, "begin", "rival:flit", "challenge")
    fell_king(page, 0)
    assert press(page, "ladder")["chosen"] == "flit"


def test_a_towers_number_follows_its_health_and_goes_when_it_falls(monkeypatch):
    page = Headless(GAME)
    press(page, "play")
    written = []
    monkeypatch.setattr(page.runtime.picture, "text", lambda text, *_: written.append(text))
    page.screen.match.towers[0].hp, page.screen.match.towers[4].hp = 1234, 0
    page.frame()
    assert written == ["1234", "2000", "3400", "2000", "3400"]


def test_a_hurt_troops_bar_covers_the_full_one_in_its_pose(monkeypatch):
    page = Headless(GAME)
    press(page, "play")
    drawn = []
    monkeypatch.setattr(page.runtime.picture, "bars", lambda bars, *_: drawn.extend(bars))
    for x, hp in ((200, 280), (300, 70)):
        troop = page.screen.match.spawn(0, Kind.MUDLING, x, 450)
        troop.hp, troop.born = hp, -60
    page.frame()
    assert [bar for bar in drawn if bar[1] == 409] == [(300, 409, 21.6, 0.25)]


def test_a_ladder_match_leaves_no_rival_in_a_classic_one():
    page = Headless(GAME, mode="ladder", seed="1")
    assert "rival" in press(page, "begin", "challenge")
    assert "rival" not in press(page, "mode:classic", "play")
