"""Sounds, which the browser generates from numbers or reads from a game's assets."""

from typing import Literal, NamedTuple


class Sound(NamedTuple):
    """A short tone. Times are in seconds, pitches in hertz."""

    frequency: float = 440
    """Its pitch, in hertz."""
    wave: Literal["sine", "triangle", "saw", "square", "noise"] = "sine"
    """The wave's shape, which gives it its character."""
    attack: float = 0
    """Seconds to grow to full loudness."""
    sustain: float = 0.02
    """Seconds at full loudness."""
    release: float = 0.12
    """Seconds to fade away."""
    slide: float = 0
    """How fast its pitch rises, in hertz a second. Below 0 it falls."""
    jump: float = 0
    """Hertz that are added to the pitch after `jump_after`."""
    jump_after: float = 0
    """Seconds until the jump."""
    noise: float = 0
    """Roughness, from 0 to about 2."""
    lowpass: float = 0
    """Muffles what is above this many hertz; 0 for none."""
    echo: float = 0
    """Seconds until its echo; 0 for none."""
    volume: float = 1
    """How loud it is: 1 is normal, and 0 is silent."""
    file: str = ""
    """A file in the game's assets/, played in place of the tone."""
