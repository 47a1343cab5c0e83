"""Each slip is named by `check` and by `dev`, with its file, its line and the right spelling."""

import re
import shutil
import struct

import pytest
from PIL import Image

from pentarcade.site.dev import DevSite
from pentarcade.tools import watchdog
from pentarcade.tools.catalog import UserError, load
from pentarcade.tools.check import check_game
from pentarcade.tools.mistakes import mistakes_in
from tests.support.command import edit, pentarcade
from tests.support.games import GAMES
from tests.test_contract import page_of

CLEAR, CANVAS = 'frame.clear("#0b1020")', "{{ arcade.canvas() }}"
HOLD = '<button data-hold="left" class="go">Left</button>'
PLACED = HOLD.replace("<button", '<button style="position: fixed"')
SPRITE = 'import pentarcade as pa; frame.sprite(pa.Sprite(9, 9, file="{}"), 0, 0)'
SOUNDS = "CATCH if event.caught else MISS"


@pytest.fixture
def stocked(starter):
    for name in ("hero.png", "hero.tga"):
        Image.new("RGB", (16, 8)).save(starter / "assets" / name)
    header = struct.pack("<4sI4s4sIHHIIHH", b"RIFF", 36, b"WAVE", b"fmt ", 16, 2, 1, 8, 8, 1, 4)
    (starter / "assets/boom.wav").write_bytes(header)
    (starter / "level.txt").write_text("#")
    return starter


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("screen.py", "#0b1020", "ligthblue", '30: "ligthblue" .* mean "lightblue"'),
        ("screen.py", "#5ee0ff", "#5ee0f", '38: "#5ee0f" is not a colour; .* "#5ee0ff"'),
        ("screen.py", '"#0b1020"', '"ligth" + "blue"', '30: "ligthblue" .* "lightblue"'),
        ("screen.py", CLEAR, 'self.time < 0 and frame.clear("rde")', '30: "rde" .* "red"'),
        ("screen.py", '"#0b1020"', "(300, 0, 0)", r"30: \(300, 0, 0\) is not a colour"),
        ("page.html", '"lives"', '"livs"', '4: hud.. gives no "livs"; did you mean "lives"'),
        ("screen.py", '"left"', '"lfet"', '16: there is no action "lfet"; did you mean "left"'),
        ("__init__.py", '"KeyA"', '"a"', '26: no key is called "a"; did you mean "KeyA"'),
        ("__init__.py", '("ArrowLeft", "KeyA")', '("KeyA")', r'26: keys is a tuple.*\("KeyA",\)'),
        ("page.html", CANVAS, f"{CANVAS}\n{HOLD}", "2: .* under the canvas.*position: absolute"),
        ("page.html", CANVAS, f"{PLACED}\n{CANVAS}", "1: .* under the canvas.*put it after"),
        ("page.html", "<span>Stars", f"{HOLD}<span>", "3: .* under the canvas.*pointer-events"),
        ("page.html", CANVAS, CANVAS + PLACED.replace("left", "lef"), '1: .*"lef".*mean "left"'),
        ("screen.py", CLEAR, SPRITE.format("hreo.png"), '30: .*"hreo.png".* mean "hero.png"'),
        ("screen.py", CLEAR, SPRITE.format("hero.tga"), "30: hero.tga is a TGA image.* PNG"),
        ("screen.py", SOUNDS, 'Sound(file="bom.wav")', '27: .*"bom.wav".* mean "boom.wav"'),
        ("screen.py", SOUNDS, 'Sound(file="boom.wav")', "27: boom.wav is an ADPCM WAV"),
        (
            "screen.py",
            CLEAR,
            'import pentarcade as pa; frame.sprite(pa.Sheet("hero.png", 8, 8)[2], 0, 0)',
            "30: hero.png has 2 frames",
        ),
        (
            "screen.py",
            CLEAR,
            'import pathlib; (pathlib.Path(__file__).parents[1] / "level.txt").read_text()',
            r'30: level.txt is not there in the browser.*read_asset\("level.txt"\)',
        ),
        ("screen.py", CLEAR, "breakpoint()", r"30: breakpoint\(\) cannot stop a page. Use print"),
    ],
)
def test_a_mistake_is_named_by_check_and_by_dev(stocked, capsys, file, old, new, complaint):
    edit(stocked / "game" / file, old, new)
    problems = check_game(str(stocked)).problems
    assert len(problems) == 1, problems
    assert re.match(f"{re.escape(str(stocked / 'game' / file))}, line {complaint}", problems[0])
    assert DevSite(str(stocked)).mistakes == problems
    assert capsys.readouterr().err == f"{problems[0]}\n"


def test_a_list_for_a_colour_is_explained(starter):
    edit(starter / "game/screen.py", '"#0b1020"', "[9, 0, 0]")
    (mistake,) = DevSite(str(starter)).mistakes
    assert mistake.endswith("line 30: a colour cannot be a list; did you mean (9, 0, 0)?")
    assert mistake in check_game(str(starter)).problems


def test_what_is_right_is_let_be(stocked):
    right = ["(1, 2, 3)", '"hsl(10 50% 50% / .5)"', '"color-mix(in srgb, red, blue)"', '"RED"']
    draws = "; ".join(f"frame.clear({color})" for color in right)
    edit(stocked / "game/screen.py", CLEAR, f'{draws}; frame.text("ligthblue", 0, 0, 9, "red")')
    edit(stocked / "game/page.html", CANVAS, f"{CANVAS}<nav>{HOLD}</nav>")
    css = "@media (pointer: coarse) { body[data-device=touch] nav { & .go { position: fixed } } }"
    edit(stocked / "game/style.css", ".hud", f"{css}\n.hud")
    assert check_game(str(stocked))[1:] == ([], [])


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_games_make_none(game):
    assert mistakes_in(load(game), page_of(game)) == []


