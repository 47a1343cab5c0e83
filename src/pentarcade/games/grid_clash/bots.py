"""Computer players. Units fight by themselves, so all that a player can choose is an army."""

from pentarcade import Bot, Command

from .rules import Battle


class Spectator(Bot[Battle]):
    """The sandbox's armies come with its setup, which leaves nothing to do but watch."""

    def act(self, match: Battle) -> list[Command]:
        return []
