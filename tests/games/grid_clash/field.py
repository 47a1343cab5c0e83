"""Arranges positions for the rule tests."""

from pentarcade import Rng
from pentarcade.games.grid_clash.rules.match import Battle
from pentarcade.games.grid_clash.rules.units import Kind, Side, Unit

BALLER, BOMBER, SWORDMAN, ROCKETEER, PAINTER, SLING = Kind
FOR_EVER = 10**6


def battle_of(blue, red, seed=1):
    """Each army is a list of (kind, x, y). Units are numbered in that order, blue first."""
    units = []
    for side, army in zip(Side, (blue, red), strict=True):
        for row, (kind, x, y) in enumerate(army):
            units.append(Unit(len(units), kind, side, row, x, y, kind.stats.hp))
    return Battle(Rng(seed), 600, 360, units)


def against_dummies(kind, *places, hp=None, seed=1):
    """One blue unit at (100, 100), and red ones that never move or attack."""
    battle = battle_of([(kind, 100, 100)], [(BALLER, x, y) for x, y in places], seed)
    for dummy in battle.units[1:]:
        dummy.stun, dummy.hp = FOR_EVER, hp or dummy.hp
    return battle


def run(battle, ticks, wanted=object):
    """Returns (tick, event) for each event of the wanted type."""
    return [
        (battle.tick, event)
        for _ in range(ticks)
        for event in battle.step()
        if isinstance(event, wanted)
    ]
