"""No link, however mangled, and no error is a dead end."""

from tests.support.bench import WORKBENCH, open_bench

CHOSEN = ".arcade-modes [aria-pressed=true], .arcade-abouts .chosen"


def test_the_mode_meant_shows_before_python_or_the_title_says_what_was_dropped(visit, site):
    player = visit(site(WORKBENCH))
    page = player.page
    player.context.route("**/*.{wasm,zip}", lambda route: None)  # Python never arrives

    def follow(query):
        page.goto(f"{player.address}/workbench/?{query}")
        assert player.status == "loading"
        return page.locator(CHOSEN).all_inner_texts(), page.text_content("#arcade-notice")

    for query in (
        "mode=duel",
        "mode=duel.",
        "mode=Duel",
        "mode=duel%20try%20it",
        "a=1&amp;mode=duel)",
    ):
        assert follow(query) == (["Duel", "About Duel"], ""), query
    for query, said in {
        "mode=duels": 'a mode "duels"',
        "mode=<b>": 'a mode "<b>"',
        "mode=constructor&seed=": 'not have. The seed ""',
        "seed=abc": 'The seed "abc"',
        "seed=4.5": 'The seed "4.5"',
        "seed=" + "9" * 5000: f'"{"9" * 24}…" in the link is left out',
    }.items():
        chosen, notice = follow(query)
        assert (chosen, said in notice) == (["Solo", "About Solo"], True), query
    page.click("[data-value=duel]")
    assert page.locator(CHOSEN).all_inner_texts() == ["Duel", "About Duel"]


def test_python_gets_the_mended_link_and_an_error_leads_to_the_lobby(visit, site):
    player = open_bench(visit, site, "mode=unknown&seed=-45).&coach!")
    assert player.ask("dict(screen.query)") == {"debug": "", "seed": "-45", "coach": ""}
    assert player.page.evaluate("notices") == [
        'The link asks for a mode "unknown", which this game does not have.'
    ]
    assert player.start().ask("[screen.mode, screen.seed]") == ["classic", -45]

    player.ask("screen.copy('Mine: {page}?level=' + 'x' * 2000)")
    player.page.locator("#arcade-share", has_text="too long for a link").wait_for()
    assert player.page.input_value("#arcade-share textarea") == "Mine: " + "x" * 2000

    player.ask("setattr(screen, 'draw', None)")
    player.wait("error")
    with player.page.expect_navigation():
        player.page.click("#arcade-error a")
    assert player.page.locator("a.card").count() == 1  # the lobby


def test_lost_graphics_are_said_for_as_long_as_they_are_lost(play):
    player = play("shape-roguelike", size=(480, 360))
    page = player.page
    player.stop_clock()
    context = "document.querySelector('#arcade-canvas').getContext('webgl2')"
    page.evaluate(f"(window.lose = {context}.getExtension('WEBGL_lose_context')).loseContext()")
    page.wait_for_selector("#arcade-notice:has-text('WebGL')")
    player.pass_time(60)
    assert "WebGL" in page.inner_text("#arcade-notice")
    page.evaluate("lose.restoreContext()")
    page.wait_for_selector("#arcade-notice:empty", state="attached")
