"""Computer players: the CPU opponent, and the stand-in for a person."""

from .brawler import Brawler, stocks_rival
from .cpu import Cpu, ladder_rival, rival
from .sparring import Sparrer, dummy

__all__ = ["Brawler", "Cpu", "Sparrer", "dummy", "ladder_rival", "rival", "stocks_rival"]
