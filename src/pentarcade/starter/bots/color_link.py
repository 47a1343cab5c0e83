"""A Color Link bot: it links nodes of one colour at random until it is stuck, and lets go."""

from pentarcade import Bot, Command
from pentarcade.games.color_link.agent import Begin, Extend, Pick, Picture, Release, Retire


class MyBot(Bot[Picture]):
    # A new bot is made for each match. Use self.rng for random numbers.

    def act(self, picture: Picture) -> list[Command]:
        """Called on every tick, 60 times a second. Returns this tick's commands."""
        if picture.tick % 12:
            return []  # five nodes a second, like a quick finger
        if picture.offer:  # an expedition waits for a relic to be picked
            return [Pick(0)]
        if picture.at_summit:
            return [Retire()]
        if picture.steps:
            # To try next: search picture.board for the longest link, and for green when hurt.
            row, column = self.rng.choice(picture.steps)
            return [Extend(row, column) if picture.path else Begin(row, column)]
        return [Release()] if picture.path else []  # with no path, the board is refilling
