"""Nothing built or earned is lost, and a press does what it looked like, in the real page."""

from playwright.sync_api import expect

from tests.games.grid_clash.test_browser import CLIPBOARD, copied, deploy, fight, shows
from tests.games.grid_clash.test_draft_page import storing
from tests.games.grid_clash.test_screen import RELEASED


def test_the_share_card_takes_its_own_presses_and_its_link_gives_the_battle_seen(play):
    player = play("grid-clash", "seed=45", size=(390, 844), permissions=CLIPBOARD)
    page = player.page
    deploy(player, "rocketeer", "blue:0", "red:0")
    deploy(player, "baller", "blue:2", "red:1")
    deploy(player, "color_fighter", "blue:3", "red:4")
    deploy(player, "slingshootter", "blue:4")
    deploy(player, "swordman", "red:5")
    page.click("[data-action=clear]")
    page.click("[data-action=undo]")
    page.click("[data-value=classic]")
    shows(player, ".count", "4 vs 4")
    fight(player)
    seen = page.evaluate("arcade.digest()")
    page.click(".report [data-action=leave]")
    expect(page.locator(".best")).to_contain_text("Most damage by one unit")

    page.click("[data-action=bomber]")
    page.click("[data-open=share]")
    page.keyboard.type("GC1-")
    page.dblclick("[data-value=link]")
    link = copied(player, "Copy link")
    page.go_back()
    expect(page.locator(".share")).to_be_hidden()
    shows(player, ".count", "4 vs 4")

    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"{link}).&debug")
    fight(player.ready())
    assert page.evaluate("arcade.digest()") == seen


def test_a_puzzles_army_outlasts_the_tabs_and_an_import_asks_first(play, tmp_path):
    player = play("grid-clash", "mode=puzzles", script=storing(RELEASED))
    page = player.page
    shows(player, ".best", "Stars 6")
    deploy(player, "slingshootter", "blue:1")
    deploy(player, "swordman", "blue:1")
    for mode in ("puzzles", "classic", "puzzles"):
        page.click(f".arcade-modes [data-value={mode}]")
    page.click("[data-action=undo]")
    expect(page.locator("[data-value='blue:1']")).to_have_attribute("title", "Sling\u00adshootters")
    page.click("[data-open=list]")
    page.keyboard.press("Escape")
    expect(page.locator(".list")).to_be_hidden()
    assert player.status == "menu"

    earlier = tmp_path / "earlier.json"
    earlier.write_text(RELEASED.replace('"puzzles": 6', '"puzzles": 3').replace(": 2, ", ": 0, "))
    page.click(".arcade-footer [data-host=settings]")
    page.set_input_files("#arcade-import", earlier)
    expect(page.locator("dialog[open][data-confirm]")).to_contain_text("6 becomes 3")
