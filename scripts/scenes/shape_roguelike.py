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
# No more frames are asked for, so the sparks hang in the air however slow the screenshot is.
FREEZE_AT = """async moment => {
  const lastFrame = new Promise(requestAnimationFrame);
  window.requestAnimationFrame = () => 0;
  await lastFrame;
  arcade.advance(moment - arcade.tick());
}"""


def pose(player: Any) -> None:
    player.page.evaluate(FREEZE_AT, MOMENT)
