"""Shape Roguelike's moments for the pictures and the benchmarks."""

from typing import Any

QUERY: str = "autoplay&seed=3&mode=ascent"

# 100 enemies on a player who cannot be hurt.
BUSY: str = """
from game.rules import FORMS

arena = screen.match
arena.player.grace = 1000
arena.markers.clear()
del arena.enemies[100:]
while len(arena.enemies) < 100:
    arena.add_enemy(arena.rng.choice(FORMS), *arena.spawn_point())
"""

MOMENT = 10_015  # an elite and a crowd, under fire from a grown build
CLOSE_UP = (230, 130, 800)


def pose(player: Any) -> None:
    player.freeze()
    player.advance(MOMENT - player.tick())
