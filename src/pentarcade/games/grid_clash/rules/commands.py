"""What a player can ask for. Units fight by themselves, so it is only ever about the army."""

from dataclasses import dataclass

from pentarcade import Command

from .arena import Army


@dataclass
class Deploy(Command):
    """Field the blue army, in a puzzle that was set up without one."""

    army: Army
