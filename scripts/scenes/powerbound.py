"""Powerbound Arena, posed for its pictures and loaded for the benchmark."""

from importlib import import_module
from typing import Any

QUERY: str = "seed=1"

# Two fighters who cannot fall and can always afford a special, with the hazard ever on its way.
CLASSIC = """
match = screen.match
match.clock = 5000
match.hazard.age = max(match.hazard.age, -61)
for fighter in match.fighters:
    fighter.hp, fighter.energy = 100, max(fighter.energy, 50.0)
"""
# The same on a tower, where every blow throws far and the camera follows.
STOCKS = CLASSIC + "match.lives, match.damage = [3, 3], [90, 90]"
BUSY = {"classic": CLASSIC, "stocks": STOCKS}
# The bot leaves once it has done every drill, so it starts again before that.
PRACTICE = "if screen.match.tick > 150: screen.play()" + CLASSIC
ALSO_BUSY = {"arcade": CLASSIC, "practice": PRACTICE, "pentathlon": CLASSIC}

ARRANGE = """
from game.rules import Move, Press, Setup, Stage
screen.play(Setup("lumen", "ember", Stage.SKYLINE, None))
screen.speed = 0
match = screen.match
lumen, ember = match.fighters
match.clock, match.hazard.age, match.hazard.x = 4600, -44, 860.0
lumen.x, lumen.hp, lumen.energy = 590.0, 52, 78.0
ember.x, ember.hp, ember.energy = 715.0, 76, 31.0
ember.y, ember.vy, ember.grounded = 60.0, 330.0, False
screen.send(Press(Move.SPECIAL))
"""


def pose(player: Any) -> None:
    """Lumen's Prism Ray catches Ember in mid-jump, as a satellite comes down."""
    ask = import_module("tests.support.spies").watch_screen(player)
    ask(f"exec({ARRANGE!r})")
    player.freeze()
    player.advance(29)
