"""`make pictures`: takes each game's screenshot for the docs, and renders its lobby cover."""

import argparse
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from pentarcade import Skill
from pentarcade.engine.simulate.replay import Replay, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.tools.catalog import bundled_names, load

from . import chromium
from .covers.poster import render_cover
from .workshop_picture import GAME as IN_THE_WORKSHOP
from .workshop_picture import shoot_workshop

PICTURES = Path(__file__).parent.parent / "docs/pictures"
DENSITY = 2  # and then halved, which smooths what WebGL in software does not
REPLAYED = "powerbound"
session: Any = import_module("tests.support.player").session  # the tests' driver is untyped


def shoot(game: str) -> None:
    scene = import_module(f"scripts.scenes.{game.replace('-', '_')}")
    with session(game) as new_player:
        player = new_player(device_scale_factor=DENSITY).open(game, scene.QUERY)
        scene.pose(player)
        keep(player, game)


def shoot_replay() -> None:
    table = Table(load(REPLAYED).game, "stocks", 4)
    table.seat_bots(Skill.EXPERT)
    while table.running:
        table.step()
    with session(REPLAYED) as new_player:
        player = new_player(device_scale_factor=DENSITY)
        player.open(REPLAYED, f"#replay={encode(Replay.of(table))}").wait("playing")
        player.page.keyboard.press("k")
        player.page.click("input[data-seek]")
        player.frames(30)
        keep(player, "replay")


def keep(player: Any, name: str) -> None:
    shot = Image.open(BytesIO(player.page.screenshot()))
    shot.reduce(DENSITY).save(PICTURES / f"{name}.webp", quality=90)


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.pictures")
    parser.add_argument("games", nargs="*", default=bundled_names())
    parser.add_argument("--covers", action="store_true", help="make only the covers")
    options = parser.parse_args()
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for game in options.games:
            cover = import_module(f"scripts.covers.{game.replace('-', '_')}")
            render_cover(browser, cover).save(load(game).folder / "cover.webp", quality=85)
    for game in [] if options.covers else options.games:
        shoot(game)
        if game == REPLAYED:
            shoot_replay()
        if game == IN_THE_WORKSHOP:
            shoot_workshop()


if __name__ == "__main__":
    main()
