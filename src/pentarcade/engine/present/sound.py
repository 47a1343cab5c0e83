"""Sounds, synthesised by the host or read from a game's assets."""

from typing import Literal, NamedTuple


class Sound(NamedTuple):
    """A short tone. Times are in seconds, pitches in hertz."""

    frequency: float = 440
    wave: Literal["sine", "triangle", "saw", "square", "noise"] = "sine"
    attack: float = 0
    sustain: float = 0.02
    release: float = 0.12
    slide: float = 0  # hertz a second
    jump: float = 0  # added to the pitch after `jump_after`
    jump_after: float = 0
    noise: float = 0  # roughness, from 0 to about 2
    lowpass: float = 0  # muffles what is above this pitch; 0 for none
    echo: float = 0
    volume: float = 1
    file: str = ""  # a file in the game's assets/, played in place of the tone
