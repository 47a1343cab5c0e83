"""The background music and the fanfares. They are in E minor, to match the nodes' sounds."""

from pentarcade import Music

from .hud import LOW_HP
from .rules.match import Battle

# Eight bars of verse over Em C G D, then eight of chorus over C D Em Bm, Am C D B.
_CHORDS = "Em Em C C G G D D C D Em Bm Am C D B"
_TONES = {
    "Em": ("E2", "E4 G4 B4 E5"),
    "C": ("C2", "E4 G4 C5 E5"),
    "G": ("G2", "D4 G4 B4 D5"),
    "D": ("D2", "D4 F#4 A4 D5"),
    "Bm": ("B2", "D4 F#4 B4 D5"),
    "Am": ("A2", "E4 A4 C5 E5"),
    "B": ("B2", "D#4 F#4 B4 D#5"),
}


def _on_each_chord(bar: str) -> str:
    """In `bar`, {root} is the chord's bass note, and {0} to {3} are its tones going up."""
    tones = (_TONES[chord] for chord in _CHORDS.split())
    return " | ".join(bar.format(*upper.split(), root=root) for root, upper in tones)


_TUNE = """
B4:3 E5:3 G5:2 | F#5:3 E5:3 B4:2 | C5:3 E5:3 G5:2 | A5:3 G5:3 E5:2 |
D5:3 G5:3 B5:2 | A5:3 G5:3 D5:2 | F#5:3 G5 A5:2 F#5:2 | D5:6 .:2 |
G5 G5 . E5 G5:2 A5:2 | A5 A5 . F#5 A5:2 B5:2 | B5:3 G5:3 E5:2 | F#5:4 D5:2 B4:2 |
C5 E5 A5:3 G5 E5:2 | E5 G5 C6:3 B5 G5:2 | A5:3 F#5:3 D5:2 | D#5:2 F#5:2 B5:3 .
"""

THEME = (
    Music(tempo=126)
    .layer("pad", _on_each_chord("{0}+{1}+{2}:8"), volume=0.8)
    .layer("pluck", _on_each_chord("{0} {2}? {3} {1}? {2} {3}? {1} {2}?"), volume=0.7)
    .layer(
        "bass",
        _on_each_chord("{root}! {root}? {root} {root}! . {root} {root}! {root}?"),
        enters=0.2,
    )
    .layer("drums", "k h? k+c h? k h? k+c o", enters=0.2, volume=0.8)
    .layer("lead", _TUNE, enters=0.45, volume=0.9)
    .layer("chip", _on_each_chord("{0} {1} {2} {3} " * 4), per_beat=4, enters=0.75, volume=0.5)
    .layer(
        "drums",
        "x h? . h? s h? . h? . h? k h? s h? s? s | . h? . h? s h? . h? . h? k h? s t t t",
        per_beat=4,
        enters=0.75,
        volume=0.7,
    )
)
VICTORY = (
    Music(tempo=132)
    .layer("brass", "G4 G4 G4 C5+E5:3 D5+F#5:3 A5 G5 F#5 E5+G#5+B5!:12", per_beat=3)
    .layer("bass", ".:3 C2:3 D2:6 E2:12", per_beat=3)
    .layer("bell", ".:12 E5 G#5 B5 E6 G#6 B6:7", per_beat=3)
    .layer("drums", "s s s k:3 k:3 t t t k+x:12", per_beat=3)
)
DEFEAT = (
    Music(tempo=104)
    .layer("lead", "B4 G4 F#4 D#4 E4:6")
    .layer("pad", "B3+F#4:4 E3+G3+B3:6")
    .layer("drums", "b . b . b+x:6")
)


def danger(match: Battle) -> float:
    """Return the music's level. The tune joins on wave 3, and every layer at low health."""
    return max(0.2 + min(0.4, (match.wave - 1) * 0.13), 0.75 if match.hp <= LOW_HP else 0)
