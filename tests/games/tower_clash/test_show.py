"""The rival's reactions, the card's board, the music and the ending."""

import re

import pytest
from playwright.sync_api import expect

from pentarcade.games.tower_clash import GAME, music, sounds, text
from pentarcade.games.tower_clash.rules.bodies import Shot
from pentarcade.games.tower_clash.rules.ladder import Rival
from pentarcade.games.tower_clash.view.art.faces import face
from pentarcade.games.tower_clash.view.art.grounds import GROUNDS
from tests.games.tower_clash.positions import BLUE_LEFT, RED_KING, RED_LEFT, RED_RIGHT
from tests.support.headless import Headless
from tests.support.layout import layout_faults
from tests.support.player import DESKTOP, PHONE
from tests.support.spies import watch_screen


@pytest.fixture
def page():
    page = Headless(GAME, debug="", seed="1")
    page.frame(["press", "play", ""])
    return page


def fell(page, number):
    match = page.screen.match
    tower = match.towers[number]
    match.shots.append(Shot(1 - tower.seat, None, tower.x, tower.y, number, 9999, match.tick))
    page.runtime.debug("advance", 1)
    page.frame()


def test_each_rival_has_a_ground_and_lines_of_their_own():
    assert len({GROUNDS[rival].grass for rival in Rival}) == 8
    assert len({str(line) for rival in Rival for line in text.LINES[rival]}) == 24


def test_the_rival_greets_gloats_groans_and_then_worries(page):
    def seen():
        values = page.screen.hud()
        moods = {face(Rival.PIP, mood): mood for mood in ("calm", "smug", "worried", "shocked")}
        return moods[values["face"]], str(values["line"]), values["speaking"]

    assert seen() == ("calm", "Is it my turn? Which card is which?", True)
    fell(page, BLUE_LEFT)
    assert seen() == ("smug", "Did I do that?", True)
    fell(page, RED_LEFT)
    fell(page, RED_RIGHT)
    assert seen() == ("shocked", "I was meant to be minding that!", True)
    page.runtime.debug("advance", 241)
    assert seen()[::2] == ("worried", False)


def test_the_board_gives_the_selected_cards_role_and_numbers(page):
    page.screen.match.players[0].hand[1] = "mite"
    page.frame(["press", "card2", ""])
    card = page.shows("scouted")
    assert (card["role"], card["figures"]) == (
        "Three quick biters",
        {"health": "3\u00d790", "damage": "3\u00d728", "speed": "46", "range": "14"},
    )


def test_the_march_builds_with_the_fighting_the_final_minute_and_a_bare_king(page, monkeypatch):
    levels = []
    monkeypatch.setattr(page.runtime.picture, "music", lambda _, level: levels.append(level))
    page.frame()
    page.screen.match.players[0].spent = 3
    page.frame()
    page.screen.match.tick = 3600
    fell(page, RED_LEFT)
    fell(page, RED_RIGHT)
    fell(page, RED_KING)
    assert levels == [0, 0.3, 0.6, 0.9]


def test_a_victory_has_its_fanfare_and_then_a_chime_for_each_crown(page, monkeypatch):
    heard = []
    monkeypatch.setattr(page.screen, "sound", lambda sound, *_, **__: heard.append(sound))
    fell(page, RED_KING)
    assert heard[-1] is music.FANFARES["win"]
    chimes = []
    for _ in range(9):
        for _ in range(3):
            page.frame(elapsed=0.1)
        chimes.append(heard.count(sounds.CROWN))
    assert chimes == [0, 0, 0, 0, 0, 1, 2, 3, 3]


def test_a_newcomer_is_waited_for_and_coached_and_sees_each_king_fall(play):
    player = play("tower-clash", "seed=1&coach").start()
    page, ask = player.page, watch_screen(player)
    page.locator("#arcade-coach").wait_for()
    assert player.tick() == 0
    river, forest = (player.picture().getpixel((1150, y)) for y in (328, 100))
    assert river[2] > 150 > forest[2]

    page.mouse.move(*player.locate("card:0"))
    page.mouse.down()
    page.mouse.move(*player.locate("field:200:460"))
    page.mouse.up()
    player.until("arcade.state().players[0].spent")
    page.locator("#arcade-coach").wait_for(state="hidden")
    assert not ask("screen.coach.needs('deploy')")

    for king, y in ((RED_KING, 110), (2, 650)):
        ask(f"exec('screen.restart(); screen.match.towers[{king}].hp = 0')")
        player.advance(1)  # or the last match's result would still show
        player.wait("over")
        page.locator("[data-primary]:visible").wait_for()
        for size in (DESKTOP, PHONE):
            player.resize(*size)
            assert layout_faults(player, [size]) == []
            panel, (_, ruin) = (
                page.locator(".result").bounding_box(),
                player.locate(f"field:240:{y}"),
            )
            assert panel["y"] + panel["height"] / 2 == pytest.approx(size[1] / 2, abs=8)
            assert not panel["y"] - 30 < ruin < panel["y"] + panel["height"] + 30
    page.get_by_role("button", name=re.compile("^Ladder")).click()
    expect(page.locator(".arcade-modes [aria-pressed=true]")).to_have_text("Ladder")


def test_a_phone_shows_a_cards_figures_and_the_rival_covers_no_tower(play):
    player = play("tower-clash", "seed=1&mode=ladder", touch=True, still=True).start()
    page, ask = player.page, watch_screen(player)
    ask("screen.match.players[0].hand.__setitem__(0, 'mite')")
    page.tap("[data-locate='card:0']")
    assert layout_faults(player, [(320, 398)]) == []  # what a duel's strip leaves of 320x480
    for width, height in (PHONE, (360, 640), (844, 390), (667, 375)):
        assert layout_faults(player, [(width, height)]) == []
        page.set_viewport_size({"width": width, "height": height})
        player.frames()
        figures = page.locator(".scout dd[data-text]:visible").all_inner_texts()
        assert figures == ["3\u00d790", "3\u00d728", "14"]
        bubble = page.locator(".speech").bounding_box()
        left, top = player.locate("field:80:125")  # the corner of the left Princess's health
        assert bubble["x"] + bubble["width"] < left or bubble["y"] + bubble["height"] < top
    for width, height in ((592, 336), (580, 390), (667, 500)):
        page.set_viewport_size({"width": width, "height": height})
        player.frames()
        field, face, crowns = (
            page.locator(each).bounding_box() for each in (".arena", ".opponent", ".tally.red")
        )
        assert field["x"] + field["width"] <= face["x"] <= crowns["x"] - face["width"]
