"""Computer players. They send `Deploy`, as a person does, from the same elixir and hand."""

from .dabbler import Dabbler, classic_rival
from .tactician import Habits, Tactician

__all__ = ["Dabbler", "Habits", "Tactician", "classic_rival"]
