"""The background music and the fanfares. The theme is a march in D minor."""

from pentarcade import Music

_CHORDS = {
    "Dm": ("D2", "A2", "D4+F4+A4"),
    "C": ("C2", "G2", "C4+E4+G4"),
    "F": ("F2", "C3", "C4+F4+A4"),
    "Bb": ("Bb2", "F2", "D4+F4+Bb4"),
    "Gm": ("G2", "D3", "D4+G4+Bb4"),
    "A": ("A2", "E2", "C#4+E4+A4"),
}
_CHANGES = "Dm Dm C Dm F C Bb A F C Gm Dm Bb F Gm A"
_BARS = [_CHORDS[name] for name in _CHANGES.split()]
_TUNE = """
    D5:2 A4 D5 F5:2 E5 D5 | A5:3 G5 F5:2 D5:2 | E5:2 C5 E5 G5:2 F5 E5 | D5:3 E5 D5:2 A4:2 |
    F5:2 C5 F5 A5:2 G5 F5 | G5:3 F5 E5:2 C5:2 | D5:2 F5 D5 Bb4:2 C5 D5 | E5:4 C#5:2 A4:2 |
    A5:3 A5 C6:2 A5:2 | G5:3 G5 E5:2 C5:2 | Bb5:2 A5 G5 D5:2 G5:2 | A5:3 G5 F5:2 D5:2 |
    F5:2 Bb5:2 A5 G5 F5:2 | A5:2 F5 A5 C6:2 A5:2 | G5:2 Bb5 A5 G5 F5 E5 D5 | C#5:2 E5:2 A5:3 .
"""
_CALLS = """
    D4 . D4 D4 F4:4 | A4:3 G4 F4:4 | E4 . E4 E4 G4:4 | F4:3 E4 D4:4 |
    F4 . F4 F4 A4:4 | G4:3 F4 E4:4 | D4 . D4 D4 F4:4 | E4:4 C#4:4 |
    F4:3 F4 A4:4 | E4:3 E4 G4:4 | G4:3 F4 D4:4 | F4:3 E4 D4:4 |
    D4:2 F4:2 Bb4:4 | A4:2 F4:2 C4:4 | D4:2 G4:2 Bb4:4 | A4 . A4 A4 A4!:3 .
"""
_SIDE_DRUM = "k . . . s . s? s? k . s? . s . . . | k . . . s . s? s? k . s? s? s s? s s?"
FIGHTING, FINAL_MINUTE, LAST_STAND = 0.3, 0.6, 0.9  # the levels at which instruments join in

# A fife over a lute. Side drums join the fighting, horns the final minute, and timpani the end.
THEME = (
    Music(tempo=118)
    .layer("flute", _TUNE)
    .layer("bass", "|".join(f"{root}:2 .:2 {fifth}:2 . {root}?" for root, fifth, _ in _BARS))
    .layer("harp", "|".join(f". {chord} . {chord}?" for *_, chord in _BARS), per_beat=1)
    .layer("drums", _SIDE_DRUM, per_beat=4, enters=FIGHTING, volume=0.8)
    .layer("brass", _CALLS, enters=FINAL_MINUTE)
    .layer(
        "strings", "|".join(f"{chord}:4" for *_, chord in _BARS), per_beat=1, enters=FINAL_MINUTE
    )
    .layer("drums", "b+x h b+h h b h b+h b | b h b+h h b b t t", enters=LAST_STAND)
)
VICTORY = (
    Music(140)
    .layer("brass", "A3 D4 F#4 A4:2 F#4 G4+B4:2 A4+C#5 D4+F#4+A4+D5!:9", per_beat=3)
    .layer("drums", "s s s b:3 b:2 s b+x:9", per_beat=3)
)
DEFEAT = (
    Music(96).layer("brass", "F4+A4 E4+G4 D4+F4 C#4+E4 D3+A3+D4:4").layer("drums", "b . b? . b:4")
)
DRAW = Music(120).layer("brass", "D4+A4 . D4+A4 E4+A4:5").layer("drums", "s . s b:5")
FANFARES = {"win": VICTORY, "loss": DEFEAT, "draw": DRAW}
