"""Tower Clash, posed for its pictures and loaded for the benchmark."""

from typing import Any

QUERY: str = "seed=4"
SPOTS = ("90:520", "390:600", "160:560", "330:500", "60:620")

# Sixty troops of every kind, fighting at both bridges, and nothing that could end the match.
BUSY: str = """
from game.rules import Kind, arena

battle = screen.match
if battle.tick > 6000:  # wind the clock back, and every timer with it
    battle.tick -= 6000
    battle.shots.clear()
    for body in (*battle.towers, *battle.troops.values()):
        body.ready -= 6000
    for troop in battle.troops.values():
        troop.born -= 6000
for tower in battle.towers:
    tower.hp = tower.castle.hp
while len(battle.troops) < 60:
    n = battle.next_id
    seat = int(sum(troop.seat for troop in battle.troops.values()) * 2 < len(battle.troops))
    x = arena.BRIDGES[n // 2 % 2] + n * 37 % 120 - 60
    battle.spawn(seat, list(Kind)[n % 7], x, arena.y_at(seat, 40 + n * 53 % 110))
"""


def pose(player: Any) -> None:
    """Play a card every few seconds, lane by lane, and stop with the next one in hand."""
    player.start()
    for n in range(14):
        player.advance(105)
        player.page.keyboard.press(str(n % 4 + 1))
        player.page.mouse.click(*player.locate(f"field:{SPOTS[n % len(SPOTS)]}"))
    player.advance(150)
    player.page.keyboard.press("2")
    player.page.mouse.move(*player.locate("field:250:490"))
    player.frames()
