"""Follows docs/tutorial.md step by step."""

from pentarcade import Skill, simulate
from pentarcade.tools.catalog import load
from pentarcade.tools.check import check_game
from tests.support.duel import rough_duel
from tests.support.tutorial import TUTORIAL, follow


def test_every_step_works_and_the_result_plays(tmp_path, visit, site):
    steps = TUTORIAL.split("\n## ")
    assert len(steps) == 7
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
    first, second = (page.room.current.table.match for page in pages)
    assert first == second
    assert first.outcome and first.caught > abs(first.lead) and rollbacks

    player = visit(site(folder), size=(500, 500), still=True).open("firefly", "seed=1").start()
    player.settle()
    while (night := player.state())["caught"] == 0 and night["outcome"] is None:
        player.page.mouse.click(night["x"], max(night["y"], 60))
        player.advance(4)
    player.advance(1200)
    player.page.get_by_text("It got away").wait_for()
    assert "Record 1" in player.text()
