"""Grid Clash's moments for the pictures and the benchmarks."""

from typing import Any

QUERY: str = "seed=1"

# Twelve units in range of each other that cannot die: eight spray pebbles, and four do the rest.
CLASSIC = """
from game.rules.units import Kind, Side, Unit
kinds = [Kind.SLINGSHOOTTER] * 4 + [Kind.COLOR_FIGHTER, Kind.BALLER]
if [unit.kind for unit in screen.match.units] != kinds * 2:
    screen.match.shots.clear()
    screen.match.units[:] = [
        Unit(6 * half + row, kind, side, row, 300 + (half - 0.5) * gap, 30 + 60 * row, 100)
        for half, side in enumerate(Side)
        for row, (kind, gap) in enumerate(zip(kinds, (210, 210, 210, 210, 50, 40)))
    ]
for unit in screen.match.units:
    unit.hp = 100
"""
# The same in the last round, with every unit at the top rank.
DRAFT = (
    """
from game.rules.draft.campaign import Checkpoint
from game.rules.units import TOP_RANK
if screen.match.wins != 9:
    screen.play(Checkpoint(wins=9, lives=1, fighting=True))
"""
    + CLASSIC
    + """
    unit.rank = TOP_RANK
    unit.hp = unit.stats.hp
"""
)
BUSY = {"classic": CLASSIC, "draft": DRAFT}
# An event's battle speeds up until it ends, so the bot plays its first two puzzles over and over.
PENTATHLON = "if screen.match.number == 2: screen.play()"
ALSO_BUSY = {"puzzles": CLASSIC, "daily": CLASSIC, "pentathlon": PENTATHLON}

ARMIES = {
    "blue": ("swordman", "slingshootter", "baller", "rocketeer", "color_fighter", "bomber"),
    "red": ("bomber", "color_fighter", "swordman", "slingshootter", "baller", "rocketeer"),
}


def pose(player: Any) -> None:
    for side, army in ARMIES.items():
        for row, kind in enumerate(army):
            player.page.click(f"[data-action={kind}]")
            player.page.mouse.click(*player.locate(f"row:{side}:{row}"))
    player.start()
    player.freeze()
    player.page.evaluate(
        "() => { while (arcade.state().units.every(u => u.hp)) arcade.advance(2) }"
    )
    player.advance(6)
