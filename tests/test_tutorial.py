"""Follows docs/tutorial.md step by step."""

import re
import shlex
from pathlib import Path

from pentarcade import Skill, simulate
from pentarcade.tools.catalog import load
from pentarcade.tools.check import check_game
from tests.support.command import edit, pentarcade
from tests.support.duel import rough_duel

TUTORIAL = (Path(__file__).parent.parent / "docs/tutorial.md").read_text("utf-8")
BLOCK = re.compile(r'```(\w+)(?: title="(.+?)")?(?: until="(.+?)")?\n(.*?)```', re.DOTALL)


def follow(step, folder):
    for kind, name, until, block in BLOCK.findall(step):
        lines, file = block.splitlines(keepends=True), folder / name
        if kind == "sh":
            for _, *arguments in (shlex.split(line) for line in lines if " dev " not in line):
                result = pentarcade(*["3" if a == "100" else a for a in arguments], cwd=folder)
                assert result.returncode == 0, result.stdout + result.stderr
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
            edit(file, old, new)
        else:
            kept = "".join(file.read_text("utf-8").partition(until)[1:]) if until else ""
            file.write_text(block + kept, "utf-8")


def test_every_step_works_and_the_result_plays(tmp_path, visit, site):
    steps = TUTORIAL.split("\n## ")
    assert len(steps) == 6
    for step in steps:
        follow(step, tmp_path)
        assert check_game(str(tmp_path / "firefly.py"))[1:] == ([], [])

    key = load(str(tmp_path / "firefly.py")).game.save_key
    folder = str(tmp_path / "firefly")
    assert check_game(folder)[1:] == ([], [])
    game = load(folder).game
    assert game.save_key == key
    assert simulate(game, bot=Skill.NOVICE).outcome == "loss"
    assert simulate(game, bot=Skill.EXPERT).outcome == "win"

    pages, rollbacks = rough_duel(game, "race", seed=1)
    first, second = (page.room.bout.table.match for page in pages)
    assert first == second
    assert first.outcome and first.caught > abs(first.lead) and rollbacks

    player = visit(site(folder), size=(500, 500)).open("firefly").start()
    while (night := player.state())["caught"] == 0 and night["outcome"] is None:
        player.page.mouse.click(night["x"], max(night["y"], 60))
        player.frames()
    player.advance(1200)
    player.page.get_by_text("It got away").wait_for()
    assert "Record 1" in player.text()
