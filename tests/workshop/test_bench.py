"""The frame's Python, without a browser: edits keep the place, and errors keep the last version."""

import gc
import json
import weakref

import pytest

from pentarcade.engine.simulate.plain import digest
from pentarcade.site.workshop import phrases
from pentarcade.site.workshop.bases import STARTS, base_of
from tests.support.tutorial import TUTORIAL, follow
from tests.support.workshop import MAIN


@pytest.fixture
def hop(drive):
    """The starter at tick 120, before its first wall."""
    driver = drive("starter")
    driver.frame(["press", "play", ""])
    driver.flap_to(120)
    return driver


@pytest.mark.parametrize("start", STARTS)
def test_each_start_builds_and_an_edit_that_changes_no_rule_keeps_its_very_state(drive, start):
    driver = drive(start, autoplay="")
    assert STARTS[start]["at"] in base_of(start).files[STARTS[start]["file"]].decode()
    assert "pentarcade-file:host.js" in json.loads(driver.bench.page())["value"]["html"]
    assert [p for p in json.loads(driver.bench.check())["value"] if p["level"] != "note"] == []
    driver.stage.debug("advance", 20 if start in ("starter", "platformer") else 200)
    before = driver.match
    assert driver.edit("\nGAME = ", "\n\nGAME = ") is None
    assert type(driver.match) is not type(before)
    assert (driver.match.tick, digest(driver.match)) == (before.tick, digest(before))
    driver.frame(elapsed=0.1)
    assert driver.match.tick > before.tick
    assert driver.reported == []


def test_the_commands_are_played_again_under_the_new_code(hop):
    height = hop.match.y
    assert hop.edit("self.x + 2.5", "self.x + 1") is None
    assert (hop.match.tick, hop.match.x, hop.match.y) == (120, 120, height)


def test_an_earlier_end_stops_half_a_second_before_it(hop):
    assert hop.edit("self.y > 584", "self.tick == 100") is None
    assert (hop.match.tick, hop.match.outcome) == (70, None)
    hop.stage.debug("advance", 100)
    assert (hop.match.tick, hop.match.outcome) == (100, "loss")


def test_a_finished_match_stays_finished_and_is_not_counted_again(hop):
    hop.stage.debug("advance", 1000)
    end = hop.match.tick
    hop.frame()
    assert hop.edit("#ff7a45", "#123456") is None
    messages = hop.frame() + hop.frame() + hop.frame() + hop.frame()
    assert (hop.match.tick, hop.stage.runtime.state) == (end, "over")
    assert [kind for kind, *_ in messages if kind in ("store", "recorded")] == []


def test_commands_that_the_new_code_lacks_are_dropped_and_new_fields_get_defaults(hop):
    height = hop.match.y
    field = "@dataclass\nclass Flap(pa.Command):\n    force: float = 1\n"
    assert hop.edit("class Flap(pa.Command):\n", field) is None
    assert hop.match.y == height
    hop.edit("self.y > 584", "False")
    assert hop.edit("commands=[Flap]", "commands=[]") is None
    assert (hop.match.tick, hop.match.y > 2000) == (120, True)


def test_the_timeline_keeps_what_came_after_until_you_play_on(hop):
    ending = digest(hop.match)
    hop.stage.seek(30)
    hop.edit("#ff7a45", "#123456")
    assert json.loads(hop.stage.timeline()) == {"tick": 30, "head": 120, "people": True}
    hop.stage.seek(999)
    assert digest(hop.match) == ending
    hop.stage.seek(30)
    hop.stage.held = True
    hop.frame(elapsed=0.1)
    assert hop.match.tick == 30
    hop.stage.held = False
    hop.frame(elapsed=0.1)
    hop.frame(elapsed=0.1)
    assert json.loads(hop.stage.timeline()) == {"tick": 42, "head": 42, "people": True}
    assert hop.match.fall > 0  # the flap at tick 37 never happened


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("self.fall = -6.5", "self.fall = -6.5 +", "SyntaxError: invalid syntax"),
        ("TUNE = pa.Music", "TUNE = pa.Musik", "Musik"),
        ("self.fall = -6.5", "self.fall = 1 / 0", "ZeroDivisionError"),
        ("frame.music(TUNE)", "frame.music(TUNA)", "name 'TUNA' is not defined"),
        ("frame.music(TUNE)", "raise SystemExit('bye')", "SystemExit: bye"),
    ],
)
def test_broken_code_is_named_by_its_line_and_the_last_version_plays_on(hop, old, new, words):
    problem = hop.edit(old, new)
    assert (problem["file"], problem["line"]) == (MAIN, hop.line_of(new))
    assert words in problem["text"]
    hop.stage.seek(10)  # which unpickles and so needs the last version's modules
    hop.stage.seek(120)
    hop.stage.seek(121)
    hop.frame(elapsed=0.1)
    assert (hop.match.tick, hop.reported) == (126, [])
    assert hop.edit(new, old) is None


