"""Computer players: the CPU opponents, and the bots that play P1 in tests and simulations."""

from .brawler import Brawler, stocks_rival
from .cpu import Cpu, ladder_rival, rival
from .gauntlet import event_rival
from .sparring import Sparrer, dummy

__all__ = [
    "Brawler",
    "Cpu",
    "Sparrer",
    "dummy",
    "event_rival",
    "ladder_rival",
    "rival",
    "stocks_rival",
]
