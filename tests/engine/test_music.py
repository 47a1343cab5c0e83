import pytest

from pentarcade import Music
from pentarcade.tools.catalog import load
from tests.support.games import SHOWCASE
from tests.support.headless import Headless

MUSICAL = ("score", "music", "fanfare")


def test_notes_become_keys_starts_holds_and_forces():
    music = Music(100).layer("lead", "C4 - . Bb3! | F#4+A4+C5+E5:3 A4?").layer("drums", "k+h s")
    score = music._describe()
    assert (score["pulse"], score["length"]) == (pytest.approx(0.025), 96)
    lead, drums = (layer["notes"] for layer in score["layers"])
    assert [note[1:] for note in lead] == [
        (60, 0, 24, 1),
        (58, 36, 12, 1.4),
        *[(key, 48, 36, 0.5) for key in (66, 69, 72, 76)],
        (69, 84, 12, 0.55),
    ]
    assert drums == [("kick", 0, 0, 0, 1), ("hat", 0, 0, 0, 1), ("snare", 0, 12, 0, 1)]


@pytest.mark.parametrize(
    ("voice", "notes", "options", "cause"),
    [
        ("kazoo", "C4", {}, "no voice 'kazoo'"),
        ("lead", "H4", {}, "'H4' in the lead layer"),
        ("drums", "C4", {}, "'C4' in the drums layer is not among: k s"),
        ("lead", "C4:0", {}, "needs a count"),
        ("lead", " | ", {}, "has no steps"),
        ("lead", "C4:4 | C4:4 | C4 D4 E4", {}, "bar 3 of the lead layer has 3 steps, not 4"),
        ("lead", "C4:3", {}, "1.5 beats do not repeat evenly in the longest layer's 4"),
        ("lead", "C4:264", {}, "64 s at most, not 66 s"),
        ("lead", "C4", {"per_beat": 5}, "not 5"),
        ("lead", "C4", {"enters": 2}, "`enters` is from 0 to 1"),
    ],
)
def test_a_slip_in_the_notes_is_named(voice, notes, options, cause):
    with pytest.raises(ValueError, match=cause):
        Music(120).layer("bass", "C2:8").layer(voice, notes, **options)


def test_the_host_is_told_only_of_changes():
    page = Headless(load(SHOWCASE).game)

    def told(*inputs, level=0):
        page.screen.level = level
        messages = page.frame(*inputs, elapsed=0.05)
        return [m[:1] if m[0] == "score" else m for m in messages if m[0] in MUSICAL]

    assert told() == []
    assert told(["press", "play", ""]) == [["score"], ["music", 0, 0]]
    assert told(level=0.39) == []
    assert told(level=0.5) == [["music", 0, 0.4]]
    assert told(["action", "quit", True]) == [["score"], ["fanfare", 1], ["music", None, 0]]
    assert told(["press", "restart", ""], level=9) == [["music", 0, 0.8]]
