"""Computer players. They follow the same rules for elixir and cards as a person does."""

from .dabbler import Dabbler, classic_rival
from .rivals import event_rival, ladder_rival
from .tactician import Tactician

__all__ = ["Dabbler", "Tactician", "classic_rival", "event_rival", "ladder_rival"]
