"""The opening, the coach, the music and the ending, in the real page."""

from playwright.sync_api import expect

from tests.games.grid_clash.test_browser import shows
from tests.support.layout import SCREENS, axe_findings, layout_faults


def test_a_newcomer_is_led_to_the_shop_and_the_rows_and_an_ending_offers_the_draft(play):
    player = play("grid-clash", "seed=1&coach")
    page, coach = player.page, player.page.locator("#arcade-coach")
    assert layout_faults(player) + axe_findings(player) == []
    expect(coach).to_have_attribute("data-gesture", "tap")
    player.hold_still()  # or the next lesson would come
    page.click("[data-action=baller]")
    expect(coach).to_be_hidden()
    assert page.locator(".half .open").count() == 12
    page.click("[data-action=clear]")

    page.get_by_text("Watch a battle").click()
    player.advance(20)
    shows(player, ".count", "6 vs 6")
    expect(page.locator(".roster")).to_contain_text("Color Fighters")
    assert layout_faults(player, [(320, 480), (546, 263), (1280, 720)]) == []
    player.let_run().advance(120 * 60)
    expect(page.locator(".arcade-offer")).to_be_visible()
    assert layout_faults(player) + axe_findings(player) == []
    player.resize(390, 844)
    field, roster = (page.locator(name).bounding_box() for name in (".field", ".roster"))
    assert field["height"] > 844 * 0.45 and field["y"] + field["height"] <= roster["y"]
    page.click(".arcade-offer")
    expect(page.get_by_text("START DRAFT")).to_be_visible()

    page.click(".arcade-modes [data-value=classic]")
    page.click("[data-action=clear]")
    page.get_by_text("Try puzzle 1").click()
    shows(player, ".brief:visible h2", "1. Cold Steel")
    assert layout_faults(player, [*SCREENS, (800, 600), (1024, 641)]) == []
    page.emulate_media(forced_colors="active")
    expect(page.locator(".arcade-modes [data-value=puzzles]")).to_have_css(
        "border-top-width", "4px"
    )
