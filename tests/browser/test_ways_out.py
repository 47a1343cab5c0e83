"""Sharing where links do not work, pasting, and leaving replays and matches by every way."""

import json
from pathlib import Path

from playwright.sync_api import expect

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from scripts.stage import hosting_folder
from tests.support.layout import layout_faults
from tests.support.player import PHONE

FROZEN = Path(__file__).parents[1] / "frozen/replays"
NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"
# In the page, since a quick machine would finish checking before a real key arrived.
ESCAPE_FROM_THE_FIRST_CHECK = """new MutationObserver((_, observer) => {
  if (document.body.dataset.replay != "proving") return;
  observer.disconnect();
  window.escaped = !dispatchEvent(new KeyboardEvent("keydown", {code: "Escape", cancelable: true}));
}).observe(document, {subtree: true, attributeFilter: ["data-replay"]});"""


def frozen(name):
    return FROZEN.joinpath(f"{name}.1.replay").read_text().strip()


def stage(player, name):
    player.until(f"(document.body.dataset.replay ?? '') == '{name}'")


def test_a_friends_long_replay_from_its_link_to_every_way_out(visit, site):
    code = frozen("shape-roguelike.classic")
    player = visit(site("shape-roguelike"), size=PHONE, touch=True, script=NO_CLIPBOARD)
    page, home = player.page, f"{player.address}/shape-roguelike/"
    page.add_init_script(ESCAPE_FROM_THE_FIRST_CHECK)
    page.goto(f"{home}?debug#replay=" + code.replace("_", r"\_"))
    player.ready().until("window.escaped")
    stage(player, "")
    player.history_has(0)
    assert (page.url, page.get_attribute("html", "lang")) == (f"{home}?debug", "en")

    page.evaluate("code => location.hash = 'replay=' + code", code)
    page.wait_for_selector("body[data-replay=watching]", state="attached", timeout=120e3)
    page.keyboard.press("k")
    page.keyboard.press("Home")
    page.tap("[data-value='skip 300']")
    player.until("arcade.tick() == 300")
    assert layout_faults(player) == []
    page.tap("#arcade-viewer [data-value=share]")
    choices = page.locator("#arcade-share .arcade-choices button")
    assert choices.all_inner_texts() == ["Save replay file", "Send a challenge"]
    with page.expect_download() as download:
        choices.first.click()
    assert download.value.path().read_text() == page.evaluate("arcade.replay()")
    choices.last.click()
    page.locator("#arcade-share textarea").wait_for()
    assert page.input_value("#arcade-share textarea").startswith(f"{home}#beat=PR")
    choices.first.click()
    expect(page.locator("#arcade-share p").first).to_have_text("Link copied.")
    assert layout_faults(player) == []
    page.keyboard.press("Escape")
    player.history_has(1)

    page.tap("#arcade-viewer [data-value=beat]")
    stage(player, "challenged")
    player.reload()
    stage(player, "invited")
    page.tap(".arcade-sheet [data-host=settings]")
    page.locator("[data-page=settings]").wait_for()
    player.history_has(2)
    page.evaluate("history.back()")
    page.locator("[data-page=settings]").wait_for(state="hidden")
    page.evaluate("history.back()")
    stage(player, "")
    assert (page.url, player.status) == (f"{home}?debug", "menu")
    assert page.evaluate("localStorage['pentarcade:settings']") is None

    page.click("main [data-host=settings]:visible")
    page.click("[data-host=remap][data-value=up]")
    page.keyboard.press("KeyT")
    keys = json.loads(page.evaluate("localStorage['pentarcade:settings']"))["keys"]
    assert keys == {"shape-roguelike": {"up": ["KeyT", "ArrowUp"]}}


def test_links_use_the_builds_address_and_work_wherever_they_are_pasted(visit, tmp_path):
    games = [load("grid-clash")]
    write_folder(build_site(games, offline=False, url="https://example.com/a/"), tmp_path / "url")
    write_folder(build_site(games, offline=False), tmp_path / "plain")
    with hosting_folder(tmp_path) as address, hosting_folder(tmp_path) as elsewhere:
        player = visit(address, permissions=["clipboard-read", "clipboard-write"])
        page = player.open("url/grid-clash", "seed=1").page
        player.start().advance(10**6)
        share = page.locator("[data-value=share]:visible, [data-open=share]:visible")
        share.click()  # which fails if there are two
        player.notice("copied")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link.startswith("https://example.com/a/grid-clash/#replay=PR")
        page.keyboard.press("c")
        page.click("[data-open=share]")
        page.fill("#code", f"`{link}`")
        page.keyboard.press("Enter")
        stage(player, "watching")
        page.keyboard.press("Escape")
        page.click("dialog[open] [data-action=leave]")
        stage(player, "")
        player.wait("menu")
        page.click("main [data-host=replays]:visible")
        page.fill("#arcade-pasted", "Try https://example.com/a/grid-clash/?mode=puzzles")
        page.keyboard.press("Enter")
        page.wait_for_url(f"{address}/url/grid-clash/?mode=puzzles")

        # A page of another origin holds the game in a frame, as on itch.io.
        frame = f'<iframe src="{address}/plain/grid-clash/" width=1200 height=700></iframe>'
        (tmp_path / "frame.html").write_text(f'<link rel=icon href="data:,">{frame}')
        page.goto(f"{elsewhere}/frame.html")
        player.problems.remove(f"request to {elsewhere}/frame.html")
        game = page.frame_locator("iframe")
        game.locator("body[data-state=menu]").wait_for(state="attached", timeout=90e3)
        for control in ("[data-action=random]", "[data-open=share]", "[data-value=link]"):
            game.locator(f"{control}:visible").click()
        game.locator("#arcade-share textarea").wait_for()
        assert game.locator("#arcade-share textarea").input_value().startswith("GC2-")


def test_every_way_out_of_a_ladder_fight_asks_the_same(visit, site):
    player = visit(site("powerbound"), still=True)
    page = player.page
    page.goto(player.address)
    player.open("powerbound", "mode=arcade&seed=1").start()
    while page.evaluate("arcade.state().fighters[0].hp") == 100:
        player.advance(30)
    player.history_has(1)
    page.keyboard.press("Escape")
    questions = []
    for way in ("dialog[open] [data-action=leave]", "dialog[open] a[href]", None):
        page.click(way) if way else page.evaluate("history.back()")
        page.locator("#arcade-confirm").wait_for()
        player.history_has(2)
        questions.append(page.inner_text("#arcade-confirm"))
        page.click("[data-host=answer][data-value=no]" if way else "[data-accept]")
        if way:
            player.history_has(1)
    assert questions == questions[:1] * 3
    page.wait_for_url(f"{player.address}/")


def test_mashing_keys_that_the_game_does_not_use_stays_on_the_result(play):
    player = play("powerbound", "seed=1").start()
    player.stop_clock()
    player.page.keyboard.press("Space")
    player.advance(10**6)
    player.page.locator("main [data-action=restart]:focus").wait_for()
    for key in ("Space", "Enter") * 10:
        player.pass_time(0.4)
        player.page.keyboard.press(key)
        assert player.status == "over"
    player.pass_time(0.6)
    player.page.keyboard.press("Enter")
    player.wait("playing")
