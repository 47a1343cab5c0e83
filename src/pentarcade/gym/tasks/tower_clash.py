"""The field is a coarse grid, with one's own half always first, so that either seat looks alike."""

from functools import cache

from pentarcade import Command

from ...games.tower_clash import GAME
from ...games.tower_clash.agent import Card, Deploy, Picture, Tower, Troop, look
from . import Task

SPOTS = [(x, depth) for depth in (40, 140, 300) for x in (110, 240, 370)]
LANES, BANDS = 2, 8
HALF_WIDTH, HALF_LENGTH = 240, 340
TOWER_HP = (2000, 2000, 3400)


def observe(picture: Picture) -> list[float]:
    values = [picture.clock / 7200, picture.elixir / 10]
    for card in (*picture.hand, picture.next_card):
        values += _card(card)
    for towers in (picture.my_towers, picture.their_towers):
        values += [tower.hp / full for tower, full in zip(towers, TOWER_HP, strict=True)]
    return values + _grid(picture.my_troops) + _grid(picture.their_troops)


@cache
def _card(it: Card) -> tuple[float, ...]:
    strength = (it.hp / 2400, it.damage / it.interval / 2, it.speed / 80, it.reach / 160)
    return it.cost / 10, it.creatures / 4, *strength, it.splash > 0, it.flies, it.siege


def _grid(troops: tuple[Troop, ...]) -> list[float]:
    cells = [0.0] * (BANDS * LANES * 3)
    for card, x, depth, hp in troops:
        band = int((HALF_LENGTH - depth) * BANDS / (2 * HALF_LENGTH))
        first = 3 * (band * LANES + (x >= HALF_WIDTH))
        cells[first] += hp / 3000
        cells[first + 1] += card.damage / card.interval / 5
        cells[first + 2] += card.flies / 4
    return cells


def mask(picture: Picture) -> list[bool]:
    allowed = [True]
    for card in picture.hand:
        allowed += [card.cost <= picture.elixir] * len(SPOTS)
    return allowed


def commands(picture: Picture, action: int) -> list[Command]:
    if not action:
        return []
    slot, spot = divmod(action - 1, len(SPOTS))
    x, depth = SPOTS[spot]
    return [Deploy(slot, x, picture.y_at(depth))]


def reward(before: Picture, after: Picture) -> float:
    dealt = _hp(before.their_towers) - _hp(after.their_towers)
    return (dealt - _hp(before.my_towers) + _hp(after.my_towers)) / TOWER_HP[0]


def _hp(towers: tuple[Tower, ...]) -> int:
    left, right, king = towers
    return left.hp + right.hp + king.hp


TASK = Task(
    game=GAME,
    modes=tuple(GAME.modes),
    ticks=30,
    look=look,
    observe=observe,
    mask=mask,
    commands=commands,
    reward=reward,
)
