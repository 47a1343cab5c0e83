"""Arranges positions for the rule tests."""

from pentarcade.games.tower_clash.rules import start
from pentarcade.games.tower_clash.rules.bodies import Shot

NEVER = 10**9
BLUE_LEFT, BLUE_RIGHT, BLUE_KING, RED_LEFT, RED_RIGHT, RED_KING = range(6)


def quiet_battle():
    """A battle whose towers hold their fire."""
    match = start(1)
    for tower in match.towers:
        tower.ready = NEVER
    return match


def dummy(match, seat, x, y, kind="snail"):
    """A troop that stands still: with this id its turn never comes."""
    troop = match.spawn(seat, kind, x, y)
    del match.troops[troop.id]
    troop.id += 0.5
    match.troops[troop.id] = troop
    return troop


def run(match, ticks):
    return [event for _ in range(ticks) for event in match.step()]


def losses(match, body, ticks):
    """The (tick, HP) of each loss that a body suffers in this time."""
    found = []
    for _ in range(ticks):
        before = body.hp
        match.step()
        if body.hp < before:
            found.append((match.tick, before - body.hp))
    return found


def topple(match, *towers):
    """Destroy towers on one tick, as the rules would: with a shot."""
    for number in towers:
        tower = match.towers[number]
        match.shots.append(Shot(1 - tower.seat, None, tower.x, tower.y, number, 9999, match.tick))
    return match.step()
