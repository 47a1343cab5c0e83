"""Shape Roguelike's moments for the pictures and the benchmarks."""

from typing import Any

QUERY: str = "autoplay&seed=1"

# 100 enemies on a player who cannot die.
BUSY: str = """
arena = screen.match
arena.player.hp = arena.max_hp()
arena.player.grace = 1000
del arena.enemies[100:]
while len(arena.enemies) < 100:
    arena.add_enemy(arena.rng.choice(list(type(arena.player.form))), *arena.spawn_point())
"""


def pose(player: Any) -> None:
    player.advance(1700)
