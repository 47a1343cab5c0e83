"""The background music and the fanfares."""

from collections.abc import Callable

from pentarcade import Music

# Sixteen bars of arcade rock in E minor: a riff twice over, then a climb to the dominant.
_ROOTS = ["E", "E", "C", "D", "E", "E", "C", "B", "A", "A", "E", "E", "C", "D", "B", "B"]
_FIFTHS = {"E": "E3+B3", "C": "C3+G3", "D": "D3+A3", "B": "B2+F#3", "A": "A2+E3"}
_CHORDS = {"E": "E4 G4 B4", "C": "E4 G4 C5", "D": "D4 F#4 A4", "B": "D#4 F#4 B4", "A": "E4 A4 C5"}
_TUNE = (
    "E5:3 B4 E5 F#5 G5:2 | F#5 E5 D5 E5:3 B4:2 | C5:3 E5 G5:2 E5:2 | F#5:3 D5 A5:2 F#5:2 | "
    "E5:3 B4 E5 F#5 G5:2 | A5 G5 F#5 G5:3 B5:2 | C6:3 B5 A5:2 G5:2 | F#5:6 .:2 | "
    "A5:3 G5:3 E5:2 | C5:3 D5:3 E5:2 | G5:3 F#5:3 E5:2 | B4:6 .:2 | "
    "C5 E5 G5 C6:3 B5:2 | D5 F#5 A5 D6:3 C6:2 | B5:3 A5:3 G5:2 | F#5:4 D#5:2 B4:2"
)


def _bars(bar: Callable[[str], str]) -> str:
    return " | ".join(map(bar, _ROOTS))


THEME = (
    Music(152)
    .layer("bass", _bars("{0}2! {0}2 {0}3 {0}2! {0}2 {0}3 {0}2! {0}3".format))
    .layer("pad", _bars(lambda root: _CHORDS[root].replace(" ", "+") + ":8"))
    .layer("drums", "k h? h h? k h? h h?", volume=0.7)
    .layer("drums", ". . s k . k s . | . . s k . k s s?", enters=0.25)
    .layer("guitar", _bars(lambda root: "{0}!:3 {0}:3 {0}:2".format(_FIFTHS[root])), enters=0.25)
    .layer("lead", _TUNE, enters=0.4)
    .layer(
        "chip",
        _bars(lambda root: f"{_CHORDS[root]} " * 5 + "."),
        per_beat=4,
        enters=0.75,
        volume=0.6,
    )
    .layer(
        "drums",
        "x . o . . . o . | . . o . . . o . | . . o . . . o . | . . o . t t t t",
        enters=0.75,
    )
)
VICTORY = (
    Music(152)
    .layer("brass", "B4 B4 B4 E5:3 D5:2 E5 F#5:3 E5+G#5+B5!:9 .:3", per_beat=3)
    .layer("guitar", ".:3 C3+G3:3 D3+A3:6 E3+B3!:9 .:3", per_beat=3)
    .layer("drums", "s s s k+x . . k . s s s s k+x .:11", per_beat=3)
)
DEFEAT = (
    Music(112)
    .layer("brass", "B4:2 A4 G4 F#4:2 E4+G4:6")
    .layer("bass", "C3:4 B2:2 E2:6")
    .layer("drums", "b .:3 b . b .:5")
)
DRAW = Music(132).layer("brass", "E4 G4 A4 F#4+B4:5").layer("drums", "s s s k+x .:4")
