"""The sound effects. The browser synthesises each one from these numbers."""

from pentarcade import Sound

from .rules.board import Color

NODE = Sound(392, "triangle", sustain=0.03, release=0.16, volume=0.6)
REFILL = Sound(900, release=0.05, slide=2400, volume=0.15)
THUMP = Sound(150, sustain=0.04, release=0.22, slide=-420)
SKILLS = {
    Color.RED: Sound(180, "noise", sustain=0.05, release=0.3, lowpass=1400, volume=0.7),
    Color.BLUE: Sound(1568, release=0.35, jump=525, jump_after=0.05, echo=0.07, volume=0.35),
    Color.GREEN: Sound(523, attack=0.02, release=0.35, jump=261, jump_after=0.08, volume=0.5),
    Color.YELLOW: Sound(1100, "saw", release=0.18, slide=-3600, noise=0.6, volume=0.35),
}
WARNING = Sound(98, "saw", attack=0.25, sustain=0.1, slide=110, lowpass=600, volume=0.35)
HURT = Sound(130, "square", sustain=0.05, release=0.25, slide=-260, noise=0.8, volume=0.5)
WAVE = Sound(523, "triangle", sustain=0.18, release=0.4, jump=523, jump_after=0.1, echo=0.1)
DEATH = Sound(330, "saw", attack=0.2, sustain=0.1, release=0.45, slide=-380, noise=1.2, volume=0.4)
CLANG = Sound(1245, "square", release=0.25, jump=415, jump_after=0.03, echo=0.06, volume=0.2)
RELIC = Sound(659, sustain=0.1, release=0.6, jump=329, jump_after=0.09, echo=0.14, volume=0.6)
ROAR = Sound(82, "saw", attack=0.1, sustain=0.5, release=0.6, slide=-30, noise=1, lowpass=500)

_PENTATONIC = (0, 2, 4, 7, 9)  # in semitones; these notes sound good in any order


def node_pitch(count: int) -> float:
    """Each node of a link sounds one note higher than the last."""
    octave, note = divmod(min(count, 14) - 1, len(_PENTATONIC))
    return float(2 ** (octave + _PENTATONIC[note] / 12))
