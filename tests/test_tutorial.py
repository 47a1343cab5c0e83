"""Follows docs/tutorial.md step by step."""

import re
from pathlib import Path

from pentarcade import Skill, simulate
from pentarcade.tools.catalog import load
from pentarcade.tools.new import new_game
from tests.support.command import edit, pentarcade

TUTORIAL = (Path(__file__).parent.parent / "docs/tutorial.md").read_text("utf-8")


def follow(step, folder):
    for kind, name, block in re.findall(r'```(\w+) title="(.+?)"\n(.*?)```', step, re.DOTALL):
        if kind == "diff":
            lines = block.splitlines(keepends=True)
            old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
            edit(folder / name, old, new)
        else:
            (folder / name).write_text(block, "utf-8")


def test_every_step_works_and_the_result_plays(tmp_path, visit, site):
    folder = tmp_path / "firefly"
    new_game(folder, None)
    steps = TUTORIAL.split("\n## ")[1:]
    assert len(steps) == 5
    for step in steps:
        follow(step, folder)
        assert pentarcade("check", folder).stdout == "firefly keeps the contract.\n"

    game = load(str(folder)).game
    assert simulate(game, bot=Skill.NOVICE).outcome == "loss"
    assert simulate(game, bot=Skill.EXPERT).outcome == "win"

    player = visit(site(str(folder)), size=(500, 500)).open("firefly").start()
    while (night := player.state())["caught"] == 0 and night["outcome"] is None:
        player.page.mouse.click(night["x"], max(night["y"], 60))
        player.frames()
    player.advance(1200)
    assert "It got away" in player.text()
    assert "Most catches 1" in player.text()
