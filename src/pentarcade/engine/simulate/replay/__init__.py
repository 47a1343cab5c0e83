"""Records matches and plays them back. docs/formats.md gives the format and its limits."""

from .code import decode, encode
from .faults import BadReplay
from .record import Replay, play_through

__all__ = ["BadReplay", "Replay", "decode", "encode", "play_through"]
