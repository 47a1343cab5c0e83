"""The nearest enemies and hazards, as the player's shape sees them."""

from typing import TypeVar

from pentarcade import Command

from ...games.shape_roguelike import GAME
from ...games.shape_roguelike.agent import (
    Aim,
    Dash,
    Enemy,
    GoOn,
    Hazard,
    Hold,
    Move,
    Pick,
    Picture,
    Retire,
    look,
)
from ...games.shape_roguelike.rules.ascent.upgrades import UPGRADES
from ...games.shape_roguelike.rules.forms import FORMS
from . import Task, one_hot

Body = TypeVar("Body", Enemy, Hazard)

WAYS = ((0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
GUNS = len(WAYS) + 1  # at rest, along one of the eight ways, or at the nearest enemy
FIGHTING = GUNS * len(WAYS)  # actions
ENEMIES, HAZARDS, OFFERED, MOST_UPGRADES = 8, 4, 3, 18
EDGE, FAST = 22, 0.35
_FORMS = {form.value: one_hot(number, 5) for number, form in enumerate(FORMS)}
_UPGRADES = {name: number for number, name in enumerate(UPGRADES)}


def observe(picture: Picture) -> list[float]:
    me = picture.me
    values = [me.x / EDGE, me.y / EDGE, me.hp / me.max_hp, me.grace / 36, *_FORMS[me.form]]
    values += picture.wave / 50, len(picture.enemies) / 100, picture.can_dash, picture.at_summit
    for it in (enemies := _nearest(picture.enemies, picture)[:ENEMIES]):
        values += 1, (it.x - me.x) / EDGE, (it.y - me.y) / EDGE, it.vx / FAST, it.vy / FAST
        values += it.radius / 3, it.hp / 500, *(it.warning or (0, 0))
    values += [0] * 9 * (ENEMIES - len(enemies))
    for at in (hazards := _nearest(picture.hazards, picture)[:HAZARDS]):
        values += 1, (at.x - me.x) / EDGE, (at.y - me.y) / EDGE, at.vx / FAST, at.vy / FAST
        values += at.radius / 4, at.life / 180
    values += [0] * 7 * (HAZARDS - len(hazards))
    levels = [0.0] * len(_UPGRADES)
    for name in picture.build:
        levels[_UPGRADES[name]] += 1 / 3
    values += levels[:MOST_UPGRADES]
    for name in picture.offer:
        values += one_hot(_UPGRADES[name], MOST_UPGRADES)
    return values + [0] * MOST_UPGRADES * (OFFERED - len(picture.offer))


def _nearest(bodies: tuple[Body, ...], picture: Picture) -> list[Body]:
    x, y = picture.me.x, picture.me.y
    return sorted(bodies, key=lambda it: (it.x - x) * (it.x - x) + (it.y - y) * (it.y - y))


def mask(picture: Picture) -> list[bool]:
    picks = [slot < len(picture.offer) for slot in range(OFFERED)]
    fighting = [True] + [not (picture.offer or picture.at_summit)] * (FIGHTING - 1)
    return fighting + [picture.can_dash] * len(WAYS) + picks + [picture.at_summit] * 2


def commands(picture: Picture, action: int) -> list[Command]:
    gun, way = divmod(action, len(WAYS))
    if gun > GUNS:
        return [(*map(Pick, range(OFFERED)), GoOn(), Retire())[way]]
    move = Move(*map(float, WAYS[way]))
    if gun == GUNS:
        return [move, Dash()]
    x, y = WAYS[gun] if gun < len(WAYS) else _toward_nearest(picture)
    return [move, Aim(float(x), float(y)), Hold(True)] if x or y else [move, Hold(False)]


def _toward_nearest(picture: Picture) -> tuple[float, float]:
    for it in _nearest(picture.enemies, picture)[:1]:
        return round(it.x - picture.me.x, 1), round(it.y - picture.me.y, 1)  # for a short replay
    return 0, 0


def reward(before: Picture, after: Picture) -> float:
    return (after.score - before.score - max(0, before.me.hp - after.me.hp)) / 100


TASK = Task(
    game=GAME,
    modes=tuple(GAME.modes),
    ticks=6,
    look=look,
    observe=observe,
    mask=mask,
    commands=commands,
    reward=reward,
)
