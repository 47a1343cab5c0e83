"""Arranges positions for the rule tests."""

from pentarcade.games.tower_clash.rules import Kind, start
from pentarcade.games.tower_clash.rules.bodies import Shot

NEVER = 10**9
BLUE_LEFT, BLUE_RIGHT, BLUE_KING, RED_LEFT, RED_RIGHT, RED_KING = range(6)


def quiet_battle():
    """A battle whose towers hold their fire."""
    battle = start(1)
    for tower in battle.towers:
        tower.ready = NEVER
    return battle


def dummy(battle, seat, x, y, kind=Kind.SNAIL):
    """A troop that stands still: with this id its turn never comes."""
    troop = battle.spawn(seat, kind, x, y)
    del battle.troops[troop.id]
    troop.id += 0.5
    battle.troops[troop.id] = troop
    return troop


def run(battle, ticks):
    return [event for _ in range(ticks) for event in battle.step()]


def losses(battle, body, ticks):
    """The (tick, HP) of each loss that a body suffers in this time."""
    found = []
    for _ in range(ticks):
        before = body.hp
        battle.step()
        if body.hp < before:
            found.append((battle.tick, before - body.hp))
    return found


def topple(battle, *towers):
    """Destroy towers on one tick, as the rules would: with a shot."""
    for number in towers:
        tower = battle.towers[number]
        battle.shots.append(Shot(1 - tower.seat, None, tower.x, tower.y, number, 9999, battle.tick))
    return battle.step()
