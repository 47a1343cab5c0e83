"""`dev`, `check`, `build` and `verify` agree on what ordinary Python may do in the rules."""

import pytest

from pentarcade import Skill
from pentarcade.engine.simulate.replay import Replay, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.site.dev import DevSite
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.new import new_game
from pentarcade.tools.publishing import clear_to_publish
from pentarcade.tools.replays import verified
from tests.support.command import edit, pentarcade


@pytest.fixture
def hop(tmp_path):
    new_game(tmp_path / "hop.py", None)
    edit(tmp_path / "hop.py", "\n\nimport pentarcade", "\nimport math, random\nimport pentarcade")
    return tmp_path / "hop.py"


def test_random_in_the_rules_stops_dev_check_and_build_in_the_same_words(hop, capsys):
    edit(hop, "-6.5", "random.uniform(-7, -6)")
    words = "hop.py, line 22: random.uniform differs from run to run, which breaks replays and "
    words += "duels; use `self.rng.uniform(-7, -6)`"
    checked, built = (
        pentarcade("check", hop),
        pentarcade("build", hop, "--out", hop.parent / "site"),
    )
    assert (checked.returncode, built.returncode) == (1, 1)
    assert (words in checked.stdout, words in built.stderr) == (True, True)
    assert [file.name for file in hop.parent.iterdir()] == ["hop.py"]
    assert list(DevSite(str(hop)).files) == ["index.html"]
    assert words in capsys.readouterr().err


def test_state_outside_the_match_stops_a_build(hop):
    edit(hop, "TUNE =", "import itertools\nGAMES = itertools.count()\nTUNE =")
    edit(hop, "420, 8))", "420, 8)), score=next(GAMES)")
    with pytest.raises(UserError, match="does not play the same way twice"):
        clear_to_publish(load(str(hop)), unreleased=False)


def test_math_passes_check_and_is_verifys_suspect(hop):
    edit(hop, "-6.5", "-6.5 * math.cos(0.1) ** sum([1])")
    checked = pentarcade("check", hop)
    assert (checked.returncode, checked.stdout) == (0, "hop passes every check.\n")
    for portable in ("`pentarcade.cos`", "`x * x`", "`pentarcade.total`"):
        assert portable in checked.stderr

    table = Table(load(str(hop)).game, "classic", 1).seat_bots(Skill.AVERAGE)
    while table.running:
        table.step()
    (file := hop.with_name("hop.replay")).write_text(encode(Replay.of(table)))
    assert verified(file, str(hop)).result["outcome"] == "loss"
    edit(hop, "self.fall + 0.35", "self.fall + 0.9")
    with pytest.raises(UserError, match=r"(?s)likely cause.*hop\.py, line 22: math\.cos"):
        verified(file, str(hop))
