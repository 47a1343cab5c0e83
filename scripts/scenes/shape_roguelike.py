"""Shape Roguelike's moments for the pictures and the benchmarks."""

from typing import Any

QUERY: str = "autoplay&seed=3&mode=ascent"

# 100 enemies on a player who cannot be hurt.
CLASSIC = """
from game.rules.forms import FORMS

match = screen.match
match.player.grace = 1000
match.markers.clear()
del match.enemies[100:]
while len(match.enemies) < 100:
    match.add_enemy(match.rng.choice(FORMS), *match.spawn_point())
"""
# Far past the summit: an elite and a full crowd, against all four evolutions and ricochets.
ASCENT = """
from game.rules.ascent.builds import LEADS_TO
from game.rules.ascent.checkpoint import Checkpoint
from game.rules.ascent.upgrades import TOP_LEVEL
from game.rules.forms import FORMS

if screen.match.wave != 27:
    build = dict.fromkeys(LEADS_TO, TOP_LEVEL) | {"ricochet": 2}  # 26 picks, as by this wave
    screen.play(Checkpoint(wave=27, build=build, victory=True))
match = screen.match
match.player.grace, match.wave_kills, match.wave_began = 1000, 0, match.clock
match.leader.hp = match.leader.max_hp
match.markers.clear()
while len(match.enemies) < match.most_enemies():
    match.add_enemy(match.rng.choice(FORMS), *match.spawn_point())
"""
BUSY = {"classic": CLASSIC, "ascent": ASCENT}

MOMENT = 6_489  # just after a mutation, beside an elite and a crowd


def pose(player: Any) -> None:
    player.freeze()
    player.advance(MOMENT - player.tick())
