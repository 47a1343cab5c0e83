"""The sound effects. The browser synthesises each one from these numbers.

Each hero has one sound for the attack and another for the special. A hero with none uses Volt's.
"""

from pentarcade import Sound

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
