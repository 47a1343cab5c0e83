"""Follows the manual's recipe for a new card, on a copy of the game."""

import re
import shutil
from importlib import import_module
from pathlib import Path

from pentarcade import simulate
from pentarcade.tools.catalog import load
from tests.support.headless import Headless

MANUAL = Path(__file__).parents[3] / "docs/games/tower-clash.md"


def test_a_new_card_is_one_entry_and_its_picture(tmp_path, monkeypatch):
    recipe = MANUAL.read_text("utf-8").partition("## Adding a card")[2]
    entry, picture = re.findall(r"```python\n(.*?)```", recipe, re.DOTALL)
    folder = shutil.copytree(load("tower-clash").folder, tmp_path / "eight_cards")
    cards, creatures = folder / "rules/cards.py", folder / "view/art/creatures.py"
    cards.write_text(cards.read_text("utf-8").replace("\n}\n", f"\n{entry}}}\n"), "utf-8")
    creatures.write_text(f"{creatures.read_text('utf-8')}\n\n{picture}", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    game = import_module("eight_cards").GAME

    deck = {"wisp": 4, "boulder": 4, "snail": 3, "mite": 3}
    match = simulate(game, mode="ladder", setup={"rival": "aurelia", "deck": deck}, bot="expert")
    assert match.players[0].damage["wisp"] > 1000

    page = Headless(game, autoplay="", seed="1")
    for _ in range(40):
        page.runtime.debug("advance", 60)
        page.frame()
    assert page.screen.match.players[0].damage["wisp"] > 0

    page = Headless(game, mode="ladder")
    page.frame(["press", "play", ""], ["press", "deck", ""], ["press", "more", "wisp"])
    assert (page.shows("cards")["wisp"]["name"], page.shows("size")) == ("Marsh Wisp", 15)
