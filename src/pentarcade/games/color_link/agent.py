"""For writing your own bot: what it can see, and the commands that it can send.

A cell is (row, column), from (0, 0) at the top left to (3, 4). A link is `Begin`, an `Extend` for
each further node, and `Release`, in one tick or over many.
"""

from typing import NamedTuple

from .rules import board
from .rules.board import Color
from .rules.commands import Begin, Extend, GoOn, Pick, Release, Retire
from .rules.expedition.match import Expedition
from .rules.match import Battle

__all__ = ["Begin", "Color", "Extend", "GoOn", "Pick", "Picture", "Release", "Retire"]

Cell = tuple[int, int]


class Picture(NamedTuple):
    """The battle as a player sees it. It does not show which colours will come next."""

    tick: int
    board: tuple[tuple[Color | None, ...], ...]  # by row; None is a cell that is waiting to refill
    path: tuple[Cell, ...]  # the link so far
    steps: tuple[Cell, ...]  # the cells that may begin the link, or extend it
    damage: int  # what `Release` would deal now
    wave: int
    hp: float
    enemy_hp: int
    enemy_max_hp: int
    threat: float  # the enemy's gauge, from 0 to 1; the enemy attacks at 1
    slowed: bool
    # The other fields are used only on an expedition.
    relics: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()  # relics to choose from; the battle waits for a `Pick`
    at_summit: bool = False  # the Queen is beaten; the battle waits for `GoOn` or `Retire`
    boss: str | None = None  # the boss whose special rule applies now
    armor: Color | None = None
    locked: tuple[Cell, ...] = ()
    wild: Cell | None = None  # the cell whose node matches any colour
    poise: int = 0  # how many nodes a link needs to empty the gauge


_place = [board.place_of(cell) for cell in board.CELLS].__getitem__
_ROWS = [slice(first, first + board.COLUMNS) for first in board.CELLS[:: board.COLUMNS]]


def look(match: Battle, seat: int) -> Picture:
    """Return what a bot may see of the match. The engine passes it to your bot."""
    nodes, strike = tuple(match.board), match.preview()
    waiting = isinstance(match, Expedition) and (match.offer or match.at_summit)
    steps = () if waiting else dict.fromkeys(match.next_steps(match.path))
    battle = (
        match.tick,
        tuple([nodes[row] for row in _ROWS]),
        tuple(map(_place, match.path)),
        tuple(map(_place, steps)),
        strike.damage if strike else 0,
        *(match.wave, match.hp, match.enemy_hp, match.enemy_max_hp, match.threat, match.slowed),
    )
    if not isinstance(match, Expedition):
        return Picture(*battle)
    return Picture(
        *battle,
        relics=tuple(match.relics),
        offer=tuple(match.offer),
        at_summit=match.at_summit,
        boss=match.trick.value if match.trick else None,
        armor=match.armor,
        locked=tuple(map(_place, match.locked)),
        wild=None if match.wild is None else _place(match.wild),
        poise=match.poise,
    )
