"""A game in one file, and the platformer: made, checked, simulated, built and grown."""

import json
import shlex

import pytest

from pentarcade import Skill, simulate
from pentarcade.builder.archives import files_of_solid
from pentarcade.site.build import build_site
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.check import check_game
from pentarcade.tools.new import new_game
from pentarcade.tools.static import static_problems
from tests.support.command import edit, pentarcade

TOP = "import math, random\nfrom math import cos\nimport helper\n"


def test_new_writes_one_short_file_that_every_command_takes(tmp_path):
    file = tmp_path / "Ann's jam.py"
    said = pentarcade("new", file).stdout
    assert shlex.split(said.partition("Next: ")[2]) == ["pentarcade", "dev", str(file)]
    assert list(tmp_path.iterdir()) == [file]
    assert len(file.read_text().splitlines()) < 60
    assert pentarcade("check", file).stdout == "ann-s-jam passes every check.\n"
    played = pentarcade("sim", file, "--json", "--record", tmp_path)
    assert json.loads(played.stdout)["outcome"] == "loss"
    assert played.stderr == "classic has no bot, so its commands are sent at random\n"
    assert pentarcade("verify", tmp_path / "0.replay", "--game", file).stdout == played.stdout
    with pytest.raises(UserError, match="already exists"):
        new_game(file, None)


def test_only_the_game_and_what_it_uses_is_published_and_grown(hop):
    (hop.parent / "assets").mkdir()
    for name in ("helper.py", "diary.py", "diary.txt", "assets/level.txt", "assets/a.png"):
        (hop.parent / name).write_text("1")
    edit(hop, "TUNE =", 'import helper\nLEVEL = pa.read_asset("level.txt")\nTUNE =')
    key = load(str(hop)).game.save_key
    files = build_site([load(str(hop))], offline=False)
    (code,) = (content for name, content in files.items() if name.startswith("static/hop."))
    own = [name for name in files_of_solid(code) if not name.startswith("_added/")]
    assert own == ["assets/level.txt", "game.py", "helper.py"]

    new_game(folder := hop.parent / "big", str(hop))
    assert (folder / "game/__init__.py").read_text() == hop.read_text()
    assert (folder / "README.md").read_text().startswith("# Hop\n")
    source, problems, warnings = check_game(str(folder))
    assert (source.game.save_key, source.package.LEVEL, problems, warnings) == (key, "1", [], [])


@pytest.mark.parametrize(
    ("top", "rules", "complaint"),
    [
        ("", "0", None),
        ("", "math.sqrt(2) + [random for random in (1,)][0]", None),
        ("", "math.sin(1)", "hop.py, line 26: math.sin may differ"),
        ("", "cos(1)", "hop.py, line 26: math.cos"),
        ("def f(): return g()\ndef g(): return 2 ** 0.5", "f()", "hop.py, line 10: ** may differ"),
        ("DECK = [1]\nrandom.shuffle(DECK)", "DECK[0]", "hop.py, line 10: random.shuffle differs"),
        ("", "helper.wobble()", "helper.py, line 2: time.time differs"),
        ("", "helper.steady()", None),
    ],
)
def test_portability_follows_the_match_and_leaves_the_view_alone(hop, top, rules, complaint):
    helper = "import time\ndef wobble(): return time.time()\ndef steady(): return 1\n"
    hop.with_name("helper.py").write_text(helper)
    edit(hop, "TUNE =", f"{TOP}{top}\nTUNE =")
    edit(hop, "-6.5", rules)
    edit(hop, "330", "math.sin(random.random()) ** cos(helper.wobble())")
    problems = list(map(str, static_problems(load(str(hop)))))
    assert [complaint in each for each in problems] == [True] * bool(complaint), problems


def test_a_neighbour_hides_none_of_the_tools_libraries(tmp_path):
    new_game(fox := tmp_path / "fox.py", "platformer")
    for name in ("attr", "base64", "xml"):
        fox.with_name(f"{name}.py").write_text("raise SystemExit('the neighbour ran')")
    assert pentarcade("check", fox).stdout == "fox passes every check.\n"


def test_a_modes_start_is_held_to_it_too(hop):
    edit(hop, "pa.Rng(seed)", "pa.Rng(hash(seed))")
    (problem,) = static_problems(load(str(hop)))
    assert "hash differs from run to run" in problem.text


def test_the_platformer_is_short_sound_and_can_be_won(tmp_path):
    new_game(tmp_path / "fox", "platformer")
    assert len((tmp_path / "fox/game/__init__.py").read_text().splitlines()) < 200
    source, problems, warnings = check_game(str(tmp_path / "fox"))
    assert (source.game.title.en, problems, warnings) == ("Fox", [], [])
    assert simulate(source.game, bot=Skill.EXPERT).outcome == "win"
    assert simulate(source.game, bot=Skill.NOVICE).outcome == "loss"
