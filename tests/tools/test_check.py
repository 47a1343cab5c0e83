"""`pentarcade check` passes the starter, and names each way of breaking it."""

import pytest

from pentarcade.tools.check import check_game
from tests.support.command import edit, pentarcade

SPAWN = "self.rng.uniform(30, WIDTH - 30)"
FALSE_INVARIANT = "def invariants(self): return {'none is caught': not self.caught}"
TOP = "WIDTH, HEIGHT, BASKET_Y ="


def test_the_starter_passes(starter):
    result = pentarcade("check", starter)
    assert (result.returncode, result.stdout) == (0, "sky passes every check.\n")


def test_progress_that_would_not_be_read_back_is_named(hop):
    prize = "    def on_finish(self, match):\n        self.progress.coins += 0.5\n\n"
    edit(hop, "    def hud", f"{prize}    def hud")
    edit(hop, "MODE = ", "@dataclass\nclass Purse:\n    coins: int = 0\n\n\nMODE = ")
    edit(hop, "screen=View,", "screen=View, progress=Purse,")
    assert "progress.coins became 0.5" in "".join(check_game(str(hop)).problems)


@pytest.mark.parametrize(
    ("file", "edits", "complaints"),
    [
        (
            "rules.py",
            {TOP: f"import random\n{TOP}", SPAWN: "random.uniform(30, 300)"},
            ["rules.py, line 58", "self.rng.uniform(30, 300)", "two matches on one seed differ"],
        ),
        (
            "rules.py",
            {SPAWN: "len(list({'a', 'b'})[0])"},
            ["rules.py, line 57: a set's order"],
        ),
        (
            "rules.py",
            {"isinstance(command, MoveTo) and 0 <= command.x <= WIDTH": "int(command.x) or 1"},
            ["rules.py, line", "cannot convert float", "after MoveTo("],
        ),
        (
            "rules.py",
            {"self.refuse(": "self.caught += 1; self.refuse(", "0 <= command.x <= WIDTH": "False"},
            ["was refused, yet it changed the match"],
        ),
        (
            "rules.py",
            {"    def summary": f"    {FALSE_INVARIANT}\n    def summary"},
            ["it is not true that none is caught"],
        ),
        ("screen.py", {"frame.clear(": "0 and frame.clear(colour=1); frame.clear("}, ["colour"]),
        ("bots.py", {"looking =": "match.caught += 1; looking ="}, ["let bots only read it"]),
        ("screen.py", {"sky.basket": "sky.bucket"}, ["screen.py, line", "bucket"]),
        ("screen.py", {"\nSTAR": "\nimport pentarcade.engine\nSTAR"}, ["public names"]),
    ],
)
def test_a_broken_game_is_told_what_is_wrong(starter, file, edits, complaints):
    for old, new in edits.items():
        edit(starter / "game" / file, old, new)
    result = pentarcade("check", starter)
    assert result.returncode == 1
    assert [each for each in complaints if each not in result.stdout] == [], result.stdout
