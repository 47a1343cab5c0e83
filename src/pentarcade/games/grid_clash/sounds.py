"""The sound effects. The browser synthesises each one from these numbers."""

from pentarcade import Sound

SELECT = Sound(620, "triangle", release=0.05, volume=0.4)
PLACE = Sound(300, release=0.1, slide=1600, volume=0.7)
REMOVE = Sound(480, release=0.1, slide=-1800, volume=0.5)
REFUSE = Sound(150, "square", sustain=0.06, release=0.08, lowpass=900, volume=0.35)
HORN = Sound(262, "saw", 0.02, 0.26, 0.25, jump=130, jump_after=0.13, lowpass=1600, volume=0.45)

# Each kind of unit has its own sound, so that a battle can be followed by ear.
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
