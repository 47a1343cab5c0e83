import json
from zipfile import ZipFile

import pytest

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from scripts.stage import hosting_folder
from tests.support.command import edit, pentarcade
from tests.support.games import GAMES

CACHED = "navigator.serviceWorker.controller"


def test_after_one_visit_under_a_sub_path_every_game_works_offline(tmp_path, visit):
    assert pentarcade("build", *GAMES, "--out", tmp_path / "our/arcade").returncode == 0
    with hosting_folder(tmp_path) as address:
        player = visit(f"{address}/our/arcade", size=(480, 360)).open(GAMES[0])
        player.until(CACHED)
    player.cdp.send("Network.clearBrowserCache")
    for game in GAMES:
        assert player.open(game, "autoplay").advance(60) >= 60
    player.page.goto(f"{player.address}/{GAMES[0]}?seed=4#x")
    assert player.ready().page.url == f"{player.address}/{GAMES[0]}/?seed=4#x"
    player.page.goto(f"{player.address}/")
    player.page.wait_for_selector("text=Ready to play offline")
    assert player.page.locator("a.card").count() == len(GAMES)


@pytest.mark.parametrize("ending", ["menu", "error"])
def test_the_offline_copy_waits_while_a_game_starts(tmp_path, visit, ending):
    write_folder(build_site([load("color-link")], offline=True), tmp_path / "site")
    files_copied = """async () => {
      const name = (await caches.keys()).find((each) => each.includes("precache"));
      return name ? (await (await caches.open(name)).keys()).length : 0;
    }"""
    with hosting_folder(tmp_path / "site") as address:
        player = visit(address)
        held = player.hold_back("**/*.wasm", times=1)
        with player.page.expect_request("**/*.wasm"):
            player.page.goto(f"{address}/color-link/")
        lobby = player.context.new_page()
        lobby.goto(address)
        lobby.evaluate("""async () => {
          const waiting = async () => (await navigator.locks.query()).pending.length;
          while (!navigator.serviceWorker.controller && !(await waiting()));
        }""")
        assert lobby.evaluate(files_copied) == 0

        player.page.bring_to_front()
        if ending == "menu":
            held().continue_()
        else:
            held().fulfill(body="not WebAssembly")
        player.wait(ending)
        lobby.wait_for_function(CACHED, polling=100)
        assert lobby.evaluate(files_copied) > 10
        if ending == "error":
            player.problems.clear()


def test_a_game_starts_where_locks_are_missing_or_refused(visit, site):
    for script in (
        "delete Navigator.prototype.locks",
        "navigator.locks.request = () => Promise.reject(new DOMException('', 'SecurityError'))",
    ):
        assert visit(site("color-link"), script=script).open("color-link").status == "menu"


def test_a_new_release_waits_for_the_match_to_end(starter, tmp_path, visit):
    def release():
        write_folder(build_site([load(str(starter))], offline=True), tmp_path / "site")

    def look_for_it():
        player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")

    release()
    with hosting_folder(tmp_path / "site") as address:
        player = visit(address, still=True).open("sky", "seed=1")
        page = player.page
        player.until(CACHED)
        player.start()
        edit(starter / "game/rules.py", "LIVES = 3", "LIVES = 8")
        release()
        look_for_it()
        player.until("!document.querySelector('#arcade-update').hidden")
        assert not page.is_visible("#arcade-update")
        assert player.state()["lives"] == 3

        player.advance(100_000)
        key = load(str(starter)).game.save_key
        save = page.evaluate(f"localStorage['pentarcade:game:{key}']")
        with page.expect_navigation():
            page.click("#arcade-update")
        assert player.ready().start().state()["lives"] == 8
        assert json.loads(save)["game"] == key
        assert page.evaluate(f"localStorage['pentarcade:game:{key}']") == save
        page.goto("about:blank")


def test_a_zip_plays_in_a_frame(tmp_path, visit):
    assert pentarcade("build", "color-link", "--zip", tmp_path / "game.zip").returncode == 0
    with ZipFile(tmp_path / "game.zip") as archive:
        assert "index.html" in archive.namelist()
        archive.extractall(tmp_path / "html/123")
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,"><iframe src="html/123/index.html" width="900" height="600">'
        "</iframe>"
    )
    with hosting_folder(tmp_path) as address:
        page = visit(address).page
        page.goto(address)
        frame = page.frame_locator("iframe")
        frame.locator("[data-primary]:visible").click()
        frame.locator("body[data-state=playing]").wait_for(state="attached")
        assert frame.locator("a").count() == 0  # there is no lobby to go back to
