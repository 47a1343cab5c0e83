"""A step touches one node, as a finger does."""

from itertools import product

from pentarcade import Command

from ...games.color_link import GAME
from ...games.color_link.agent import (
    Begin,
    Color,
    Extend,
    GoOn,
    Pick,
    Picture,
    Release,
    Retire,
    look,
)
from ...games.color_link.rules.expedition.bosses import BossId
from ...games.color_link.rules.expedition.relics import RELICS
from . import Task, one_hot

CELLS = list(product(range(4), range(5)))
OFFERED, MOST_RELICS, MOST_BOSSES = 3, 16, 5
_NUMBERS = {cell: number for number, cell in enumerate(CELLS)}
_COLORS = {None: [0.0] * 4} | {color: one_hot(n, 4) for n, color in enumerate(Color)}
_RELICS = {relic: number for number, relic in enumerate(RELICS)}
_BOSSES: dict[str | None, int] = {boss: number for number, boss in enumerate(BossId)}


def observe(picture: Picture) -> list[float]:
    values: list[float] = []
    for row in picture.board:
        for color in row:
            values += _COLORS[color]
    values += _marked(picture.path)
    values += _marked(picture.path[-1:])
    values += picture.wave / 50, picture.hp / 100, picture.enemy_hp / picture.enemy_max_hp
    values += picture.damage / max(1, picture.enemy_hp), picture.threat, picture.slowed
    if picture.poise:  # only an expedition has poise, and the values that follow
        values += _expedition(picture)
    return values


def _expedition(picture: Picture) -> list[float]:
    values = [picture.poise / len(CELLS), picture.at_summit, *_COLORS[picture.armor]]
    values += _marked(picture.locked) + _marked((picture.wild,) if picture.wild else ())
    values += one_hot(_BOSSES.get(picture.boss), MOST_BOSSES)
    for relics in (picture.relics, *(picture.offer[n : n + 1] for n in range(OFFERED))):
        held = [0.0] * len(_RELICS)
        for relic in relics:
            held[_RELICS[relic]] = 1
        values += held[:MOST_RELICS]
    return values


def _marked(cells: tuple[tuple[int, int], ...]) -> list[float]:
    marks = [0.0] * len(CELLS)
    for cell in cells:
        marks[_NUMBERS[cell]] = 1
    return marks


def mask(picture: Picture) -> list[bool]:
    nodes = [False] * len(CELLS)
    for cell in picture.steps:
        nodes[_NUMBERS[cell]] = True
    picks = [slot < len(picture.offer) for slot in range(OFFERED)]
    return [True, *nodes, bool(picture.path), *picks, picture.at_summit, picture.at_summit]


def commands(picture: Picture, action: int) -> list[Command]:
    if not action:
        return []
    if action <= len(CELLS):
        return [(Extend if picture.path else Begin)(*CELLS[action - 1])]
    others = (Release(), *map(Pick, range(OFFERED)), GoOn(), Retire())
    return [others[action - 1 - len(CELLS)]]


def reward(before: Picture, after: Picture) -> float:
    return _progress(after) - _progress(before) + (after.hp - before.hp) / 100


def _progress(picture: Picture) -> float:
    """Enemies beaten, with the share of this one. At the summit the next has yet to come."""
    return picture.wave - (1 if picture.at_summit else picture.enemy_hp / picture.enemy_max_hp)


TASK = Task(
    game=GAME,
    modes=tuple(GAME.modes),
    ticks=15,
    look=look,
    observe=observe,
    mask=mask,
    commands=commands,
    reward=reward,
)
