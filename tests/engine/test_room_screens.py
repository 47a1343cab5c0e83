"""What each of two friends is shown, with the games' real screens and no browser."""

import json
import time

from pentarcade.games import powerbound, tower_clash
from tests.support import tag
from tests.support.duel import Screens


def finished(monkeypatch):
    screens = Screens(tag.GAME, monkeypatch)
    screens.frame(0, ["room", "pick", "hp 30"])
    screens.run(0.3)
    screens.begin()
    for _ in range(3):
        screens.pages[1].screen.send(tag.Swing(1))
    screens.run(1.5)
    return screens


def test_each_is_told_their_own_result_and_a_reload_shows_it_without_listing_it_again(monkeypatch):
    screens = finished(monkeypatch)
    assert screens.cards("verdict") == ["You lose", "You win"]
    assert [[entry["en"] for entry in page.said("recorded")] for page in screens.pages] == [
        ["You lose vs Friend (0:00)"],
        ["You win vs Friend (0:00)"],
    ]
    screens.open(1)
    screens.run(1)
    assert screens.cards("tally") == ["You 0 : 1 Friend", "You 1 : 0 Friend"]
    screens.frame(0, ["room", "leave", ""])
    screens.run(0.2)
    assert screens.pages[1].said("recorded") == []
    screens.open(1)
    screens.run(1)
    page = screens.pages[1]
    card = page.shows("arcade_room")
    assert (card["verdict"], card["status"], card["link"]) == (
        "You win",
        "Your friend has left",
        True,
    )
    assert (page.shows("state"), page.said("recorded")) == ("over", [])


def test_the_seat_of_a_friend_who_is_long_away_is_offered_only_when_asked(monkeypatch):
    screens = finished(monkeypatch)

    def card():
        return [screens.cards(name)[0] for name in ("seat_kept", "link")]

    assert card() == [False, False]
    for _ in range(32):
        screens.now += 1
        screens.frame(0)
    assert card() == [True, False]
    screens.frame(0, ["room", "free", ""])
    assert card() == [False, True]
    screens.run(1)
    assert (card(), screens.cards("tally")[0]) == ([False, False], "You 0 : 1 Friend")


def test_setting_the_devices_clock_changes_nothing_and_leaving_asks_first(monkeypatch):
    screens, later = Screens(tag.GAME, monkeypatch), time.time() + 60
    screens.begin()
    monkeypatch.setattr(time, "time", lambda: later)
    screens.frame(0, ["press", "leave", ""])
    screens.frame(0, ["answer", False])
    screens.run(1)
    assert screens.pages[0].said("ask") == ["Leave the match?"]
    assert screens.cards("stage") == ["playing", "playing"]
    screens.frame(0, ["room", "leave", "lobby"], ["answer", True])
    screens.run(0.1)
    assert ["room", "exit", "lobby"] in screens.pages[0].messages
    assert screens.pages[1].shows("arcade_room")["why"] == "Your friend left the match."


def test_two_who_pick_nothing_differ_and_are_marked_you_and_friend(monkeypatch):
    screens = Screens(powerbound.GAME, monkeypatch)
    assert screens.cards("status")[1].startswith("You are invited")
    screens.begin()
    bars = [
        [(page.shows(side)["side"], page.shows(side)["name"]) for side in ("left", "right")]
        for page in screens.pages
    ]
    assert bars == [[("You", "Volt"), ("Friend", "Ember")], [("Friend", "Volt"), ("You", "Ember")]]


def test_a_deck_that_is_edited_in_the_room_is_saved_and_brought(monkeypatch):
    screens = Screens(tower_clash.GAME, monkeypatch)
    page = screens.pages[1]
    before = page.shows("deck")
    more, fewer, *_ = before
    screens.frame(1, ["press", "deck", ""])
    assert screens.cards("stage") == ["room", "page"]
    screens.frame(1, ["press", "fewer", fewer], ["press", "more", more], ["press", "keep", ""])
    after = before | {fewer: before[fewer] - 1, more: before[more] + 1}
    assert page.shows("deck") == after
    assert json.loads(page.said("store")[-1])["progress"]["deck"] == after
    screens.begin()
    assert screens.pages[0].runtime.session.table.setup.decks[1] == after
