"""The background music and the fanfares.

The theme is a march. The marimba plays alone with the bass while armies are built, and the other
instruments join in during the battle.
"""

from pentarcade import Music

THEME = (
    Music(tempo=116)
    .layer(
        "marimba",
        "C5 . E5 G5 . E5 G5 . | A5 . G5 E5 . C5 E5 . | F5 . A5 F5 . C5 D5 E5 | D5:3 B4 G4:2 . . |"
        "C5 . E5 G5 . E5 G5 . | A5 . C6 A5 . G5 E5 . | F5 E5 D5 . G5 F5 D5 B4 | C5:4 .:4 |"
        "A5:2 A5 G5 F5:2 C5:2 | B5:2 B5 A5 G5:2 D5:2 | G5 . E5 . B4 . E5 G5 | A5:3 G5 E5:2 . . |"
        "A5:2 A5 G5 F5 G5 A5 C6 | B5:2 G5:2 D5:2 G5:2 | F#5 . A5 . D5 E5 F#5 A5 | G5:4 F5:2 D5:2",
    )
    .layer(
        "bass",
        "C2 . G2 . | A2 . E2 . | F2 . C2 . | G2 . D2 . | C2 . G2 . | A2 . E2 . | D2 . G2 . |"
        "C2 . C2 E2 | F2 . C2 . | G2 . D2 . | E2 . B2 . | A2 . E2 . | F2 . C2 . | G2 . D2 . |"
        "D2 . F#2 . | G2 F2 E2 D2",
        per_beat=1,
    )
    .layer("drums", "k . s? s? s . s? . k . s? s? s s? s s?", per_beat=4, enters=0.3, volume=0.8)
    .layer(
        "brass",
        "E4+G4:4 | E4+A4:4 | F4+A4:4 | D4+G4:4 | E4+G4:4 | E4+A4:4 | F4+A4:2 D4+B4:2 | E4+C5:4 |"
        "F4+C5:4 | G4+D5:4 | G4+B4:4 | E4+C5:4 | F4+C5:4 | G4+D5:4 | F#4+C5:4 | G4+B4:2 F4+B4:2",
        per_beat=1,
        enters=0.6,
        volume=0.7,
    )
    .layer("drums", "b+x h b h b h t t | b h b h b t t t", enters=0.9)
)
VICTORY = (
    Music(tempo=138)
    .layer("brass", "G4 G4 G4 C5:3 E5:2 D5 C5+E5+G5!:9", per_beat=3)
    .layer("marimba", ".:9 C5 E5 G5 C6:6", per_beat=3)
    .layer("drums", "s s s k:3 s:2 s b+x:9", per_beat=3)
)
DEFEAT = Music(tempo=104).layer("brass", "G4 F#4 F4 C4+E4:5").layer("drums", "t . t b:5")
ROUND_WON = Music(tempo=150).layer("marimba", "C5 E5 G5 C6+E6!:5", per_beat=4)
