"""A duel between this tab's browser and Chromium, through the real relay."""

from importlib import import_module

from playwright.sync_api import sync_playwright

from pentarcade import Game

from .. import chromium
from .tab import Tab

ROOM = "#room=twobrowsers"
HURRY = "void setInterval(() => arcade.advance(24), 25)"


def duel_chromium(tab: Tab, game: Game) -> None:
    with (
        import_module("tests.support.relay").RelayedSite(game.id) as site,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        link = f"{site.address}{game.id}/?debug{ROOM}"
        page = browser.new_page(viewport={"width": 640, "height": 480})
        page.set_default_timeout(180_000)
        page.goto(link)
        page.click("#arcade-room [data-primary]")
        tab.driver.get(link)
        tab.until("document.querySelector('#arcade-room .arcade-here')")
        tab.click("#arcade-room [data-primary]")
        tab.until("document.body.dataset.room == 'playing'")
        # Something in each game: a blow and a jump, or a card and its place.
        for key in "fw1 ":
            tab.press(key)
            page.keyboard.press(key)
        tab.ask(HURRY)
        page.evaluate(HURRY)
        page.wait_for_selector("body[data-room=over]", state="attached")
        tab.until("document.body.dataset.room == 'over'")
        assert tab.ask("arcade.digest()") == page.evaluate("arcade.digest()"), "the digests differ"
