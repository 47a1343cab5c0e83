"""The sound effects. The browser synthesises each one from these numbers.

The gun is heard five times a second, so it is kept quiet.
"""

from pentarcade import Sound

FIRE = Sound(720, "triangle", sustain=0.01, release=0.06, slide=-4000, volume=0.3)
HIT = Sound(260, "square", sustain=0.005, release=0.04, noise=0.6, lowpass=2400, volume=0.25)
KILL = Sound(330, "triangle", release=0.16, jump=165, jump_after=0.04, noise=0.3, volume=0.6)
HURT = Sound(130, "saw", sustain=0.04, release=0.2, slide=-260, noise=1, lowpass=1400, volume=0.8)
MUTATE = Sound(392, "sine", attack=0.02, sustain=0.12, release=0.3, slide=1100, echo=0.08)
WAVE = Sound(220, "square", sustain=0.2, release=0.35, jump=110, jump_after=0.12, lowpass=1500)
DEATH = Sound(190, "saw", sustain=0.2, release=0.8, slide=-150, noise=1.2, lowpass=900, echo=0.15)
BLAST = Sound(110, "noise", sustain=0.03, release=0.25, slide=-120, lowpass=900, volume=0.7)
DASH = Sound(260, "noise", attack=0.02, release=0.14, slide=1800, lowpass=3000, volume=0.4)
BLOCK = Sound(1180, "triangle", release=0.25, jump=-300, jump_after=0.04, volume=0.6)
WARN = Sound(440, "square", sustain=0.16, jump=-110, jump_after=0.09, volume=0.3)
CLEAR = Sound(523, "triangle", sustain=0.2, release=0.5, jump=262, jump_after=0.12, echo=0.1)
PICK = Sound(784, sustain=0.06, release=0.25, jump=262, jump_after=0.06, volume=0.7)
ROAR = Sound(70, "saw", attack=0.05, sustain=0.3, release=0.6, slide=60, noise=1, lowpass=700)