def test_assets_inside_the_package_are_named_by_check_and_by_build(stocked):
    shutil.move(stocked / "assets", stocked / "game")
    edit(stocked / "game/screen.py", CLEAR, SPRITE.format("hero.png"))
    (problem,) = check_game(str(stocked)).problems
    assert 'line 30: "hero.png" is in game/assets/: move' in problem
    built = pentarcade("build", stocked, "--zip", stocked / "a.zip")
    assert f"move it to {stocked / 'assets'}" in built.stderr


def test_a_sure_mistake_fails_a_game_with_no_save_key_too(starter):
    init = starter / "game/__init__.py"
    init.write_text(re.sub(r"save_key=.*", "", init.read_text("utf-8")), "utf-8")
    edit(starter / "game/screen.py", "#5ee0ff", "#5ee0f")
    result = pentarcade("check", starter)
    assert (result.returncode, result.stderr) == (1, "")
    assert re.fullmatch(r'.*screen.py, line \d+: "#5ee0f" is not.*\n', result.stdout)


@pytest.mark.parametrize(
    ("old", "loop", "line"),
    [
        ("TUNE =", "while True:\n    abs(1)\n", 6),
        (
            "        past =",
            "        while self.x:\n            try:\n"
            "                for _ in 'ab': pa.lerp(0, 1, 1)\n"
            "            except Exception: pass\n",
            26,
        ),
    ],
)
def test_an_endless_loop_is_named_by_check_and_by_dev(hop, monkeypatch, old, loop, line):
    monkeypatch.setattr(watchdog, "LONGEST_CALL", 0.6)
    edit(hop, old, loop + old)
    with pytest.raises(UserError, match=rf"hop\.py, line {line}: this looks like an endless loop"):
        check_game(str(hop))
    site = DevSite(str(hop))
    assert f"line {line}: this looks like" in f"{site.mistakes} {site.files['index.html']}"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("frame.rect(370", "frame.rcet(370", 'line 43: .* no attribute .rcet.; .* mean "rect"'),
        ("pa.Music", "pa.music", 'line 6: .* no attribute .music.; did you mean "Music"'),
        ('actions=["flap"]', 'actions=["flpa"]', 'line 47: there is no action "flpa"; .* "flap"'),
    ],
)
def test_a_misspelt_method_or_lesson_gets_its_spelling(hop, old, new, complaint):
    edit(hop, old, new)
    result = pentarcade("check", hop)
    assert result.returncode == 1
    assert re.search(rf"hop\.py, {complaint}", result.stdout + result.stderr)


def test_a_command_that_no_replay_can_hold_fails_at_its_line(hop):
    edit(hop, "commands=[Flap]", "commands=[]")
    _, (problem,), warnings = check_game(str(hop))
    assert warnings == []
    assert "hop.py, line 34: Flap is not in the Game's `commands`: add it there" in problem

    edit(hop, "commands=[]", "commands=[Flap]")
    edit(hop, "class Flap(pa.Command):", "@dataclass\nclass Flap(pa.Command):\n    power: int")
    edit(hop, "[Flap()]", "[Flap(0.5)]")
    (problem,) = check_game(str(hop)).problems
    assert "hop.py, line 36: Flap.power must be a whole number, not 0.5" in problem


@pytest.mark.parametrize(
    ("edits", "complaint"),
    [
        (
            {"    def hud": "    def on_start(self, match): self.sky = match\n    def hud"},
            "the screen keeps a Sky of a match",
        ),
        (
            {
                "self.effects.shake(": "1 / (match.tick - self.drawn < 12); self.effects.shake(",
                "lag = 1": "self.drawn = sky.tick; lag = 1",
            },
            "ZeroDivisionError",
        ),
        ({"x, _ =": "self.match.tick; x, _ ="}, "'NoneType' object has no attribute 'tick'"),
    ],
    ids=["rewind", "late cue", "monkey"],
)
def test_what_would_break_a_replay_a_duel_or_a_careless_player_fails(starter, edits, complaint):
    for old, new in edits.items():
        edit(starter / "game/screen.py", old, new)
    _, (problem,), warnings = check_game(str(starter))
    assert (complaint in problem, warnings) == (True, []), problem


def test_a_set_names_its_field_in_one_line(starter):
    seen = "seen: dict = field(default_factory=lambda: {'a': [set()]})"
    edit(starter / "game/rules.py", "    basket:", f"    {seen}\n    basket:")
    complaint = "rules.py, line 41: Sky.seen holds a set: a set's order"
    assert complaint in check_game(str(starter)).problems[-1]
    result = pentarcade("sim", starter)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert complaint in result.stderr


@pytest.mark.parametrize("module", ["numpy_that_is_not_installed", "PIL"])
def test_a_compiled_package_is_refused_for_the_true_reason(hop, module):
    edit(hop, "\nimport", f"\nimport {module}\nimport")
    said = pentarcade("build", hop, "--zip", hop.with_suffix(".zip")).stderr
    assert "hop.py, line 4" in said
    assert "compiled code, such as numpy, is not shipped even if Pyodide has it" in said
