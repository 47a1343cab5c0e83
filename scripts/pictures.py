"""`make pictures`: shoots each game for the docs and the lobby."""

import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from pentarcade.tools.catalog import bundled_names, load

PICTURES = Path(__file__).parent.parent / "docs/pictures"
DENSITY = 2  # so that a close-up is sharp
session: Any = import_module("tests.support.player").session  # the tests' driver is untyped


def main() -> None:
    for game in sys.argv[1:] or bundled_names():
        scene = import_module(f"scripts.scenes.{game.replace('-', '_')}")
        with session(game) as new_player:
            player = new_player(device_scale_factor=DENSITY).open(game, scene.QUERY)
            scene.pose(player)
            shot = Image.open(BytesIO(player.page.screenshot()))
        shot.reduce(DENSITY).save(PICTURES / f"{game}.webp", quality=90)
        left, top, width = (n * DENSITY for n in getattr(scene, "CLOSE_UP", (0, 0, 1280)))
        box = (left, top, left + width, top + width * 9 / 16)
        cover = shot.resize((800, 450), Image.Resampling.LANCZOS, box)
        cover.save(load(game).folder / "cover.webp", quality=80)


if __name__ == "__main__":
    main()
