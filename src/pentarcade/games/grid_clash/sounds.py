"""Each kind of unit has its own voice, so that a battle can be followed by ear."""

from pentarcade import Music, Sound

SELECT = Sound(620, "triangle", release=0.05, volume=0.4)
PLACE = Sound(300, release=0.1, slide=1600, volume=0.7)
REMOVE = Sound(480, release=0.1, slide=-1800, volume=0.5)
REFUSE = Sound(150, "square", sustain=0.06, release=0.08, lowpass=900, volume=0.35)
HORN = Sound(262, "saw", 0.02, 0.26, 0.25, jump=130, jump_after=0.13, lowpass=1600, volume=0.45)

THROW = Sound(240, release=0.07, slide=1500, volume=0.45)
SWISH = Sound(1500, "saw", release=0.13, slide=-5000, noise=0.8, volume=0.35)
LAUNCH = Sound(180, "noise", 0.04, 0.1, 0.3, slide=900, lowpass=2200, volume=0.4)
SQUIRT = Sound(420, release=0.12, slide=2400, volume=0.35)
FLICK = Sound(1100, "triangle", sustain=0, release=0.03, volume=0.16)
LUCKY = Sound(700, "square", release=0.12, jump=350, jump_after=0.04, volume=0.25)
SPLAT = Sound(520, "triangle", release=0.2, slide=-1500, noise=0.5, volume=0.45)
BOOM = Sound(95, "noise", sustain=0.08, release=0.55, slide=-90, noise=1, lowpass=750)
DEATH = Sound(330, "triangle", release=0.2, slide=-1100, volume=0.5)
COIN = Sound(988, "square", release=0.14, jump=330, jump_after=0.05, volume=0.2)
SHUFFLE = Sound(700, "noise", release=0.16, slide=2600, lowpass=3200, volume=0.3)
MERGE = Sound(440, "triangle", 0.01, 0.12, 0.3, jump=220, jump_after=0.07, echo=0.08, volume=0.6)

# A toy soldiers' march. The marimba plays while armies are built, and the band joins as they fight.
MARCH = (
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
FANFARE = (
    Music(tempo=138)
    .layer("brass", "G4 G4 G4 C5:3 E5:2 D5 C5+E5+G5!:9", per_beat=3)
    .layer("marimba", ".:9 C5 E5 G5 C6:6", per_beat=3)
    .layer("drums", "s s s k:3 s:2 s b+x:9", per_beat=3)
)
SIGH = Music(tempo=104).layer("brass", "G4 F#4 F4 C4+E4:5").layer("drums", "t . t b:5")
CHEER = Music(tempo=150).layer("marimba", "C5 E5 G5 C6+E6!:5", per_beat=4)
