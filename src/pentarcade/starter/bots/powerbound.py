"""A Powerbound bot: it walks up to its opponent and attacks."""

from pentarcade import Bot, Command
from pentarcade.games.powerbound.agent import Hold, Move, Picture, Press


class MyBot(Bot[Picture]):
    # A new bot is made for each match. It has self.seat, and self.rng for random numbers.

    def act(self, picture: Picture) -> list[Command]:
        """Called on every tick, 60 times a second. Returns this tick's commands."""
        me, foe = picture.me, picture.foe
        if not picture.fighting:
            return []
        toward = 1 if foe.x > me.x else -1
        # A Hold lasts until the next one, and a Press is one tap of a button.
        if abs(foe.x - me.x) > me.reach:
            return [Hold(steer=toward)]
        if foe.y > me.y + 50:
            return [Press(Move.JUMP)]
        # To try next: foe.shield, foe.invulnerable, Move.SPECIAL and picture.hazard.
        return [Hold(steer=0), Press(Move.ATTACK)]
