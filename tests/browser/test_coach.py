"""A newcomer's first match, from the first gesture shown to the panel at its end."""

import json

import pytest

from tests.support.games import SHOWCASE
from tests.support.layout import layout_faults
from tests.support.player import PHONE

KEY = "pentarcade:lessons:showcase"


def gesture(player):
    """What shows once the player has idled."""
    player.advance(1)
    player.advance(190)
    coach = player.page.locator("#arcade-coach")
    return coach.is_visible() and coach.get_attribute("data-gesture")


def trail(player):
    return player.page.get_attribute(".arcade-trail path", "d")


def test_coaching_appears_for_the_device_in_use_and_goes_for_good(visit, site):
    player = visit(site(SHOWCASE), size=(480, 360), still=True).open("showcase", "coach").start()
    page = player.page
    assert gesture(player) == "keys"
    assert page.locator(".arcade-caps kbd").all_inner_texts() == ["W", "A", "S", "D"]
    assert player.tick() == 30
    page.keyboard.press("Escape")
    assert page.locator("#arcade-coach").is_hidden()
    page.keyboard.press("Escape")

    player.plug()
    player.pad_press("left")
    assert gesture(player) == "stick"
    assert player.tick() > 200

    page.keyboard.press("w")
    assert (gesture(player), trail(player)) == ("drag", "M60,100L160,100L260,200")
    page.mouse.click(60, 100)
    assert gesture(player) is False
    stored = json.loads(page.evaluate(f"localStorage['{KEY}']"))
    assert stored == {"version": 1, "done": ["move", "drag"]}

    player.reload().start()
    assert gesture(player) is False
    assert player.tick() > 190


def test_a_thumb_is_shown_the_stick_though_the_stored_lessons_were_damaged(visit, site):
    damage = f"""localStorage['{KEY}'] = '{{"version": 1, "done": 3}}';"""
    player = visit(site(SHOWCASE), size=PHONE, touch=True, script=damage).open("showcase")
    player.page.tap("main [data-action=play]")
    player.wait("playing")
    assert (gesture(player), trail(player)) == ("drag", "M87.75,724L131.75,702")
    assert player.page.locator(".arcade-finger").is_visible()
    assert player.page.evaluate(f"localStorage['{KEY}:damaged']") == '{"version": 1, "done": 3}'


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_ending_has_its_moment_before_a_panel_that_leaves_it_room(visit, site, motion):
    player = visit(site(SHOWCASE), size=PHONE, reduced_motion=motion).open("showcase").start()
    page, panel = player.page, player.page.locator(".arcade-ending > section")
    still = page.add_style_tag(content="section { animation-play-state: paused !important }")
    page.keyboard.press("q")
    player.wait("over")
    box = page.locator("[data-action=restart][data-primary]").bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    page.keyboard.press("Enter")
    player.frames()
    assert (player.status, panel.is_visible()) == ("over", False)

    still.evaluate("style => style.remove()")
    player.until("document.activeElement.textContent == 'Play again'")
    player.settle()
    assert panel.bounding_box()["y"] > 500
    assert layout_faults(player) == []
    player.resize(1280, 720)
    assert panel.bounding_box()["x"] > 800
    player.until("(document.querySelector('.arcade-offer').click(), arcade.state() == null)")
    assert page.get_attribute(".arcade-modes [data-value=deep]", "aria-pressed") == "true"
