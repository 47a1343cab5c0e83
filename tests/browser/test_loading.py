import pytest

from tests.support.command import edit
from tests.support.games import GAMES


@pytest.mark.parametrize("held_back", ["*.wasm", "host.*.js"])
def test_the_title_shows_first_and_an_early_press_is_kept(visit, site, held_back):
    player = visit(site("color-link"))
    held = player.hold_back(f"**/{held_back}")
    player.page.goto(f"{player.address}/color-link/?debug", wait_until="commit")
    player.page.click("[data-primary]:visible", force=True)
    assert "컬러 링크 아레나" in player.text()
    assert player.status == "loading"
    if held_back == "*.wasm":
        player.until(
            "(bar => bar.value > 0.02 && bar.value < 0.2)(document.querySelector('progress'))"
        )
    held().continue_()
    player.ready().wait("playing")


@pytest.mark.parametrize(
    ("file", "answer", "detail"),
    [
        ("*.wasm", {"status": 404}, ".wasm: HTTP 404"),
        ("*.wasm", {"body": "<html>", "content_type": "application/wasm"}, ".wasm: WebAssembly"),
        ("pyodide.*.js", {"status": 500}, "pyodide"),
        ("host.*.js", {"status": 404}, ""),
    ],
)
def test_a_failed_download_is_named_and_can_be_retried(visit, site, file, answer, detail):
    player = visit(site("color-link"))
    player.page.route(f"**/{file}", lambda route: route.fulfill(**answer), times=1)
    player.page.goto(f"{player.address}/color-link/")
    player.wait("error")
    assert "could not be downloaded" in player.text() or "내려받지 못했습니다" in player.text()
    assert detail in player.text()
    with player.page.expect_navigation(wait_until="commit"):
        player.page.click("[data-primary]:visible")
    player.problems.clear()  # only now, since the failed page may report more until it has gone
    assert player.ready().status == "menu"


def test_python_is_compiled_once_the_title_is_painted_or_after_a_wait(visit, site):
    # Like a tab that is out of sight, this page hears of no paint. Its timers stand still too.
    unpainted = """
    window.timers = [];
    window.realTimeout = setTimeout;
    window.setTimeout = (callback, wait) => wait <= 200 && timers.push(callback);
    PerformanceObserver = class { constructor(heard) { window.painted = heard } observe() {} };
    window.compiled = 0;
    const compile = WebAssembly.compileStreaming;
    WebAssembly.compileStreaming = (response) => (compiled++, compile(response));
    """
    player = visit(site("color-link"), script=unpainted)
    for go in ("painted()", "timers.forEach((timer) => timer())"):
        with player.page.expect_response("**/*.wasm"):
            player.page.goto(f"{player.address}/color-link/")
        player.frames()
        assert player.page.evaluate("compiled") == 0
        player.page.evaluate(f"setTimeout = realTimeout, {go}")
        assert player.ready().status == "menu"


def test_the_library_is_on_its_way_before_the_host_and_comes_only_once(visit, site):
    player, asked = visit(site("color-link")), []
    held = player.hold_back("**/host.*.js")
    player.page.on("request", lambda request: asked.append(request.url))
    with player.page.expect_response("**/stdlib*.zip"):
        player.page.goto(f"{player.address}/color-link/?debug", wait_until="commit")
    player.page.wait_for_selector("script[type=module]", state="attached")
    held().continue_()
    player.ready()
    assert sum("stdlib" in url for url in asked) == 1


def test_a_wasm_file_with_the_wrong_type_still_loads(visit, site):
    player = visit(site("color-link"))
    player.page.route(
        "**/*.wasm", lambda r: r.fulfill(response=r.fetch(), content_type="text/plain")
    )
    assert player.open("color-link").status == "menu"


def test_a_python_exception_is_shown_with_a_retry(starter, visit, site):
    edit(starter / "game/rules.py", "self.basket += self.moved", "raise OSError('<i>boom</i>')")
    player = visit(site(str(starter))).open("sky")
    player.primary()
    player.wait("error")
    assert "OSError: <i>boom</i>" in player.text()
    assert player.page.inner_text("[data-primary]:visible") == "Try again"


def test_a_python_exception_is_readable_on_the_trimmed_library(visit, site):
    player = visit(site("color-link")).open("color-link")
    player.page.locator("[data-primary]:visible").evaluate(
        "it => { Object.assign(it.dataset, {action: 'mode', value: 'zen'}), it.click() }"
    )
    player.wait("error")
    assert "ValueError: color-link has no mode 'zen'" in player.text()


def test_the_lobby_shows_each_game_and_fetches_the_runtime_ahead(visit, site):
    player = visit(site(*GAMES))
    with player.page.expect_request("**/*.wasm"):
        player.page.goto(player.address)
    cards = player.page.locator("a.card")
    assert cards.evaluate_all("all => all.map(a => a.getAttribute('href'))") == [
        f"{g}/" for g in GAMES
    ]
    assert cards.locator("img").evaluate_all("all => all.map(i => i.naturalWidth)") == [800] * len(
        GAMES
    )
    player.page.keyboard.press("ArrowDown")
    player.page.keyboard.press("ArrowDown")
    with player.page.expect_navigation():
        player.page.keyboard.press("Enter")
    assert player.ready().status == "menu"
