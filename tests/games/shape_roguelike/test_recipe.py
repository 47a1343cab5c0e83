"""Follows the manual's recipe for a new upgrade, in a copy of the game."""

import json

from tests.support.command import edit, pentarcade
from tests.support.remix import Remix, recipe


def test_a_new_upgrade_is_one_entry_and_the_bot_takes_it(tmp_path):
    entry, icon = recipe("shape-roguelike", "an upgrade")
    remix = Remix(tmp_path, "shape-roguelike")
    copy = remix.add("rules/ascent/upgrades.py", entry, before='    "flux"').folder

    mode = remix.game.modes["ascent"]
    match = mode.start(1, mode.setup(wave=3, build={"plating": 2}))
    while not match.enemies:
        match.step([])
    events = []
    match.emit = events.append
    match.wound(match.enemies[0], 1e6)
    assert [each.radius for each in events if type(each).__name__ == "Blast"][:2] == [6, 6]

    def times_taken():
        hopeless = json.dumps({"wave": 61, "choosing": True})  # one pick, and a quick end
        options = ("--mode", "ascent", "--setup", hopeless, "--bot", "expert", "--json")
        played = pentarcade("sim", copy, *options, "--matches", 20)
        assert played.returncode == 0, played.stderr
        return [json.loads(line)["build"] for line in played.stdout.splitlines()].count("plating:1")

    assert times_taken() > 0
    assert "Plating" in remix.page()
    assert "M4 4h16v16H4zM4 12h16" in remix.add("view/art/icons.py", icon, "}\nfor").page()

    edit(copy / "game/rules/ascent/upgrades.py", "armour=0.2", "hp=1")
    assert times_taken() == 0
