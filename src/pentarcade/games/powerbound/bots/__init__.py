"""Computer players: the CPU opponent, and the stand-in for a person."""

from .cpu import Cpu, ladder_rival, rival

__all__ = ["Cpu", "ladder_rival", "rival"]
