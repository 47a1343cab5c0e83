"""Computer players. They send `Deploy`, as a person does, from the same elixir and hand."""

from .dabbler import Dabbler, classic_rival
from .rivals import ladder_rival
from .tactician import Tactician

__all__ = ["Dabbler", "Tactician", "classic_rival", "ladder_rival"]
