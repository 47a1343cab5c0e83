"""The sound effects. The browser synthesises each one from these numbers."""

from pentarcade import Sound

from .rules import Card

PICK = Sound(520, "triangle", release=0.07, jump=260, jump_after=0.03, volume=0.5)
PUT_BACK = Sound(520, "triangle", release=0.07, jump=-160, jump_after=0.03, volume=0.4)
REFUSE = Sound(150, "square", sustain=0.07, release=0.08, slide=-200, lowpass=900, volume=0.4)
DEPLOY = Sound(260, release=0.16, slide=-900, noise=0.3, volume=0.8)
BOLT = Sound(880, "triangle", release=0.07, slide=-3200, volume=0.18)
SPORE = Sound(420, "triangle", release=0.08, slide=2400, volume=0.2)
BLOW = Sound(190, "triangle", release=0.07, slide=-700, noise=0.9, volume=0.32)
FLAME = Sound(300, "noise", attack=0.02, release=0.2, lowpass=1400, volume=0.25)
POOF = Sound(560, release=0.12, slide=-2200, noise=0.4, volume=0.35)
COLLAPSE = Sound(70, "noise", sustain=0.2, release=0.9, slide=-40, lowpass=600, echo=0.12)
HORN = Sound(294, "saw", 0.03, 0.35, 0.25, jump=147, jump_after=0.18, lowpass=1500, volume=0.45)
CLOCK = Sound(990, release=0.05, volume=0.4)
CROWN = Sound(1175, "triangle", release=0.35, echo=0.08, volume=0.5)
CROWN_PITCHES = (1, 1.26, 1.5)  # up the fanfare's last chord


def pitch(card: Card) -> float:
    """The bigger the creature, the lower its sounds."""
    return 12 / card.radius
