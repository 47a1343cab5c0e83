"""The ways round a plain start. These fail when a new Pyodide breaks one of them."""

import gzip
from pathlib import Path

import pytest

from pentarcade import simulate
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.replay import decode
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from pentarcade.tools.packing import BUILT
from scripts.stage import hosting_folder

SMALL = (480, 360)
RESTORED = "!!_pyodide._api.config._loadSnapshot"
SNAPSHOTS = """async () => {
  window.cache = null;
  for (let tries = 0; tries < 300; tries++) {
    const name = (await caches.keys()).find((name) => name.startsWith("pentarcade-python"));
    cache = name && await caches.open(name);
    window.kept = cache ? await cache.keys() : [];
    if (kept.length) return kept.length;
    await new Promise((later) => setTimeout(later, 100));
  }
}"""
DAMAGE = """async () => {
  const good = await cache.match(kept[0]);
  const zeros = new Uint8Array(Number(good.headers.get("bytes")));
  await cache.put(kept[0], new Response(zeros, {headers: good.headers}));
}"""
COUNT_STARTS = """
window.starts = 0;
const compile = WebAssembly.compileStreaming;
WebAssembly.compileStreaming = (...given) => (starts++, compile(...given));
"""


@pytest.mark.parametrize(
    ("original", "ours", "saved"),
    [("pyodide.asm.wasm", "pyodide.wasm", 530_000), ("pyodide.asm.mjs", "pyodide.js", 150_000)],
)
def test_the_trimmed_interpreter_is_a_smaller_download(original, ours, saved):
    files = (Path(__file__).parents[2] / "node_modules/pyodide" / original, BUILT / ours)
    stock, slim = (len(gzip.compress(file.read_bytes(), 1)) for file in files)
    assert stock - slim > saved


@pytest.mark.parametrize("bundled", [True, False])
def test_a_later_visit_starts_from_a_snapshot_or_else_plainly(bundled, hop, tmp_path, visit):
    source = load("color-link" if bundled else str(hop))
    write_folder(build_site([source], offline=True), tmp_path / "site")
    with hosting_folder(tmp_path / "site") as address:
        player = visit(address, size=SMALL, service_workers="block")
        page = player.page
        for restored in (False, True):
            player.open(source.game.id, "autoplay&seed=3")
            assert page.evaluate(RESTORED) == restored
            assert page.evaluate(SNAPSHOTS) == 1
        match = simulate(source.game, seed=3)
        assert player.advance(match.tick) == match.tick
        assert page.evaluate("arcade.digest()") == digest(match)

        if bundled:
            visits = (player.open("color-link", "autoplay") for _ in range(2))
            assert len({decode(page.evaluate("arcade.replay()")).seed for _ in visits}) == 2
            assert page.evaluate(SNAPSHOTS) == 1

        page.evaluate(DAMAGE)
        assert player.open(source.game.id).status == "menu"
        assert not page.evaluate(RESTORED)


@pytest.fixture
def lobby(visit, site):
    player = visit(site("color-link"), size=SMALL, script=COUNT_STARTS)
    with player.page.expect_response("**/color-link.*.zip"):
        player.page.goto(player.address)
    return player


def test_the_lobby_hands_its_python_to_the_game_and_back_and_forward_still_work(lobby):
    player = lobby
    page = player.page
    # The browser fetches the lobby's icon again at the game's address.
    page.evaluate("window.icon = document.querySelector('link[rel=icon]')")
    page.click("article a[href$='mode=expedition']")
    assert page.evaluate("icon.href").startswith(f"{player.address}/static/icon.")
    assert page.url == f"{player.address}/color-link/?mode=expedition"
    assert player.ready().status == "menu"
    assert page.evaluate("[starts, performance.getEntriesByType('navigation')[0].name]") == [
        1,
        f"{player.address}/",
    ]
    assert page.get_attribute("[data-value=expedition]:visible", "aria-pressed") == "true"
    player.start()

    page.go_back()
    page.locator("a.card").wait_for()
    page.wait_for_load_state()  # the lobby has reloaded, and its script must hear the next step
    page.go_forward()
    player.wait("menu")
    page.go_back()
    page.locator("a.card").wait_for()


def test_a_double_click_on_a_card_presses_nothing_on_the_games_title(lobby):
    lobby.stop_clock()
    lobby.page.evaluate("""() => {
      document.querySelector("a.card").style = "position: fixed; inset: 0; z-index: 9";
    }""")
    lobby.page.mouse.click(200, 200)
    lobby.ready()
    assert lobby.page.evaluate("document.elementFromPoint(205, 195).id") == "arcade-shield"
    lobby.pass_time(0.4)
    assert lobby.page.locator("#arcade-shield").count() == 0


def test_a_pad_that_chose_the_game_plays_it(lobby):
    player = lobby
    player.plug()
    player.pad_press("down", "a")
    assert player.ready().status == "menu"
    player.pad_press("a")
    player.wait("playing")


def test_a_game_starts_by_itself_when_the_lobbys_python_did_not(visit, site):
    player = visit(site("color-link"), size=SMALL)
    player.page.route("**/*.wasm", lambda route: route.fulfill(body="<html>"), times=1)
    player.page.goto(player.address, wait_until="networkidle")
    player.page.click("a.card")
    assert player.ready().status == "menu"
