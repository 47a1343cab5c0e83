"""What a player does. A game's journeys use only the shell and what docs/commands.md promises."""

import json
import os
from pathlib import Path
from typing import Any

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from pentarcade import Game, simulate
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.table import TICK_LIMIT
from pentarcade.tools.new import new_game

from .tab import Tab, Untried


def play_and_pause(tab: Tab, game: Game) -> None:
    tab.open(game.id)
    tab.start()
    tab.until("arcade.tick() > 30")
    if folder := os.environ.get("SHOTS"):
        tab.driver.save_screenshot(f"{folder}/{tab.name}-{game.id}.png")
    tab.press(Keys.ESCAPE)
    tab.reach("paused")
    tick = tab.ask("arcade.tick()")
    ActionChains(tab.driver).pause(0.5).perform()
    assert tab.ask("arcade.tick()") == tick, "the match ran on while paused"
    tab.click("[data-primary]")
    tab.until(f"arcade.tick() > {tick}")


def export_and_import(tab: Tab, game: Game) -> None:
    def open_settings() -> None:
        tab.open(game.id)
        tab.press(Keys.ESCAPE)
        tab.until("document.querySelector('dialog[open]')")
        tab.click("[data-host=settings]")

    def export() -> Path:
        tab.click("[data-host=export]")
        pattern = f"{game.id}-save*.json"
        files: list[Path] = tab.wait(
            "the file", lambda: [f for f in tab.downloads.glob(pattern) if f.stat().st_size]
        )
        return files[0].replace(tab.downloads / "kept.json")

    open_settings()
    file = export()
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"records": {"classic": 77}}))
    tab.driver.find_element("id", "arcade-import").send_keys(str(file))
    told = "document.querySelector('#arcade-notice').textContent.includes('kept.json')"
    asked = "document.querySelector('dialog[open][data-confirm]')"
    tab.until(f"{told} || {asked}")
    if tab.ask(asked):
        tab.click("[data-accept]")
        tab.until(told)
    open_settings()
    assert json.loads(export().read_bytes())["records"] == {"classic": 77}, "the import was lost"


def match_desktop_python(tab: Tab, game: Game) -> None:
    tab.open(game.id, "autoplay")
    theirs = tab.ask(f"arcade.advance({TICK_LIMIT}), arcade.digest()")
    assert theirs == digest(simulate(game, seed=3)), "the digests differ"


PROBE_PAGE = """
<div style="position: absolute; top: 0; left: 0; z-index: 9">
  <button data-action="copy">Copy</button> <input id="pasted"> <b id="most" data-text="most"></b>
</div>
"""
PROBE_SCREEN = """

class SkyScreen(SkyScreen):
    fingers, most = frozenset(), 0

    def on_press(self, action, value):
        if action == "copy":
            self.copy("{page}?seed=5")

    def on_pointer(self, pointer):
        if pointer.touch and pointer.phase != "move":
            self.fingers ^= {pointer.id}
            self.most = max(self.most, len(self.fingers))

    def hud(self):
        return super().hud() | {"most": f"{self.most} at once, {len(self.fingers)} down"}
"""


def make_probe(folder: Path) -> None:
    """The starter, with a button that copies a link and a count of fingers."""
    new_game(folder, None)
    for name, more in (("page.html", PROBE_PAGE), ("screen.py", PROBE_SCREEN)):
        with (folder / "game" / name).open("a", encoding="utf-8") as file:
            file.write(more)


def copy_a_link(tab: Tab, probe: Game) -> None:
    tab.open(probe.id)
    tab.click("[data-action=copy]")
    tab.until("document.querySelector('#arcade-notice').textContent == 'Link copied.'")
    tab.click("#pasted")
    ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    tab.until(f"pasted.value == '{tab.address}/{probe.id}/?seed=5'")


def two_fingers(tab: Tab, probe: Game) -> None:
    tab.open(probe.id)
    tab.start()
    tab.ask("addEventListener('pointerdown', (event) => window.kind = event.pointerType, true)")
    actions = ActionBuilder(tab.driver)
    for x in (150, 350):
        finger: Any = actions.add_pointer_input("touch", f"finger at {x}")
        finger.create_pointer_move(x=x, y=300, origin="viewport")
        finger.create_pause(0.7)
        finger.create_pointer_down(button=0)
        finger.create_pointer_move(x=x + 30, y=320, origin="viewport")
        finger.create_pointer_up(0)
    actions.perform()
    if tab.ask("window.kind") != "touch":
        raise Untried("this driver makes no touches")
    tab.until("most.textContent == '2 at once, 0 down'")


def leave_full_screen(tab: Tab, probe: Game) -> None:
    tab.open(probe.id)
    tab.start()
    tab.press(Keys.ESCAPE)
    tab.click("[data-host=fullscreen]")
    tab.until("document.fullscreenElement")
    tab.click("[data-primary]")
    tab.reach("playing")
    tab.ask("void document.exitFullscreen()")
    tab.reach("paused")


def keep_for_offline(tab: Tab, _: Game) -> None:
    tab.driver.get(f"{tab.address}/")
    if not tab.ask("'serviceWorker' in navigator"):
        raise Untried("a driven session has no service workers")
    tab.until("document.querySelector('[data-offline=ready]:not([hidden])')")


def play_offline(tab: Tab, probe: Game) -> None:
    """For when the server has gone."""
    keep_for_offline(tab, probe)
    tab.driver.get(f"{tab.address}/{probe.id}?debug")
    tab.reach("menu")
    tab.start()


IN_EVERY_GAME = (play_and_pause, export_and_import, match_desktop_python)
IN_THE_PROBE = (copy_a_link, two_fingers, leave_full_screen, keep_for_offline)
