"""Runs bots that users write. The bundled games' download leaves this package out."""

from .faults import BotFault, Hung, describe_error, is_authors_file, place_of
from .files import import_file
from .seat import MOST_COMMANDS, OutsideBot, agent_of

__all__ = [
    "MOST_COMMANDS",
    "BotFault",
    "Hung",
    "OutsideBot",
    "agent_of",
    "describe_error",
    "import_file",
    "is_authors_file",
    "place_of",
]
