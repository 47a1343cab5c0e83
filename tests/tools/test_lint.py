"""The checks that read a game's source: text in, and problems on their lines out."""

import subprocess
import sys

import pytest

from pentarcade.lint import problems_in

GAME = """\
import math, random, time as clock, datetime, os
from random import *
import pentarcade as pa
import helper
{top}
class Rock:
    def move(self): return {rock}
    def draw(self, frame): frame.circle(random.random(), clock.time(), 2 ** 0.5, "red")
class Base(pa.Match):
    rng: pa.Rng
    id: int = 0
class Space(Base):
    def update(self):
        Rock().move()
        {rules}
class View(pa.Screen[Space]):
    def draw(self, frame):
        print(random.random(), math.sin(helper.wobble()), list({{"a", "b"}}))
        {view}
"""
HELPER = "import time\ndef wobble(): return time.time()\ndef steady(): return 1\n"


def found(top="", rock="0", rules="pass", view="pass"):
    source = GAME.format(top=top, rock=rock, rules=rules, view=view)
    return problems_in({"game.py": source, "helper.py": HELPER, "notes.py": "not Python!"})


@pytest.mark.parametrize(
    ("rules", "level", "words"),
    [
        ("random.randint(1, 6)", "error", "use `self.rng.randint(1, 6)`"),
        ("shuffle(self.deck)", "error", "use `self.rng.shuffle(self.deck)`"),
        ("random.gauss(0, 1)", "error", "`self.rng.uniform(low, high)`"),
        ("random.Random()", "error", "use `Rng(seed)`"),
        ("from random import choice as pick; pick([1])", "error", "`self.rng.choice([1])`"),
        ("clock.monotonic()", "error", "use `self.tick / 60`"),
        ("datetime.datetime.now().second", "error", "use `self.tick / 60`"),
        ("os.urandom(1)", "error", "self.rng.randrange(256)"),
        ("id(self)", "error", "counter"),
        ("sorted([], key=hash)", "error", "crc32"),
        ("for name in {'a', 'b'}: pass", "error", "use `sorted({'a', 'b'})`"),
        ("seen = set(self.names); seen.add(1); list(seen)", "error", "use `sorted(seen)`"),
        ("max(set(self.names), key=len)", "error", "a set's order"),
        ("for n in {1, 2}: pass", "note", "a set's order"),
        ("random.Random(3)", "note", "`Rng(seed)`"),
        ("math.cos(1)", "note", "the portable form is `pentarcade.cos`"),
        ("math.hypot(3, 4)", "note", "`pentarcade.Vec(x, y).length()`"),
        ("math.exp(1)", "note", "a table of numbers"),
        ("self.id ** 2", "note", "`x * x`"),
        ("sum([0.5])", "note", "`pentarcade.total`"),
        ("self.rng.randint(6)", "mistake", "Rng.randint also needs high"),
        ("self.rng.randit(1, 6)", "mistake", 'did you mean "randint"?'),
        ("self.emit()", "mistake", "Match.emit also needs event"),
        ("pa.Vec(1, 2).rotate(angle=3)", "mistake", "it has degrees"),
        ("pa.Vector(1, 2)", "mistake", "Vector is not one of pentarcade's public names"),
    ],
)
def test_a_line_of_the_rules_is_named_with_what_to_write(rules, level, words):
    (problem,) = found(rules=rules)
    assert (problem.file, problem.line, problem.level) == ("game.py", 15, level)
    assert words in problem.text


@pytest.mark.parametrize(
    "rules",
    [
        "math.sqrt(math.radians(2 ** 8)) + helper.steady() + self.id",
        "[random for random in (1,)]; sum = 3; print(sum)",
        "seen = {'a'}; 'a' in seen and len(seen) and sorted(seen) and any(n for n in seen)",
        "seen = set(); seen = sorted(seen); list(seen)",
        "self.rng.sample(range(9), k=2)",
    ],
)
def test_ordinary_python_passes_and_views_may_use_anything(rules):
    assert found(rules=rules) == []


