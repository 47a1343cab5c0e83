"""A Korean title offers English to those who may need it."""

import pytest

from tests.support.player import PHONE


@pytest.mark.parametrize(
    ("game", "locale", "offered"),
    [
        ("color-link", "de-DE", True),
        ("shape-roguelike", "en-US", True),
        ("color-link", "ko-KR", False),
        ("powerbound", "de-DE", False),
    ],
)
def test_english_stands_out_until_a_language_is_chosen(visit, site, game, locale, offered):
    player = visit(site(game), size=PHONE, locale=locale)
    page = player.page
    page.route("**/*.wasm", lambda route: None)  # the title needs no Python
    page.goto(f"{player.address}/{game}/")
    page.wait_for_selector("body[data-device]", state="attached")
    english = page.locator(".arcade-footer [data-value=en]:visible")
    assert (english.bounding_box()["width"] > 200) == offered
    assert page.get_attribute("html", "lang") == ("en" if game == "powerbound" else "ko")
    page.click(".arcade-footer [data-value=ko]:visible")
    assert english.bounding_box()["width"] < 200


@pytest.mark.parametrize(
    ("game", "locale", "language"), [("color-link", "de-DE", "en"), ("powerbound", "ko-KR", "ko")]
)
def test_an_event_opens_in_the_browsers_language(visit, site, game, locale, language):
    player = visit(site(game), size=PHONE, locale=locale)
    page = player.page
    page.route("**/*.wasm", lambda route: None)
    page.goto(f"{player.address}/{game}/?mode=pentathlon")
    page.wait_for_selector("body[data-device]", state="attached")
    assert page.get_attribute("html", "lang") == language
