"""Tower Clash in a browser, by mouse, touch, keys and pad."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.layout import axe_findings, layout_faults
from tests.support.player import PHONE
from tests.support.spies import watch_screen
from tests.support.vision import colourless, difference

GAME = "tower-clash"
SELECTED = ".hand [aria-pressed=true]"
HINT = "Tap your half to deploy."
SENT = "[c[2:] for said in screen._Screen__host.table.log.values() for c in said if c[0] == 0]"


def me(player):
    return player.state()["players"][0]


def deploys(player, act):
    """Fill the elixir bar, `act`, and wait until a card has been paid for."""
    player.advance(310)
    spent = me(player)["spent"]
    act()
    player.step_until(f"arcade.state().players[0].spent > {spent}")
    expect(player.page.locator(SELECTED)).to_have_count(0)


def arrange(ask, source):
    ask(f"exec({source!r}, globals())")


def test_a_match_by_mouse_from_the_title_to_play_again(play):
    player = play(GAME, "seed=1", still=True)
    page, ask = player.page, watch_screen(player)

    def click(name):
        page.mouse.click(*player.locate(name))

    assert player.tick() == 0
    player.start()
    fresh = me(player)
    assert "2:00" in player.text()
    assert "ELIXIR" in player.text() and "NEXT" in player.text()

    click("card:1")
    expect(page.locator(SELECTED)).to_have_attribute("data-locate", "card:1")
    expect(page.get_by_text(HINT)).to_be_visible()
    click("card:1")
    expect(page.locator(SELECTED)).to_have_count(0)
    expect(page.get_by_text(HINT)).to_be_hidden()

    click("card:2")
    click("field:240:300")
    expect(page.locator(".hints .not_your_half")).to_be_visible()
    assert (me(player)["spent"], page.locator(SELECTED).count()) == (0, 1)
    deploys(player, lambda: click("field:110:500"))
    assert me(player)["hand"][2] == fresh["deck"][0]

    arrange(ask, "screen.match.players[0].elixir = 1")
    click("card:0")
    expect(page.locator(".hints .not_enough_elixir")).to_be_visible()
    assert (page.locator(".grey").count(), page.locator(SELECTED).count()) == (4, 0)

    # The same creature, for each side, on like squares of grass.
    arrange(
        ask,
        "match = screen.match; match.troops.clear(); match.shots.clear()\n"
        "for seat, x in ((0, 200), (1, 280)): match.spawn(seat, 'mite', x, 500).born = -60\n"
        "for troop in match.troops.values(): troop.ux = 1",
    )
    player.frames()
    blue, red = colourless(
        player, *(player.locate(f"field:{x}:497") for x in (200, 280)), radius=10
    )
    assert difference(blue, red) > 0.15

    player.advance(7200)
    expect(page.get_by_role("heading")).to_have_text("DEFEAT", use_inner_text=True)
    assert page.locator("[data-text=wasted]").inner_text() == str(me(player)["wasted"])
    page.get_by_role("button", name="Play Again").click()
    player.wait("playing")
    state = player.state()
    assert [tower["hp"] for tower in state["towers"]] == [2000, 2000, 3400] * 2
    assert (state["outcome"], me(player)["spent"], me(player)["deck"]) == (None, 0, fresh["deck"])


def test_taps_drags_keys_and_a_pad_all_deploy(play):
    player = play(GAME, "seed=2", size=PHONE, touch=True, still=True).start()
    page, ask = player.page, watch_screen(player)
    arrange(
        ask,
        "for tower in screen.match.towers: tower.hp = 10**6",
    )

    def tap_tap():
        player.tap(*player.locate("card:0"))
        player.tap(*player.locate("field:300:450"))

    def drag(to="field:60:650", end="up"):
        player.touch("down", player.locate("card:3"))
        player.touch("move", player.locate(to))
        player.touch(end)

    def keys():
        page.keyboard.press("2")
        page.keyboard.down("ArrowUp")
        player.advance(60)
        page.keyboard.up("ArrowUp")
        page.keyboard.press("Space")

    def pad():
        player.plug()
        player.pad_press("rb", "rb", "rb", "lb")
        player.pad_tilt(left=(1, 0))
        player.advance(90)
        player.pad_tilt()
        player.pad_press("a")

    drag(end="cancel")
    for act in (tap_tap, drag, keys, pad):
        deploys(player, act)
    wanted = [(0, 300, 450), (3, 60, 650), (1, 60, 410), (1, 460, 410)]
    assert ask(SENT) == [pytest.approx(each, abs=2) for each in wanted]


def test_a_built_deck_and_a_ladder_win_survive_a_reload(play):
    player = play(GAME, "seed=1&mode=ladder", still=True)
    page = player.page

    def press(name):
        page.get_by_role("button", name=name).click()

    player.primary()
    expect(page.locator(".rivals :enabled")).to_have_count(1)
    assert axe_findings(player) == []
    press("Your deck")
    press("One more Goliath Snail")
    expect(page.locator("[data-primary]:visible")).to_be_disabled()
    press("One fewer Spark Bat")
    expect(page.locator("[data-primary]:visible")).to_be_enabled()
    assert layout_faults(player) + axe_findings(player) == []
    press("Save deck")
    press("Battle")
    player.wait("playing")
    while player.status == "playing":
        page.keyboard.press("e")
        page.mouse.click(*player.locate("field:30:440"))  # clear of the result, should it appear
        player.advance(110)
    expect(page.get_by_role("heading")).to_have_text("VICTORY", use_inner_text=True)
    expect(page.get_by_text("Best troop")).to_be_visible()
    press("Next Rival")
    expect(page.get_by_role("heading", name="Mossy Meg")).to_be_visible()

    player.reload()
    page.keyboard.press("Enter")
    expect(page.locator(".rivals :enabled")).to_have_count(2)
    expect(page.locator("[data-text=total_crowns]")).to_have_text("3")
    player.plug()
    player.pad_press("a")
    player.wait("playing")
    cards = me(player)["hand"] + me(player)["deck"]
    assert (player.state()["rival"], cards.count("snail"), cards.count("bat")) == ("meg", 3, 1)


def test_every_press_belongs_to_the_screen_that_was_seen(play):
    player = play(GAME, "seed=1&mode=ladder", size=PHONE, touch=True, still=True)
    page, ask = player.page, watch_screen(player)

    def top():
        return ask("screen.pages.top"), player.status

    def double_tap(selector):
        player.pass_time(1)
        at = player.centre(selector)
        player.tap(*at)
        player.pass_time(0.15)
        player.tap(*at)
        player.pass_time(1)

    arrange(ask, "screen.progress.deck = dict(snail=4, archer=4, boulder=4, mite=2)")
    player.primary()
    player.stop_clock()
    double_tap(".ladder [data-action=deck]")  # Reset is then under the finger
    expect(page.locator("[data-text='draft.snail']")).to_have_text("4")
    double_tap("[data-action=keep]")  # and Battle under this one
    assert top() == ("ladder", "menu")
    player.run_clock()

    player.history_has(1)
    page.tap(".ladder [data-action=deck]")
    player.history_has(2)
    page.keyboard.press("Escape")
    expect(page.locator(".ladder")).to_be_visible()
    assert top() == ("ladder", "menu")
    player.history_has(1)
    page.go_back()
    expect(page.locator(".title")).to_be_visible()

    player.start()
    arrange(
        ask,
        "player = screen.match.players[0]\nplayer.hand[0], player.elixir = 'snail', 4",
    )
    player.stop_clock()
    player.pass_time(1)
    player.touch("down", player.locate("card:0"))
    player.touch("move", player.locate("field:200:500"))
    player.frames()
    player.advance(200)
    assert me(player)["elixir"] == 10
    player.touch("up")
    player.frames()
    player.advance(1)
    assert ask(SENT) == [pytest.approx((0, 200, 500), abs=2)]

    arrange(ask, "screen.match.towers[5].hp = 0")
    player.advance(1)
    player.wait("over")
    for _ in range(4):
        page.keyboard.press("Space")
        page.locator("[data-primary]:focus").wait_for()
        player.pass_time(0.8)
    expect(page.get_by_role("heading")).to_have_text("VICTORY", use_inner_text=True)
    player.run_clock()
    page.tap("[data-action=leave]:visible")
    expect(page.locator(".title .arcade-record")).to_have_text(
        re.compile(r"Ladder crowns\s+3"), use_inner_text=True
    )


def test_the_elixir_bar_and_the_selected_card_survive_forced_colours(play):
    player = play(GAME, "seed=1", forced_colors="active", still=True).start()
    page, ask = player.page, watch_screen(player)
    arrange(ask, "screen.match.players[0].elixir = 6")
    page.keyboard.press("1")
    expect(page.locator(SELECTED)).to_have_css("border-top-width", "4px")
    picture = player.picture()
    full, empty = (picture.getpixel(player.centre(f".slots i >> nth={n}")) for n in (5, 6))
    assert sum(full) - sum(empty) > 200


def test_nothing_covers_the_pentathlons_points_or_its_briefing(play):
    on_top = """(part) => {
      for (const each of document.querySelectorAll(".hud *")) each.style.pointerEvents = "auto";
      part.style.pointerEvents = "auto";
      const {left, top, width, height} = part.getBoundingClientRect();
      const at = (share) => document.elementFromPoint(left + width * share, top + height / 2);
      return [0.1, 0.5, 0.9].every((share) => part.contains(at(share)));
    }"""
    player = play("tower-clash", "mode=pentathlon", size=PHONE, touch=True, still=True)
    for size in (PHONE, (844, 390), (568, 320)):
        player.resize(*size)
        for part in (".hud .arcade-points", ".briefing"):
            assert player.page.locator(part).evaluate(on_top), (size, part)