def test_the_rules_are_followed_into_methods_constants_and_other_files():
    top = "DECK = [1]; random.shuffle(DECK)"
    problems = found(top, rock="random.random()", rules="DECK[0] + helper.wobble()")
    assert [each[:2] for each in problems] == [("game.py", 5), ("game.py", 7), ("helper.py", 2)]
    files = {
        "game/__init__.py": "from . import dice as d\nfrom pentarcade import *\nMode(start=d.go)",
        "game/dice/__init__.py": "from .roll import *",
        "game/dice/roll.py": "import random\ndef go(seed): random.seed(seed)",
    }
    assert [each[:2] for each in problems_in(files)] == [("game/dice/roll.py", 2)]


@pytest.mark.parametrize(
    ("view", "words"),
    [
        ("frame.sprite(ART, 0, 0, colour='red')", 'no argument "colour"; did you mean "tint"?'),
        ("frame.circle(1, 2, 3, colour='red')", 'did you mean "color"?'),
        ("frame.rect(0, 0, 9, 9)", "Frame.rect also needs color"),
        ("frame.circle((1, 2), 3, 4, 'red')", "Frame.circle's x must be a number, not (1, 2)"),
        ("frame.clear('red', 1)", "takes at most 1"),
        ("frame.text('a', 0, 0, 9, 'red', align='middle')", "'left' or 'center' or 'right'"),
        ("frame.blit(ART)", 'Frame has no method "blit"'),
        ("ART.circle(0, 0, 4, fil='red')", 'did you mean "fill"?'),
        ("self.effects.shake(1, 2, 3, 4, 5)", "Effects.shake takes at most"),
        ("self.sound(None, loudness=2)", 'Screen.sound has no argument "loudness"'),
        ("pa.Camera.fit(1, 2, self.box).to_screen(1)", "Camera.to_screen also needs y"),
        ("frame.clear('rde' if self.calm else 'red')", 'did you mean "red"?'),
        ("frame.sprite(ART, 0, 0, tint=(300, 0, 0))", "(300, 0, 0) is not a colour"),
        ("self.art.rect(0, 0, 1, 1, fill='#5ee0f')", 'did you mean "#5ee0ff"?'),
        ("pa.Action(None, keys=('a', 'Space'))", 'did you mean "KeyA"?'),
        ("self.controls.held('jmup'); pa.Game(**{}, actions={'jump': 1})", 'mean "jump"?'),
        ("breakpoint()", "cannot stop a page"),
        ("pa.Mode(start=1, titel=2)", 'did you mean "title"?'),
    ],
)
def test_a_wrong_argument_is_found_on_a_line_that_never_runs(view, words):
    (problem,) = found("ART = pa.Sprite(8, 8)", view=f"if False: {view}")
    assert (problem.line, problem.level) == (19, "mistake")
    assert words in problem.text


def test_a_call_that_may_be_right_is_left_alone():
    assert found(view="frame.circle(*self.pos, 3, 'red'); frame.rect(**self.where)") == []
    assert found("def paint(frame): frame.blit(1); frame.move(2)") == []


@pytest.mark.parametrize(("source", "line"), [("x = 1\nif x\n", 2), ("\0", 1)])
def test_a_file_that_does_not_parse_is_an_error_on_its_line(source, line):
    (problem,) = problems_in({"game.py": source})
    assert (problem.file, problem.line, problem.level) == ("game.py", line, "error")


def test_it_needs_nothing_that_a_browser_lacks():
    code = """
import sys
before = set(sys.modules)
from pentarcade.lint import problems_in
assert problems_in({"game.py": "import pentarcade as pa\\npa.Sheet()"})
new = set(sys.modules) - before
assert {name.partition(".")[0] for name in new} <= {*sys.stdlib_module_names, "pentarcade"}, new
assert not {"threading", "subprocess", "pentarcade.tools"} & new, new
"""
    subprocess.run([sys.executable, "-c", code], check=True)
