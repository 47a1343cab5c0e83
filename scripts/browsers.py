"""`make browsers`: plays each game in Firefox and in WebKit, which the test suite leaves out.

It needs a display (xvfb-run will do), firefox or firefox-esr, geckodriver and WebKitWebDriver.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from pentarcade import simulate
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.table import TICK_LIMIT
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import Source, bundled_names, load

from .stage import hosting_folder

PRIMARY = """return [...document.querySelectorAll("[data-primary]")].find(
  (button) => button.getClientRects().length)"""


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is missing")


def browsers() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.set_preference("webgl.force-enabled", True)  # also on a software renderer
    yield webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    yield webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


def state_after(browser: WebDriver, passing: str) -> str:
    def state(_: WebDriver) -> str:
        now = str(browser.execute_script("return document.body?.dataset.state ?? 'loading'"))
        return "" if now == passing else now

    if (found := WebDriverWait(browser, 120).until(state)) == "error":
        raise RuntimeError(browser.find_element("id", "arcade-error").text)
    return found


def try_game(browser: WebDriver, address: str, source: Source) -> bool:
    """Click through the menus into play; then compare a whole match with desktop Python's."""
    page = f"{address}/{source.game.id}/?debug&seed=3"
    browser.get(page)
    while state_after(browser, "loading") == "menu":
        browser.execute_script(PRIMARY).click()
        browser.execute_script("arcade.tick()")
    WebDriverWait(browser, 60).until(lambda _: browser.execute_script("return arcade.tick() > 90"))
    if folder := os.environ.get("SHOTS"):
        browser.save_screenshot(f"{folder}/{browser.name}-{source.game.id}.png")
    browser.get(f"{page}&autoplay")
    state_after(browser, "loading")
    theirs = browser.execute_script(f"arcade.advance({TICK_LIMIT}); return arcade.digest()")
    return bool(theirs == digest(simulate(source.game, seed=3)))


def main() -> int:
    sources, failures = [load(name) for name in sys.argv[1:] or bundled_names()], 0
    with tempfile.TemporaryDirectory() as folder, hosting_folder(Path(folder)) as address:
        write_folder(build_site(sources, offline=True), Path(folder))
        for browser in browsers():
            with browser:
                browser.set_script_timeout(120)
                for source in sources:
                    same = try_game(browser, address, source)
                    verdict = "plays, with the same digest" if same else "DIFFERS from desktop"
                    version = browser.capabilities["browserVersion"]
                    print(f"{browser.name} {version}: {source.game.id} {verdict}", flush=True)
                    failures += not same
    return failures


if __name__ == "__main__":
    sys.exit(main())