def test_an_error_in_play_is_reported_once_and_mending_it_goes_on_from_there(hop):
    hop.edit("self.score += past >= 42", "self.score += 0 // (self.tick - 125)")
    for _ in range(3):
        hop.frame(elapsed=0.1)
    [problem] = map(json.loads, hop.reported)
    assert (problem["kind"], problem["line"]) == ("ZeroDivisionError", hop.line_of("0 // ("))
    assert hop.edit("0 // (self.tick - 125)", "0") is None
    assert 124 <= hop.match.tick <= 125


def test_music_that_did_not_change_is_not_sent_again(hop):
    hop.edit("#ff7a45", "#123456")
    assert "score" not in [kind for kind, *_ in hop.frame()]
    hop.edit("Music(132)", "Music(90)")
    messages = hop.frame()
    assert "score" in [kind for kind, *_ in messages]
    assert [number for kind, number, *_ in filter(lambda m: m[0] == "music", messages)] == [1]


def test_files_can_come_and_go(hop):
    hop.bench.folder.write("game/more/speed.py", b"SPEED = 1")
    hop.edit("TUNE =", "from .more.speed import SPEED\nTUNE =")
    assert hop.edit("self.x + 2.5", "self.x + SPEED") is None
    assert hop.match.x == 120
    hop.bench.folder.write("game/more/speed.py", None)
    assert "No module named 'game.more'" in json.loads(hop.bench.load())["problem"]["text"]


def test_a_mistake_in_the_page_and_one_of_checks_have_their_lines(hop):
    hop.bench.folder.write("game/page.html", b"{{ arcade.canvas() }}\n{{ nothing }}")
    problem = json.loads(hop.bench.page())["problem"]
    assert (problem["file"], problem["line"]) == ("game/page.html", 2)
    hop.edit("self.fall = -6.5", "import random; self.fall = -random.random()")
    [found] = json.loads(hop.bench.check())["value"]
    assert (found["level"], found["line"]) == ("error", hop.line_of("import random"))


def test_missing_files_and_slips_in_the_page_have_their_lines_until_they_are_mended(hop):
    def found():
        hop.bench.load(), hop.bench.page()
        return [(p["file"], p["line"], p["text"]) for p in json.loads(hop.bench.check())["value"]]

    hop.edit("TUNE =", 'BOING = pa.Sound(file="boing.wav")\nTUNE =')
    hop.bench.folder.write("assets/boink.wav", b"RIFF")
    page = '{{ arcade.canvas() }}\n<b data-text="scor"></b>\n<button data-hold="flap"></button>'
    hop.bench.folder.write("game/page.html", page.encode())
    missing, unbound, covered = found()
    text = 'assets/ has no file named "boing.wav"; did you mean "boink.wav"?'
    assert missing == (MAIN, hop.line_of("BOING"), text)
    assert unbound == ("game/page.html", 2, 'hud() gives no "scor"; did you mean "score"?')
    assert covered[:2] == ("game/page.html", 3) and "under the canvas" in covered[2]
    hop.bench.folder.write("assets/boing.wav", b"RIFF")
    hop.bench.folder.write("game/page.html", page.replace("scor", "score").encode())
    hop.bench.folder.write("game/style.css", b"button { position: absolute }")
    assert found() == []


def test_the_tutorials_first_three_steps_can_be_typed_into_the_starter(hop, tmp_path):
    file = tmp_path / "firefly.py"
    file.write_bytes(hop.bench.folder.files[MAIN])
    for step in TUTORIAL.split("\n## ")[1:4]:
        follow(step.partition("```sh")[0], tmp_path)
        hop.bench.folder.write(MAIN, file.read_bytes())
        assert json.loads(hop.bench.load()) == {"value": None}
        assert json.loads(hop.bench.check()) == {"value": []}
        hop.frame(elapsed=0.1)
    assert (type(hop.match).__name__, hop.reported) == ("Night", [])


def test_earlier_versions_are_freed(hop):
    first = weakref.ref(type(hop.match))
    hop.edit("#ff7a45", "#123456")
    hop.frame()
    hop.bench.tidy()
    gc.collect()
    assert first() is None


def test_every_phrase_has_both_languages_with_the_same_fields():
    def fields(text):
        return {part.partition("}")[0] for part in text.split("{")[1:]}

    assert len(phrases()) > 100
    assert [en for en, ko in phrases().values() if en == ko or fields(en) != fields(ko)] == []
