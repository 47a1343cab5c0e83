"""Stocks and practice, from the title to the end screen, and a newcomer's first seconds."""

from tests.games.powerbound.test_browser import arrange, finish, shows
from tests.support.layout import axe_findings, layout_faults
from tests.support.player import PHONE
from tests.support.spies import watch_screen

SMALL = [(320, 480), (546, 263), (640, 280), (390, 844), (1280, 720)]


def test_versus_offers_stocks_which_is_played_to_the_last_life_and_watched(play):
    player = play("powerbound", "seed=1", still=True)
    page, keys, ask = player.page, player.page.keyboard, watch_screen(player)

    def press(key, ticks):
        keys.press(key)
        player.frames()
        player.advance(ticks)

    finish(player.start(), 6000)
    shows(player, "Ember wins", "Hits", "Blocks", "Easier opponent: Easy")
    assert layout_faults(player, SMALL) == []
    page.click("[data-action=step]")
    assert player.state()["cpu"] == "novice"
    finish(player, 6000)
    shows(player, "Ember wins")
    assert page.locator("[data-action=step]").is_hidden()  # no easier CPU, and no next after a loss
    page.click(".arcade-offer")
    assert layout_faults(player, SMALL) == []
    player.start()
    shows(player, "0%", "4:00")

    keys.down("a")
    player.frames()
    player.advance(45)
    assert player.state()["fighters"][0]["y"] < 0
    keys.up("a")
    keys.down("d")
    press("w", 20)
    press("w", 30)
    keys.up("d")
    assert player.state()["lives"] == [3, 3] and not ask("screen.match.fighters[0].adrift")
    assert layout_faults(player, SMALL) + axe_findings(player) == []

    keys.down("a")
    player.frames()
    finish(player, 20_000)
    keys.up("a")
    shows(player, "KO!", "Ember wins on Skyline Rooftop")
    ending = player.state()
    assert ending["lives"][0] == 0
    page.click("main [data-value=watch]")
    player.let_run().until("document.body.dataset.source == 'replay' && arcade.tick() > 0")
    player.advance(20_000)
    assert player.state() == ending


def test_practice_is_worked_through_by_touch(play):
    player = play("powerbound", "seed=1&mode=practice", size=PHONE, touch=True, still=True)
    page, ask = player.page, watch_screen(player)

    def use(move):
        arrange(ask, 0, x=620.0, y=0.0, vx=0.0)
        arrange(ask, 1, x=680.0, y=0.0, vx=0.0)
        player.touch("down", player.centre(f"[data-hold=p1_{move}]"))
        player.frames()
        player.advance(600 if move == "shield" else 70)
        player.touch("up")

    page.tap("[data-primary]:visible")
    page.tap("[data-action=p1][data-value=frost]")
    page.tap("[data-primary]:visible")
    page.tap("[data-action=stance][data-value=shield]")
    assert layout_faults(player, SMALL) == []
    page.tap("[data-primary]:visible")
    shows(player, "Glacier Beam", "24 damage, reach 70", "Dummy: Shields")
    assert layout_faults(player, SMALL) + axe_findings(player) == []

    for stance, moves in (
        ("Fights back", ["shield"]),
        ("Stands", ["jump", "power_jump", "attack", "special"]),
    ):
        page.tap("[data-action=dummy]")
        player.advance(60)
        player.frames()
        shows(player, f"Dummy: {stance}")
        for move in moves:
            use(move)
    page.tap("[data-action=finish]")
    finish(player)
    shows(player, "MASTERED!", "5 of 5 moves", "Moves learned 5")
    assert layout_faults(player, SMALL) == []


def test_a_newcomer_is_unhurt_until_they_move_and_is_shown_each_key_once(play):
    player = play("powerbound", "seed=1&coach", still=True).start()
    page = player.page
    caps = page.locator("#arcade-coach kbd:visible")

    def idle():
        player.advance(200)
        player.frames()
        return caps.all_inner_texts()

    player.advance(1200)
    assert (idle(), player.tick(), player.state()["fighters"][0]["hp"]) == (["A", "D"], 48, 100)
    watch_screen(player)("screen._Screen__host.table.bots.clear()")
    for key, following in (("d", ["F"]), ("f", ["W"])):
        page.keyboard.press(key)
        player.frames()
        player.advance(1)
        player.frames()
        player.advance(10)
        player.frames()
        assert (caps.count(), idle()) == (0, following)
