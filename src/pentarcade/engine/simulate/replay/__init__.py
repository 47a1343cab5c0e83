"""Matches that can be played again anywhere. docs/formats.md gives the format and its limits."""

from .code import decode, encode
from .faults import BadReplay
from .record import Replay, Result, play_through

__all__ = ["BadReplay", "Replay", "Result", "decode", "encode", "play_through"]
