"""Blind scripts for the pentathlon's events: their commands depend only on the tick."""

from collections.abc import Callable, Sequence
from functools import partial

from pentarcade import Command, cos, sin
from pentarcade.games.color_link.rules.commands import Begin, Extend, Release
from pentarcade.games.grid_clash.rules.commands import Fight, Place
from pentarcade.games.grid_clash.rules.units import Kind
from pentarcade.games.powerbound.rules import Hold, Move, Press
from pentarcade.games.shape_roguelike.rules import commands as shape
from pentarcade.games.tower_clash.rules import Deploy

Script = Callable[[int], Sequence[Command]]

_SNAKE = [(row, 4 - column if row % 2 else column) for row in range(4) for column in range(5)]


def scribble(stride: int, length: int, tick: int) -> list[Command]:
    """A finger winds over the board, and lifts after `length` nodes."""
    if tick % stride:
        return []
    stroke, step = divmod(tick // stride, length + 1)
    if step == length:
        return [Release()]
    return [(Extend if step else Begin)(*_SNAKE[(stroke * 7 + step) % len(_SNAKE)])]


def same_army(kinds: Sequence[Kind], rows: Sequence[int], tick: int) -> list[Command]:
    """Each of these rows gets the last of the kinds that can be bought, every two seconds."""
    if tick % 120:
        return []
    return [*(Place(row, kind) for row in rows for kind in kinds), Fight()]


def growing_army(kinds: Sequence[Kind], tick: int) -> list[Command]:
    """One more unit every six seconds, and then from one again."""
    rows = (2, 3, 1, 4, 0, 5)[: 1 + tick // 360 % 6]
    return [] if tick % 360 else same_army(kinds, rows, 0)


def mash(pace: int, stride: int, specials: bool, tick: int) -> list[Command]:
    """Attacks, standing still or walking to and fro."""
    commands: list[Command] = [Hold((1, -1)[tick // stride % 2] if stride else 0)]
    if tick % pace == 0:
        commands.append(Press(Move.SPECIAL if specials and tick // pace % 2 else Move.ATTACK))
    return commands


def spin(turn: float, lap: float, tick: int) -> list[Command]:
    """Fires in circles, standing still or walking in larger ones."""
    aim, way = tick * turn, tick * lap
    walk = shape.Move(cos(way), sin(way)) if lap else shape.Move(0, 0)
    return [shape.Hold(True), shape.Aim(cos(aim), sin(aim)), walk] if tick % 4 == 0 else []


def pile_on(pace: int, x: int, y: int, tick: int) -> list[Command]:
    """Plays each slot in turn on one spot."""
    return [] if tick % pace else [Deploy(tick // pace % 4, x, y)]


_ORDERS = (
    (Kind.SLINGSHOOTTER, Kind.SWORDMAN, Kind.BALLER, Kind.BOMBER),
    (Kind.SLINGSHOOTTER, Kind.BOMBER, Kind.BALLER, Kind.SWORDMAN),
    (Kind.BALLER, Kind.BOMBER, Kind.SWORDMAN, Kind.SLINGSHOOTTER),
)

SCRIPTS: dict[str, list[Script]] = {
    "color-link": [partial(scribble, *way) for way in ((3, 20), (3, 8), (6, 4), (2, 10))],
    "grid-clash": [
        *(partial(same_army, kinds, rows) for kinds in _ORDERS for rows in ((2, 3, 1), range(6))),
        *(partial(growing_army, kinds) for kinds in _ORDERS),
    ],
    "powerbound": [
        partial(mash, pace, stride, specials)
        for pace, specials in ((8, False), (8, True), (40, False))
        for stride in (0, 90)
    ],
    "shape-roguelike": [
        partial(spin, *way) for way in ((0.1, 0), (0.1, 0.012), (0.03, 0.02), (0.012, -0.012))
    ],
    "tower-clash": [
        partial(pile_on, 20, *spot) for spot in ((110, 410), (110, 600), (240, 520), (370, 700))
    ],
}
