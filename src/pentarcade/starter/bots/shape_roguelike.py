"""A Shape Roguelike bot: it shoots the nearest enemy, and backs away from it."""

from pentarcade import Bot, Command, direction
from pentarcade.games.shape_roguelike.agent import Aim, Hold, Move, Pick, Picture, Retire


class MyBot(Bot[Picture]):
    # A new bot is made for each match. Use self.rng for random numbers.

    def act(self, picture: Picture) -> list[Command]:
        """Called on every tick, 60 times a second. Returns this tick's commands."""
        if picture.offer or picture.at_summit:  # in Ascent, the game waits for a choice here
            return [Pick(0) if picture.offer else Retire()]
        if picture.tick % 6 or not picture.enemies:
            return []  # Move, Aim and Hold stay in effect until they are sent again
        me = picture.me
        ways = [direction(enemy.x - me.x, enemy.y - me.y) for enemy in picture.enemies]
        x, y, distance = min(ways, key=lambda way: way[2])
        if not distance:  # right on top of it, so there is no way to aim
            return []
        # To try next: keep off the walls, lead the aim by enemy.vx, and dodge picture.hazards.
        return [Aim(x, y), Hold(firing=True), Move(-x, -y) if distance < 8 else Move(0, 0)]
