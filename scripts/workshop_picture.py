"""The README's moving picture: an edit in the workshop changes the match that is being played."""

from importlib import import_module
from pathlib import Path
from typing import Any

from PIL import Image

PICTURE = Path(__file__).parent.parent / "docs/pictures/workshop.webp"
GAME, FILE, LINE, TYPED = "tower-clash", "game/rules/cards.py", "= ((0, 0),)", " * 6"
SHOWN = (1024, 487)  # a little wider than a README shows it
session: Any = import_module("tests.support.player").session  # the tests' driver is untyped


def shoot_workshop() -> None:
    frames, times = [], []
    with session(GAME) as new_player:
        player = new_player(size=(1366, 650))
        page = player.page
        page.goto(f"{player.address}/make/?from={GAME}&debug&autoplay&seed=4")
        page.wait_for_selector("body[data-workshop=running]", timeout=120e3)
        page.click("#toggle")
        page.wait_for_selector("body[data-held]")
        game = page.frames[1]
        game.evaluate("arcade.advance(800 - arcade.tick())")

        def shoot(time: int, ticks: int = 0) -> None:
            game.evaluate("ticks => arcade.advance(ticks)", ticks)
            frames.append(player.picture())
            times.append(time)

        page.click(".cm-content")
        page.keyboard.press("Control+f")
        page.keyboard.type(f"{LINE}\n")
        for key in ("Escape", "ArrowRight"):
            page.keyboard.press(key)
        for _ in range(6):
            shoot(130, 8)
        shoot(500)
        page.keyboard.type(TYPED[:-1])
        shoot(300)
        page.keyboard.type(TYPED[-1])
        shoot(400)
        page.evaluate("path => workshop.write(path, workshop.files()[path])", FILE)  # waits for it
        shoot(700)
        for _ in range(16):
            shoot(130, 8)
    first, *rest = (frame.resize(SHOWN, Image.Resampling.LANCZOS) for frame in frames)
    smallest = {"quality": 60, "method": 6, "minimize_size": True}
    first.save(PICTURE, save_all=True, append_images=rest, duration=times, **smallest)


if __name__ == "__main__":
    shoot_workshop()
