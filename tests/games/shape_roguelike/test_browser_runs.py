"""Whole runs in the page: what is earned, the way to the victory, and every screen's fit."""

from tests.games.shape_roguelike.staging import CLEAR_WAVE, DOOM, EMPTY, NAME, SMALL, arrange
from tests.support.layout import axe_findings, layout_faults

TIGHT = [(320, 480), (546, 263), (568, 300), (390, 844), (844, 390)]
KILLS = "for _ in range(%d): match.wound(match.add_enemy(Form.STAR, 9, 9), 999)"
# The longest texts, and a chip for every upgrade.
BEFORE_PROTEUS = """
screen.play(Checkpoint(wave=15, choosing=True, build=dict.fromkeys(UPGRADES, 2) | {"heavy": 3}))
screen.match.offer = ["drill", "orbit", "ricochet"]
"""


def press(player, name):
    player.page.get_by_role("button", name=name).locator("visible=true").first.click()
    player.frames()


def in_english(player):
    press(player, "English")
    return player


def pause_and(player, name):
    player.page.click("[data-host=pause]:visible")
    player.page.locator("#arcade-pause").get_by_role("button", name=name).click()


def die(player):
    arrange(player, DOOM + "; match.shield_in = 999")
    player.advance(1)
    player.page.locator(".over").wait_for()


def test_records_and_runs_outlast_restarts_and_a_practice_daily_counts_for_nothing(play):
    player = in_english(play(NAME, "seed=5", size=SMALL, still=True))
    page = player.page
    arrange(player.start(), KILLS % 8)
    player.advance(1)
    pause_and(player, "Restart")
    player.until("arcade.state().kills == 0")
    arrange(player, KILLS % 7)
    die(player)
    assert "Final score 70" in player.text()
    assert "Best score 80" in player.text()
    assert "New record" not in player.text()

    page.click(".arcade-offer")
    player.wait("menu")
    arrange(player.start(), CLEAR_WAVE)
    player.advance(1)
    pause_and(player, "Restart")
    assert "Ascent, Wave 2" in page.inner_text("dialog[open][data-confirm]")
    page.click("[data-confirm] [data-primary]")
    assert player.state()["wave"] == 2

    player.reload()
    assert "Best score 80" in player.text()
    press(player, "Daily")
    assert "Practice" in player.text()
    die(player.start())
    assert "streak" not in player.text()
    press(player, "Title screen")
    press(player, "Ascent")
    assert "Best wave 2" in player.text()
    press(player, "New run")
    page.click("[data-confirm] [data-accept]")
    player.wait("playing")
    assert player.state()["wave"] == 1


def test_ascent_is_won_climbed_on_and_begun_anew_as_a_star_on_screens_that_all_fit(play):
    player = in_english(play(NAME, "mode=ascent&seed=1", size=SMALL, touch=True, still=True))
    page, faults = player.page, {}

    def look(screen):
        faults[screen] = layout_faults(player, TIGHT)

    assert page.locator(".origins button:disabled").count() == 4
    arrange(player.start(), BEFORE_PROTEUS)
    assert "Evolves into Railgun!" in player.text()
    look("pick")
    faults["pick"] += axe_findings(player)
    page.locator(".cards button").first.tap()
    player.advance(1)
    assert "Proteus, the Fivefold" in player.text()
    assert "Evolved: Railgun" in player.text()
    assert "Railgun" in page.inner_text(".carried")
    look("boss")
    page.click("[data-host=pause]:visible")
    build = page.locator("#arcade-pause .build li:visible").all_inner_texts()
    assert len(build) == 17
    assert build[0].startswith("Railgun") and "pierce everything" in build[0]
    page.click("#arcade-pause [data-primary]:visible")
    player.wait("playing")

    # The boss's last HP goes to a real shot.
    arrange(player, "boss = match.leader; boss.hp, boss.x, boss.y = 1, 0, -7")
    page.mouse.click(*player.locate("field:0:-7"))
    player.advance(20)
    page.locator("section.won").wait_for()
    assert "Victory!" in player.text()
    look("victory")
    player.reload()
    assert page.locator(".origins button:disabled").count() == 0
    look("title")
    press(player, "Continue")
    press(player, "Climb on")
    player.advance(1)
    page.locator(".cards button").first.click()
    player.advance(1)
    die(player)
    assert "Game Over" in player.text()
    assert "Proteus has fallen" in player.text()
    look("over")
    assert {screen: found for screen, found in faults.items() if found} == {}

    press(player, "Title screen")
    press(player, "Star")
    assert "All run: Fires 25% faster" in player.text()
    assert player.start().state()["origin"] == "star"
    arrange(player, "screen.play(Checkpoint(wave=16, choosing=True, victory=True, at_summit=True))")
    press(player, "Finish here")
    player.advance(1)
    page.locator(".over").get_by_text("Victory!").wait_for()
    assert player.state()["outcome"] == "win"


def test_the_hud_never_hides_the_player_and_a_second_thumb_picks_a_card(play):
    player = play(NAME, "mode=ascent&seed=1", size=SMALL, touch=True, still=True)
    page = player.page
    page.tap("[data-primary]:visible")
    player.wait("playing")
    assert page.locator(".thumbs > span:visible").all_inner_texts() == ["이동", "발사"]
    for width, height in (*TIGHT, (500, 500), (1280, 720), SMALL):
        player.resize(width, height)
        arrange(player, EMPTY + "match.player.x = match.player.y = -22")
        (x, y), hud = player.locate("player"), page.locator(".status").bounding_box()
        assert x > hud["x"] + hud["width"] + 20 or y > hud["y"] + hud["height"] + 20, (
            width,
            height,
        )

    page.emulate_media(forced_colors="active")
    fill = (
        "bar => [getComputedStyle(bar, '::before'), getComputedStyle(bar)].map(s => s.background)"
    )
    assert len(set(page.locator(".health .arcade-bar").evaluate(fill))) == 2

    player.stop_clock()
    player.touch("down", (60, 380))
    player.touch("move", (120, 380))
    arrange(player, CLEAR_WAVE)
    player.advance(1)
    for wait, picked in ((0.1, 0), (2, 1)):  # the first tap was meant for the fight
        player.pass_time(wait)
        player.touch("down", player.centre(".cards button >> nth=1"), finger=1)
        player.touch("up", finger=1)
        player.frames()
        player.advance(1)
        assert len(player.state()["build"]) == picked
    assert player.state()["player"]["heading"] == [1, 0]
