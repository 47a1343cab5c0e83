"""Every track, rendered by the real synthesiser and measured; and how the host plays them."""

import gc
import sys
import wave
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from pentarcade import Music
from pentarcade.engine.present.music import DRUMS, VOICES
from pentarcade.tools.catalog import load
from tests.support.games import GAMES, SHOWCASE
from tests.support.spies import watch_screen

LONGEST_FANFARE = 7  # seconds; anything longer is taken for a loop

# `heard()` is the loudest sample of the last moment at the speakers. `loudest` keeps what passes.
EAR = """
window.started = [];
const {connect} = AudioNode.prototype, {start} = AudioBufferSourceNode.prototype;
const samples = new Float32Array(2048);
let ear;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) connect.call(this, (ear = new AnalyserNode(to.context)));
  return connect.call(this, to);
};
AudioBufferSourceNode.prototype.start = function (when, offset) {
  started.push({loop: this.loop, offset});
  start.call(this, when, offset);
};
window.heard = () => (ear?.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs)));
window.loudest = 0;
setInterval(() => (loudest = Math.max(loudest, heard())), 20);
window.gains = [];
window.GainNode = class extends GainNode {
  constructor(...given) { super(...given); gains.push(this.gain); }
};
"""


def tracks_of(game):
    """Each `Music` that the game's modules hold, by the name of the variable that leads to it."""
    package = load(game).package.__name__
    modules = [
        module for name, module in sys.modules.items() if f"{name}.".startswith(f"{package}.")
    ]
    trail = [pair for module in modules for pair in vars(module).items() if pair[0][0] != "_"]
    seen, found = set(), {}
    for name, thing in trail:
        if id(thing) not in seen and not isinstance(thing, ModuleType | FunctionType | type):
            seen.add(id(thing))
            if isinstance(thing, Music):
                found[f"{name} ({len(found)})"] = thing._describe()
            else:
                trail += [(name, part) for part in gc.get_referents(thing)]
    return found


@pytest.fixture
def studio(visit, site):
    """A page with tests/support/listen.js, and no Python."""
    page = visit(site(SHOWCASE), music=True).page
    page.goto(site(SHOWCASE) + "/licenses.txt")
    html = page.request.get(site(SHOWCASE) + "/showcase/").text()
    address = html.partition('"synth": "../')[2].partition('"')[0]
    listen = (Path(__file__).parent.parent / "support/listen.js").read_text()
    page.add_script_tag(content=f"const synthAddress = '{address}';\n{listen}")
    return page


@pytest.mark.parametrize("game", [*GAMES, pytest.param(SHOWCASE, id="showcase")])
def test_every_track_is_loud_enough_never_clips_and_joins_up(studio, game):
    faults, tracks = [], tracks_of(game)
    kinds = {each["length"] * each["pulse"] > LONGEST_FANFARE for each in tracks.values()}
    assert kinds == {True, False}, "a game has a loop and a fanfare"
    for name, score in tracks.items():
        seconds = score["length"] * score["pulse"]
        loop = seconds > LONGEST_FANFARE
        heard = studio.evaluate("([score, loop]) => measure(score, loop)", [score, loop])
        print(name, f"{seconds:.0f} s", {key: round(n, 2) for key, n in heard.items()})
        checks = {
            "loudness with every layer in": -20 < heard["full"] < -12,
            "loudness at level 0": heard["calm"] > heard["full"] - 12,
            "loudness on a phone": heard["phone"] > heard["full"] - 8,
            "clipping": heard["peak"] < 0.95,
            "a click at the seam": heard["click"] < 0.5,
            "a gap at the seam, or a fanfare cut short": (heard["tail"] > 0.1) == loop,
        }
        faults += [f"{name}: {check}: {heard}" for check, passed in checks.items() if not passed]
    assert faults == []


def test_voices_are_in_tune_drums_sound_and_a_loop_rings_over_its_seam(studio):
    def run(function, music):
        return studio.evaluate(f"score => {function}", music._describe())

    for voice in set(VOICES.split()) - {"drums"}:
        assert run("pitchOf(score)", Music().layer(voice, "A3:2")) == pytest.approx(220, 0.01), (
            voice
        )
    for drum in DRUMS:
        assert run("measure(score, false)", Music().layer("drums", drum))["full"] > -24, drum
    ringing = Music(120).layer("bell", "C5 . . . . . . G5").layer("pad", "C4+G4:16")
    assert run("seamError(score)", ringing) < 0.002


def test_music_starts_builds_pauses_and_obeys_its_volume(visit, site):
    player = visit(site(SHOWCASE), size=(480, 600), script=EAR, music=True, still=True)
    page = player.open("showcase").page
    page.keyboard.press("x")
    player.frames()
    assert not page.evaluate("started.some(each => each.loop)")  # the title has no music

    player.start()
    player.until("heard() > 0.01")
    assert page.evaluate("gains.slice(1).map(gain => gain.value)") == [1, 0, 0]
    watch_screen(player)("setattr(screen, 'level', 0.5)")
    player.until("gains[2].value > 0.5 && gains[3].value == 0")

    page.keyboard.press("Escape")
    player.until("heard() < 0.0001")
    page.keyboard.press("Escape")
    player.until("heard() > 0.01")
    assert page.evaluate("started.at(-1).offset") > 0.2  # it went on from where it was

    page.keyboard.press("Escape")
    page.click("dialog [data-host=settings]")
    page.fill("#arcade-music", "0.05")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    player.wait("playing")
    player.until("heard() > 0.00001 && heard() < 0.002")
    page.keyboard.press("Escape")
    page.click("dialog [data-host=settings]")
    page.evaluate("loudest = 0")
    page.fill("#arcade-music", "1")  # which plays a moment of it, to judge by
    player.until("loudest > 0.05")
    page.fill("#arcade-music", "0")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    player.wait("playing")
    player.until("heard() == 0")
    assert page.evaluate("JSON.parse(localStorage['pentarcade:settings']).music") == 0

    page.evaluate("loudest = 0")
    page.keyboard.press("q")  # a fanfare is an effect, and is still heard
    player.let_run().until("loudest > 0.01 && !started.at(-1).loop")


def test_an_authors_file_loops_and_one_that_is_no_music_is_named(visit, site, starter):
    (starter / "assets").mkdir(exist_ok=True)
    with wave.open(str(starter / "assets/song.wav"), "wb") as song:
        song.setparams((1, 2, 8000, 0, "NONE", ""))
        song.writeframes((b"\x00\x40" * 10 + b"\x00\xc0" * 10) * 200)
    (starter / "assets/notes.mp3").write_text("do re mi")
    player = visit(site(str(starter)), size=(320, 240), script=EAR).open("sky")
    watch_screen(player)

    def play(file):
        source = f"""from pentarcade import Music
song = Music(file="{file}")
screen.draw = lambda frame: frame.music(song)"""
        player.page.evaluate("source => { _pyodide.runPython(source) }", source)

    play("song.wav")
    player.page.keyboard.press("x")
    player.until("heard() > 0.05 && started.at(-1).loop")
    with player.page.expect_console_message(lambda said: '"notes.mp3" is skipped' in said.text):
        play("notes.mp3")
    assert player.status == "menu"
