"""Arranges positions in a running page."""

from tests.support.spies import watch_screen

NAME = "shape-roguelike"
SMALL = (640, 400)  # WebGL is drawn in software here, at a cost for each pixel

OPENING = """
from game.rules.ascent.upgrades import *
from game.rules.ascent.checkpoint import *
from game.rules.events import *
from game.rules.forms import *
match = screen.match
"""
EMPTY = """
match.enemies.clear(); match.markers.clear(); match.spawn_in = 10**9
match.player.x = match.player.y = 0; match.player.hp = match.max_hp()
screen.effects.clear()
"""
DOOM = EMPTY + "match.player.hp = 1; match.player.grace = 0; match.add_enemy(Form.SQUARE, 1, 0)"
CLEAR_WAVE = "match.wave_kills = 99"


def arrange(player, source=""):
    """Run Python beside the match."""
    if not player.page.evaluate("_pyodide.globals.has('screen')"):
        watch_screen(player)
    player.page.evaluate("source => { _pyodide.runPython(source) }", OPENING + source)
    player.frames()
