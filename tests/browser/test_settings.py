import json
import re

import pytest

from tests.support.games import GAMES
from tests.support.spies import watch_screen

HANGUL = "[\uac00-\ud7a3]"
# Names of keys and players, which stay in Latin letters in Korean text too.
UNTRANSLATED = "English|WASD|Ctrl|Shift|Enter|Space|Backspace|Delete|Left|Right|Down|Start"
VERSION_1 = {
    "version": 1,
    "volume": 0.25,
    "muted": False,
    "motion": "reduced",
    "language": "en",
    "keys": {"powerbound": {"p1_attack": ["KeyJ"]}},
    "options": {"shape-roguelike": {"hold_to_fire": True}},
}


@pytest.mark.parametrize("game", GAMES)
def test_one_press_changes_every_word(play, game):
    player = play(game, "seed=1", size=(800, 600))
    every_word = "document.querySelector('main').textContent"

    player.page.click("main [data-host=language][data-value=en]:visible")
    player.frames()
    assert re.findall(HANGUL, player.page.evaluate(every_word).replace("한국어", "")) == []

    player.page.click("main [data-host=language][data-value=ko]:visible")
    player.start().advance(200_000)
    words = re.sub(UNTRANSLATED, "", player.page.evaluate(every_word))
    assert re.findall("[A-Za-z]{4,}", words) == []

    # The Korean is drawn with our font, whatever the system has.
    player.page.keyboard.press("Escape")
    player.page.evaluate("document.fonts.ready")
    player.cdp.send("DOM.enable")
    player.cdp.send("CSS.enable")
    root = player.cdp.send("DOM.getDocument")["root"]["nodeId"]
    line = player.cdp.send(
        "DOM.querySelector", {"nodeId": root, "selector": "dialog[open] h2 span"}
    )
    fonts = player.cdp.send("CSS.getPlatformFontsForNode", line)["fonts"]
    assert max(fonts, key=lambda font: font["glyphCount"])["isCustomFont"]


def test_keys_can_be_remapped_but_not_onto_each_other(play):
    player = play("powerbound")
    page, ask = player.page, watch_screen(player)
    page.click("main [data-host=settings]:visible")
    attack = page.locator("[data-host=remap]", has=page.locator("samp:text-is('F')"))
    action = attack.get_attribute("data-value")
    attack.click()
    page.keyboard.press("KeyW")
    assert player.notice("W is already used for")
    attack.click()
    page.keyboard.press("KeyJ")

    player.reload().start()
    ask = watch_screen(player)
    page.keyboard.down("KeyF")
    assert ask("list(screen.controls._input.down)") == []
    page.keyboard.down("KeyJ")
    assert ask("list(screen.controls._input.down)") == [action]


def test_reduced_motion_follows_the_system_until_it_is_set(play):
    player = play("color-link", reduced_motion="reduce")
    ask = watch_screen(player)
    assert ask("screen.calm") is True
    player.page.click("main [data-host=settings]:visible")
    player.page.click("[data-host=motion][data-value=full]")
    assert ask("screen.calm") is False


def test_version_1_settings_open_whole(play):
    seed = f"localStorage['pentarcade:settings'] ??= {json.dumps(json.dumps(VERSION_1))};"
    player = play("powerbound", script=seed)
    assert "J to attack" in player.text()
    player.page.click("main [data-host=settings]:visible")
    player.page.click("[data-host=mute]")
    stored = json.loads(player.page.evaluate("localStorage['pentarcade:settings']"))
    assert stored == VERSION_1 | {"muted": True}


def test_the_pause_menu_works_by_keyboard(play):
    player = play("color-link", still=True).start()
    page = player.page
    player.advance(300)
    page.keyboard.press("Escape")
    assert player.status == "paused"
    page.keyboard.press("ArrowRight")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    paused_at = player.tick()
    page.keyboard.press("Enter")  # Restart
    assert player.tick() < paused_at
    page.keyboard.press("Escape")
    page.click("dialog [data-host=fullscreen]")
    player.until("document.fullscreenElement")
    with page.expect_navigation():
        page.click("dialog a")
    assert page.locator("a.card").count() == 1  # the lobby
