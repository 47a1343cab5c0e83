"""Starts each browser, and drives its tab with real input."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

TIMEOUT = 90  # seconds
VISIBLE = """
const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
return [...root.querySelectorAll(arguments[0])].find((each) => each.getClientRects().length);
"""


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is missing")


def firefox(downloads: Path) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.set_preference("webgl.force-enabled", True)  # also on a software renderer
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(downloads: Path) -> WebDriver:
    (downloads / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    settings = os.environ | {"XDG_CONFIG_HOME": str(downloads)}
    return webdriver.WebKitGTK(
        service=webdriver.WebKitGTKService(program("WebKitWebDriver"), env=settings)
    )


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Untried(Exception):
    """The driver cannot do what a journey needs."""


@dataclass
class Tab:
    name: str
    driver: WebDriver
    address: str
    downloads: Path

    def ask(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def wait(self, what: str, found: Callable[[], Any]) -> Any:
        def check(_: WebDriver) -> Any:
            if self.state == "error":
                raise AssertionError(self.driver.find_element("id", "arcade-error").text)
            return found()

        return WebDriverWait(self.driver, TIMEOUT, 0.1).until(check, f"waited for {what}")

    def until(self, condition: str) -> None:
        self.wait(condition, lambda: self.ask(f"!!({condition})"))

    @property
    def state(self) -> str:
        return str(self.ask("document.body?.dataset.state ?? 'loading'"))

    def reach(self, state: str) -> None:
        self.wait(state, lambda: self.state == state)

    def open(self, game: str, query: str = "") -> None:
        self.driver.get(f"{self.address}/{game}/?debug&seed=3&{query}")
        self.wait("Python", lambda: self.state != "loading")

    def click(self, selector: str) -> None:
        # The host ignores a click that follows another at once, as half of a double click.
        ActionChains(self.driver).pause(0.7).perform()
        self.wait(selector, lambda: self.driver.execute_script(VISIBLE, selector)).click()

    def press(self, key: str) -> None:
        ActionChains(self.driver).send_keys(key).perform()

    def start(self) -> None:
        for _ in range(12):
            self.ask("arcade.tick()")  # delivers what was pressed
            if self.state != "menu":
                break
            self.click("[data-primary]")
        self.reach("playing")
