"""The music and every sound.

Each hero has a voice for the attack and another for the special. One with none borrows Volt's.
"""

from collections.abc import Callable

from pentarcade import Music, Sound

from .rules import Stage

PICK = Sound(620, "triangle", release=0.07, jump=210, jump_after=0.04, volume=0.4)
BELL = Sound(392, "square", sustain=0.16, release=0.3, jump=392, jump_after=0.12, volume=0.3)
DENIED = Sound(130, "square", release=0.08, lowpass=900, volume=0.3)
JUMP = Sound(280, "triangle", release=0.1, slide=1700, volume=0.3)
POWER_JUMP = Sound(190, "saw", sustain=0.06, release=0.2, slide=2400, lowpass=2600, volume=0.35)
FLIP = Sound(900, release=0.25, slide=-1800, echo=0.05, volume=0.35)
LAND = Sound(95, release=0.06, noise=0.4, volume=0.25)
CHARGE = Sound(180, "saw", attack=0.1, sustain=0.16, release=0.05, slide=1500, volume=0.25)
SHIELD = Sound(520, attack=0.02, release=0.1, slide=600, volume=0.25)
BLOCK = Sound(1250, "triangle", release=0.14, echo=0.03, volume=0.5)
SHIELD_BREAK = Sound(1500, "square", release=0.3, slide=-2800, noise=0.7, volume=0.4)
HIT = Sound(170, "square", sustain=0.03, release=0.13, slide=-700, noise=1.1, volume=0.6)
KO = Sound(130, "saw", sustain=0.15, release=0.8, slide=-110, noise=1.3, echo=0.12, volume=0.7)
WARNING = Sound(740, "square", sustain=0.16, release=0.06, jump=-180, jump_after=0.1, volume=0.16)

STRIKES = {
    "volt": Sound(1100, "saw", release=0.07, slide=-5000, noise=0.6, volume=0.25),
    "ember": Sound(240, "noise", release=0.14, slide=1500, lowpass=2400, volume=0.35),
    "terra": Sound(110, "square", release=0.1, noise=0.8, lowpass=700, volume=0.4),
    "nova": Sound(880, release=0.12, jump=440, jump_after=0.04, volume=0.3),
    "bramble": Sound(420, "saw", release=0.06, slide=-2500, noise=1.2, volume=0.25),
    "frost": Sound(1700, "triangle", release=0.1, noise=0.2, volume=0.3),
    "aero": Sound(700, "noise", attack=0.03, release=0.1, slide=-1500, volume=0.25),
    "pulse": Sound(200, release=0.12, slide=-500, echo=0.05, volume=0.55),
    "lumen": Sound(1300, release=0.09, slide=5000, volume=0.3),
}
SPECIALS = {
    "volt": Sound(900, "saw", sustain=0.12, release=0.2, slide=-1600, noise=1.6, volume=0.45),
    "ember": Sound(140, "noise", sustain=0.25, release=0.3, lowpass=1500, volume=0.6),
    "terra": Sound(75, "square", sustain=0.12, release=0.35, noise=1.4, lowpass=500),
    "nova": Sound(1900, "triangle", sustain=0.1, release=0.3, slide=-3000, echo=0.07),
    "bramble": Sound(300, "saw", sustain=0.05, release=0.12, slide=6000, noise=1, volume=0.45),
    "frost": Sound(1500, "triangle", sustain=0.25, release=0.25, noise=0.3, volume=0.45),
    "aero": Sound(260, "noise", attack=0.08, sustain=0.2, release=0.3, slide=900, volume=0.45),
    "pulse": Sound(120, sustain=0.08, release=0.2, slide=-150, echo=0.3),
    "lumen": Sound(784, sustain=0.15, release=0.3, jump=392, jump_after=0.07, volume=0.5),
}
HAZARDS = {
    Stage.SKYLINE: Sound(90, "noise", sustain=0.08, release=0.5, lowpass=1100, volume=0.7),
    Stage.MAGMA: Sound(60, "saw", attack=0.1, sustain=0.4, release=0.4, noise=1.5, lowpass=450),
    Stage.CRYSTAL: Sound(1400, "triangle", release=0.3, slide=1800, noise=0.4, volume=0.4),
    Stage.JUNGLE: Sound(420, "noise", attack=0.12, release=0.3, slide=-500, volume=0.35),
    Stage.MOON: Sound(330, attack=0.08, sustain=0.6, release=0.5, echo=0.11, volume=0.35),
}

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
