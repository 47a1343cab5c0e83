"""Tower Clash, posed for its pictures and loaded for the benchmark."""

from importlib import import_module
from typing import Any

QUERY: str = "seed=4"

# Sixty troops of every kind, fighting at both bridges, and nothing that could end the match.
CROWD = """
from game.rules import CARDS, arena

match = screen.match
if match.tick > 6000:  # wind the clock back, and every timer with it
    match.tick -= 6000
    match.shots.clear()
    for body in (*match.towers, *match.troops.values()):
        body.ready -= 6000
    for troop in match.troops.values():
        troop.born -= 6000
for tower in match.towers:
    tower.hp = tower.castle.hp
while len(match.troops) < 60:
    n = match.next_id
    seat = int(sum(troop.seat for troop in match.troops.values()) * 2 < len(match.troops))
    x = arena.BRIDGES[n // 2 % 2] + n * 37 % 120 - 60
    match.spawn(seat, list(CARDS)[n % 7], x, arena.y_at(seat, 40 + n * 53 % 110))
"""
LAST_RIVAL = """
from game.rules.ladder import LadderSetup, Rival

if screen.match.rival is not Rival.AURELIA:
    screen.play(LadderSetup(Rival.AURELIA))
"""
BUSY = {"classic": CROWD, "ladder": LAST_RIVAL + CROWD}
ALSO_BUSY = {"pentathlon": CROWD}

# Blue holds the left bridge and red the right, while Bats and Archers trade blows between them.
ARRANGE = """
from game.rules.ladder import LadderSetup, Rival

screen.mode = "ladder"
screen.play(LadderSetup(Rival.FLIT))
screen.speed = 0
match = screen.match
match.tick, match.players[0].elixir = 2700, 5
for tower, hp in zip(match.towers, (1650, 1200, 3400, 900, 1750, 3400)):
    tower.hp = hp
blue = {
    "boulder": [(102, 386)], "fox": [(142, 424)], "snail": [(52, 446)], "bat": [(216, 404)],
    "archer": [(196, 452), (296, 446)], "mudling": [(382, 416)],
    "mite": [(346, 420), (330, 440), (414, 436)],
}
red = {
    "mudling": [(126, 346)], "mite": [(84, 340), (62, 328), (160, 326)], "bat": [(256, 380)],
    "archer": [(214, 316), (290, 322)], "boulder": [(358, 374)], "fox": [(398, 340)],
    "snail": [(436, 312)],
}
for seat, army in enumerate((blue, red)):
    for kind, spots in army.items():
        for x, y in spots:
            troop = match.spawn(seat, kind, x, y)
            troop.born, troop.ready = match.tick - 60, match.tick + troop.id * 7 % 24
"""


def pose(player: Any) -> None:
    """Every creature of both sides meets at the river."""
    ask = import_module("tests.support.spies").watch_screen(player)
    ask(f"exec({ARRANGE!r})")
    player.freeze()
    player.advance(26)
