"""Follows the manual's recipe for a new upgrade, in a copy of the game."""

import json
import re
from pathlib import Path

from pentarcade.tools.new import new_game
from tests.support.command import edit, pentarcade

MANUAL = Path(__file__).parents[3] / "docs/games/shape-roguelike.md"


def test_a_new_upgrade_is_one_entry_and_an_icon_and_the_bot_takes_it(tmp_path):
    copy = tmp_path / "mine"
    new_game(copy, "shape-roguelike")
    recipe = MANUAL.read_text("utf-8").partition("## Adding an upgrade")[2]
    steps = re.findall(r"# in (\w+), in (\S+)\n(.*?)```", recipe, re.DOTALL)
    assert len(steps) == 2
    for table, file, entry in steps:
        edit(copy / "game" / file, f"{table} = {{\n", f"{table} = {{\n{entry}")

    def times_taken():
        hopeless = json.dumps({"wave": 61, "choosing": True})  # one pick, and a quick end
        options = ("--mode", "ascent", "--setup", hopeless, "--bot", "expert", "--json")
        played = pentarcade("sim", copy, *options, "--matches", 20)
        assert played.returncode == 0, played.stderr
        return [json.loads(line)["build"] for line in played.stdout.splitlines()].count("plating:1")

    assert times_taken() > 0
    built = pentarcade("build", copy, "--out", tmp_path / "site")
    assert built.returncode == 0, built.stderr
    assert "Plating" in (tmp_path / "site/mine/index.html").read_text("utf-8")

    edit(copy / "game/rules/ascent/upgrades.py", "armour=0.2, hp=10", "hp=1")
    assert times_taken() == 0
