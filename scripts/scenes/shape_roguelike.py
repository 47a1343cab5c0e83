"""Shape Roguelike's moments for the pictures and the benchmarks."""

from typing import Any

from ..stage import expose_screen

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
# As large a crowd as an expert's last wave has.
PENTATHLON = """
from game.rules.forms import FORMS

match = screen.match
match.player.grace, match.wave, match.wave_kills = 1000, 10, 0
match.markers.clear()
while len(match.enemies) < match.most_enemies():
    match.add_enemy(match.rng.choice(FORMS), *match.spawn_point())
"""
ALSO_BUSY = {"daily": ASCENT, "pentathlon": PENTATHLON}

SEED, MOMENT = 14, 865  # just after some kills, in a crowd
CLIMB = f"""
from game.rules.ascent.checkpoint import Checkpoint

build = dict(heavy=3, fan=2, rapid=2, orbit=1, vigor=2)
screen.play(Checkpoint(wave=12, kills=242, build=build), {SEED})
"""


def pose(player: Any) -> None:
    player.freeze()
    expose_screen(player.page)
    player.page.evaluate("source => { _pyodide.runPython(source) }", CLIMB)
    player.advance(MOMENT - 60 - player.tick())
    for _ in range(10):  # the floor is only coloured by what crosses it in a drawn frame
        player.advance(6)
