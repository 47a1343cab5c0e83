"""In the browser: an expedition to its victory and past it, and a newcomer's first match."""

import json

from tests.games.color_link.driving import GAME, REDS, begin, release, trace, win_waves
from tests.support.layout import axe_findings, layout_faults

BUILD = ["lance", "zigzag", "horizon", "bridge", "fuse", "comet", "parry"]
SAVE = {
    "format": "pentarcade-save",
    "version": 1,
    "game": GAME,
    "records": {"expedition": 24},
    "progress_version": 1,
    "progress": {"runs": {"expedition": {"seed": 1, "checkpoint": {"wave": 24, "relics": BUILD}}}},
}
STORE = f"localStorage['pentarcade:game:{GAME}'] ??= {json.dumps(json.dumps(SAVE))};"


def break_masks(player):
    for _ in range(4):
        assert player.page.inner_text(".trick:visible").startswith("QUEEN NYX")
        win_waves(player, 1)
    player.page.locator("[data-action=go_on]:visible").wait_for()


def test_the_queen_falls_and_the_victory_is_kept_whether_one_goes_on_or_retires(play):
    player = play(GAME, "mode=expedition", script=STORE)
    page = player.page
    page.get_by_role("button", name="English").click()
    win_waves(begin(player), 1)
    page.wait_for_selector(".cards")
    assert layout_faults(player) == []
    page.click(".cards [data-primary]")
    player.advance(1)
    break_masks(player)
    assert "VICTORY!" in page.inner_text(".end") and player.status == "playing"
    assert layout_faults(player) + axe_findings(player) == []
    assert player.ask(
        "[screen.progress.victories, screen.progress.runs['expedition'].checkpoint.wave]"
    ) == [1, 26]

    player.primary()
    player.advance(1)
    assert (player.state()["at_summit"], page.locator(".end:visible").count()) == (False, 0)
    player.advance(9999)
    player.wait("over")
    page.get_by_text("You fell on wave 26.").wait_for()

    player.ask(f"screen.play({{'wave': 25, 'relics': {[*BUILD, 'relay']}}})")
    player.wait("playing")
    break_masks(player)
    page.click("[data-action=retire]")
    player.advance(1)
    player.wait("over")
    assert player.state()["outcome"] == "win" and "VICTORY!" in page.inner_text(".end")
    assert layout_faults(player) == []
    player.reload()
    assert page.inner_text(".title .victories").strip() == "2"
    assert page.inner_text("[data-primary]:visible") == "Start battle"


def test_a_newcomer_is_unhurt_and_coached_until_a_link_and_then_offered_the_expedition(play):
    player = play(GAME, "coach&seed=1").start()
    page = player.page
    page.wait_for_selector("#arcade-coach[data-gesture=drag]", state="attached")
    player.advance(600)
    assert (player.tick(), player.state()["hp"]) == (0, 100)
    trace(player, REDS)
    release(player)
    player.advance(600)
    assert player.state()["hp"] < 100 and page.locator("#arcade-coach:visible").count() == 0

    player.advance(9999)
    player.wait("over")
    page.locator(".arcade-offer").wait_for()
    player.settle()
    panel, lair = (page.locator(name).bounding_box() for name in (".end", ".lair"))
    assert panel["x"] + panel["width"] / 2 == 640 and panel["x"] + panel["width"] < lair["x"]
    page.click(".arcade-offer")
    player.wait("menu")
    assert (
        page.get_attribute(".title [aria-pressed=true][data-action=mode]", "data-value")
        == "expedition"
    )
