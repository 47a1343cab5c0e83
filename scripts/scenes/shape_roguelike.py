"""Shape Roguelike's moments for the pictures and the benchmarks."""

from typing import Any

QUERY: str = "autoplay&seed=3&mode=ascent"

# 100 enemies on a player who cannot be hurt.
BUSY: str = """
from game.rules.forms import FORMS

match = screen.match
match.player.grace = 1000
match.markers.clear()
del match.enemies[100:]
while len(match.enemies) < 100:
    match.add_enemy(match.rng.choice(FORMS), *match.spawn_point())
"""

MOMENT = 6_489  # just after a mutation, beside an elite and a crowd


def pose(player: Any) -> None:
    player.freeze()
    player.advance(MOMENT - player.tick())
