"""The menus and the save, through the engine's runtime, with no browser."""

import json
from pathlib import Path

import pytest

from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.rules import CARDS
from pentarcade.games.tower_clash.view.art import castles, troops
from tests.support.headless import Headless
from tests.support.saves import contents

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
RELEASED = Path(__file__).with_name("released-save.json").read_text("utf-8")


def press(page, *actions):
    for action in actions:
        name, _, value = action.partition(":")
        page.frame(["press", "arcade:back" if name == "back" else name, value])
    return shown(page)


def shown(page):
    """The bound values, as the page has them."""
    return {key: value for changes in page.said("hud") for key, value in changes.items()}


def fell_king(page, seat):
    page.screen.match.towers_of(seat)[2].hp = 0
    page.runtime.debug("advance", 1)


@pytest.mark.parametrize("save", [VERSION_1, RELEASED])
def test_a_version_1_save_opens_whole(save):
    messages = Headless(GAME, ["stored", save]).frame(["export"])
    (exported,) = [message[2] for message in messages if message[0] == "download"]
    assert contents(exported) == contents(save)


@pytest.mark.parametrize(
    ("sound", "absurd"),
    [("meg", "peg"), ('"pip": 3', '"pip": 1e99'), ("fox", "cat"), ('"bat": 0', '"bat": 1')],
)
def test_an_absurd_save_is_set_aside(sound, absurd):
    page = Headless(GAME, ["stored", VERSION_1.replace(sound, absurd)])
    assert page.set_aside() != []
    assert page.said("unreadable") == []


def test_a_deck_that_is_unfinished_or_cancelled_is_not_kept():
    page = Headless(GAME, debug="", mode="ladder")
    assert press(page, "play", "deck", "more:fox", "keep")["page"] == "deck"
    assert press(page, "fewer:bat", "back", "deck")["draft"]["fox"] == 2


def test_an_import_closes_the_rival_that_was_picked():
    page = Headless(GAME, ["stored", VERSION_1], debug="", mode="ladder")
    assert press(page, "play", "rival:brack")["chosen"] == "brack"
    beginner = json.loads(VERSION_1)
    beginner["progress"]["crowns"] = {"pip": 1}
    page.frame(["import", "other.json", json.dumps(beginner)], ["answer", True])
    press(page, "challenge")
    assert page.screen.match.rival == "meg"


def test_the_ladder_offers_the_next_rival_however_a_first_win_is_left():
    page = Headless(GAME, debug="", mode="ladder")
    press(page, "play", "challenge")
    fell_king(page, 1)
    assert press(page, "leave", "play")["chosen"] == "meg"


def test_the_ladder_offers_the_same_rival_after_a_loss():
    page = Headless(GAME, ["stored", VERSION_1], debug="", mode="ladder")
    press(page, "play", "rival:flit", "challenge")
    fell_king(page, 0)
    assert press(page, "ladder")["chosen"] == "flit"


def test_a_towers_number_follows_its_health_and_goes_when_it_falls(monkeypatch):
    page = Headless(GAME)
    press(page, "play")
    written = []
    monkeypatch.setattr(page.runtime.picture, "text", lambda text, *_, **__: written.append(text))
    page.screen.match.towers[0].hp, page.screen.match.towers[4].hp = 1234, 0
    page.frame()
    assert written == ["1234", "2000", "3400", "2000", "3400"]


def test_every_troop_has_a_bar_above_it(monkeypatch):
    page = Headless(GAME)
    press(page, "play")
    drawn = []
    monkeypatch.setattr(page.runtime.picture, "figures", lambda each, *_: drawn.extend(each))
    for x, hp in ((200, 280), (300, 70)):
        troop = page.screen.match.spawn(0, "mudling", x, 450)
        troop.hp, troop.born = hp, -60
    page.frame()
    bars = [(x, y - rise, width, hp) for _, x, y, *_, hp, _, width, rise in drawn if width]
    assert bars == [(200, 407, 21.6, 1), (300, 407, 21.6, 0.25)]


def test_the_opponent_is_the_ladders_rival_or_classics_pip_and_nobody_in_a_duel():
    page = Headless(GAME, ["stored", VERSION_1], mode="ladder", seed="1")
    assert press(page, "play", "challenge")["rival"] == "Queen Aurelia"
    assert press(page, "mode:classic", "play")["rival"] == "Pip the Page"
    assert press(page, "mode:duel", "play")["rival"] is None


def tap(page, x, y, source=""):
    """Touch a point of the picture, which is 400 px wide here."""
    at = [1, x * 400 / 480, y * 400 / 480, True, source]
    page.frame(["pointer", "down", *at], ["pointer", "up", *at])


@pytest.mark.parametrize(("seat", "y"), [(0, 500), (1, 260)])
def test_either_seat_plays_its_own_cards_from_the_bottom_in_blue(seat, y, monkeypatch):
    page = Headless(GAME, debug="", seat=str(seat), seed="1")
    press(page, "play")
    match, drawn = page.screen.match, []
    match.players[seat].hand[2], match.players[seat].elixir = "mudling", 4
    tap(page, 280, 800, "card3")
    tap(page, 200, 300)
    assert shown(page)["hint"] == "not_your_half"
    tap(page, 200.3, 499.8)
    page.runtime.debug("advance", 1)
    assert page.runtime.session.table.log[1] == ((seat, "Deploy", 2, 200.0, y),)

    monkeypatch.setattr(page.runtime.picture, "figures", lambda each, *_: drawn.extend(each))
    match.troops[6].born = -60
    page.frame()
    drawn = [(art, x, y - rise, facing) for art, x, y, _, _, facing, rise, *_ in drawn]
    assert (shown(page)["elixir"], shown(page)["slot2"]["cost"]) == (
        1,
        CARDS[match.players[seat].hand[2]].cost,
    )
    assert (castles.castle(True, 0, False), 240, 650, 1) in drawn
    assert (castles.castle(True, 1, False), 240, 110, 1) in drawn
    blue = [troops.troop("mudling", 0, pose) for pose in troops.POSES]
    assert [round(y, -1) for sprite, _, y, _ in drawn if sprite in blue] == [480]


@pytest.mark.parametrize("mode", ["classic", "ladder", "duel"])
@pytest.mark.parametrize(("fallen", "result", "crowns"), [(0, "win", (3, 0)), (1, "loss", (0, 3))])
def test_the_end_screen_is_seat_1s_own(mode, fallen, result, crowns):
    page = Headless(GAME, debug="", seat="1", mode=mode)
    press(page, "play", "challenge")
    page.screen.match.players[1].spent = 77
    fell_king(page, fallen)
    page.frame()
    values = shown(page)
    assert (values["result"], values["crowns"], values["crowns_lost"]) == (result, *crowns)
    assert (values["spent"], values.get("rival"), page.screen.progress.crowns) == (77, None, {})
