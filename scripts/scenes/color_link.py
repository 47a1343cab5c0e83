"""Color Link Arena: the next link is being drawn while the last beast flies apart."""

from typing import Any

QUERY: str = "seed=3"

# A long link being drawn on a full board, with the particles and text of an attack and a hit.
CLASSIC = """
from game.rules.board import Color
from game.rules.events import Attacked, Hurt
match = screen.match
match.hp, match.enemy_hp, match.enemy_max_hp = 100, 900, 1000
match.board, match.refill_at = [Color.BLUE] * 20, None
match.path = [0, 1, 2, 3, 4, 9, 8, 7]
match.handle = lambda command: None
for event in (Attacked(Color.RED, [10, 11, 12, 13, 14, 19], 92, 0), Hurt(9.6)):
    screen.on_event(match, event)
"""
# The same against the Queen, with every relic held and triggered by the link.
EXPEDITION = (
    """
from game.rules.expedition.checkpoint import Checkpoint
from game.rules.expedition.relics import RELICS
from game.rules.events import Landed
if screen.match.wave != 25:
    screen.play(Checkpoint(wave=25, relics=list(RELICS)))
"""
    + CLASSIC
    + """
screen.on_event(match, Landed(match.strike([10, 11, 12, 13, 14, 19])))
"""
)
BUSY = {"classic": CLASSIC, "expedition": EXPEDITION}
ALSO_BUSY = {"daily": EXPEDITION, "pentathlon": CLASSIC}


def pose(player: Any) -> None:
    player.start()
    player.freeze()
    mouse = player.page.mouse

    def trace(*places: tuple[int, int]) -> None:
        first, *rest = (player.locate(f"node:{row}:{column}") for row, column in places)
        mouse.move(*first)
        mouse.down()
        for point in rest:
            mouse.move(*point)
        player.advance(1)

    player.advance(max(0, 100 - player.tick()))
    trace((2, 1), (3, 1), (3, 2))
    mouse.up()
    player.advance(70)
    trace((0, 0), (0, 1), (1, 1), (2, 2), (3, 3))
    mouse.up()
    player.advance(10)
    trace((1, 1), (2, 2), (2, 3), (3, 4), (3, 3), (3, 2), (3, 1))
    player.advance(18)
