"""Bots that are not a game's own. The five games' download leaves this package out."""

from .faults import BotFault, Hung, in_words, place_of
from .files import import_file
from .seat import Outsider, agent_of

__all__ = ["BotFault", "Hung", "Outsider", "agent_of", "import_file", "in_words", "place_of"]
