"""The background music and the fanfares.

The theme is synthwave in A minor. As the danger rises, drums, a tune and an arpeggio join in.
"""

from pentarcade import Music

CHORDS = {
    "Am": ("A2", "A3", "C4", "E4"),
    "F": ("F2", "A3", "C4", "F4"),
    "C": ("C2", "G3", "C4", "E4"),
    "G": ("G2", "G3", "B3", "D4"),
    "Dm": ("D2", "A3", "D4", "F4"),
    "E": ("E2", "G#3", "B3", "E4"),
    "Bb": ("Bb2", "Bb3", "D4", "F4"),
}


def over(changes: str, bar: str) -> str:
    """The same bar on each chord, in which {0} is its bass note and {1} to {3} are its tones."""
    return " | ".join(bar.format(*CHORDS[chord]) for chord in changes.split())


CHANGES = "Am F C G Am F Dm E F G Am C F G E E"
TUNE = """
    E5:3 A4 C5:2 E5:2 | F5:3 E5 C5:2 A4:2 | G4 C5 E5 G5:3 E5:2 | D5:6 .:2 |
    E5:3 A4 C5:2 E5:2 | A5:3 G5 F5:2 E5:2 | F5 E5 D5 A4:3 D5:2 | B4:6 .:2 |
    A4 C5 F5:2 A5:4 | G5 F5 D5:2 B4:4 | C5 E5 A5:2 B5 A5 E5:2 | G5:6 E5:2 |
    A5:3 F5:3 C5:2 | B5:3 G5:3 D5:2 | E5:2 G#5:2 B5:4 | G#5:2 E5:2 D5:2 B4:2
"""
THEME = (
    Music(tempo=128)
    .layer("pad", over(CHANGES, "{1}+{2}+{3}:8"))
    .layer("pluck", over(CHANGES, "{1} . {3} {2}? . {3} {2} {3}?"), volume=0.8)
    .layer("bass", over(CHANGES, "{0}! {0}? {0} {0}? {0}! {0}? {0} {0}"), enters=0.1)
    .layer("drums", "k h k+c h k h k+c o", enters=0.1)
    .layer("lead", TUNE, enters=0.4)
    .layer("chip", over(CHANGES, "{1} {2} {3} {2} " * 4), per_beat=4, enters=0.7, volume=0.6)
    .layer("drums", ". h? . h? " * 7 + "s? s? s s", per_beat=4, enters=0.7)
)

BOSS_CHANGES = "Am Bb Am Bb Dm Bb E E"
BOSS_TUNE = """
    A4:3 C5:3 E5:2 | F5:3 D5:3 Bb4:2 | A4:3 C5:3 E5:2 | F5:2 G5:2 F5:2 D5:2 |
    A5:3 F5:3 D5:2 | Bb5:3 F5:3 D5:2 | E5:2 F5:2 G#5:2 B5:2 | G#5:4 E5:4
"""
BOSS = (
    Music(tempo=150)
    .layer("strings", over(BOSS_CHANGES, "{1}+{2}+{3}:3 {1}+{2}+{3}:3 {1}+{2}+{3}:2"))
    .layer("bass", over(BOSS_CHANGES, "{0}! {0} {0} {0}! {0} {0} {0}! {0}"))
    .layer("drums", "k . h k s . h . k . k+h . s . t t", per_beat=4)
    .layer("lead", BOSS_TUNE, enters=0.2)
    .layer("chip", over(BOSS_CHANGES, "{3} {2} {1} {2} " * 4), per_beat=4, enters=0.6, volume=0.6)
)

EVOLUTION = Music(tempo=160).layer("bell", "A4 C#5 E5 A5 C#6 E6:5", per_beat=4)
DEFEAT = (
    Music(tempo=110)
    .layer("lead", ".:2 E5 C5 B4 G#4 A4:6", per_beat=4)
    .layer("pad", ".:2 G#3+B3+E4:4 A3+C4+E4:6", per_beat=4)
)
VICTORY = (
    Music(tempo=140)
    .layer("lead", "A4 C5 F5:2 B4 D5 G5:2 C#5 E5 A5+C#6!:6")
    .layer("pad", "A3+C4+F4:4 B3+D4+G4:4 A3+C#4+E4:8")
    .layer("bass", "F2:4 G2:4 A2:8")
    .layer("drums", "k . s s k . s s k+x .:7")
)
