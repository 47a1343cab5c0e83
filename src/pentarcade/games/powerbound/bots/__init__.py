"""Computer players: the CPU opponent, and the stand-in for a person."""

from .cpu import Cpu, rival

__all__ = ["Cpu", "rival"]
