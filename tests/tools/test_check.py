"""`pentarcade check` passes the starter, and names each way of breaking it."""

import pytest

from tests.support.command import edit, pentarcade

SPAWN = "self.rng.uniform(30, WIDTH - 30)"
FALSE_INVARIANT = "def invariants(self): return {'none is caught': not self.caught}"
TOP = "WIDTH, HEIGHT, BASKET_Y ="


def test_the_starter_passes(starter):
    result = pentarcade("check", starter)
    assert (result.returncode, result.stdout) == (0, "sky keeps the contract.\n")


@pytest.mark.parametrize(
    ("file", "edits", "complaints"),
    [
        (
            "rules.py",
            {TOP: f"import random\n{TOP}", SPAWN: "random.uniform(30, 300)"},
            ["rules.py, line 7", "global random generator", "two matches on one seed differ"],
        ),
        (
            "rules.py",
            {TOP: f"import math as m\n{TOP}", SPAWN: "m.sin(sum([0.5]) ** 2) + len({1, 2})"},
            ["math.sin gives different bits", "** gives", "sum() adds", "a set's order"],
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
