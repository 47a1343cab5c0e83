"""How a troop moves: over bridges, around towers and through crowds."""

from math import sqrt

from pentarcade import TICKS_PER_SECOND, clamp, direction

from .arena import (
    BOTTOM,
    BRIDGES,
    MARGIN,
    MIDDLE,
    PRINCESS_DEPTH,
    RIVER_Y,
    TOP,
    WIDTH,
    ashore,
    waypoint,
)
from .bodies import PRINCESS, TURN, Body, Tower, Troop
from .cards import WIDEST, Card
from .targeting import Sweep, gap

STEP_IN = 4  # a troop walks this far inside its reach, so a small push does not end its fight
FIRMNESS = 0.6  # the share of an overlap that is undone in a turn
SIDESTEP = 0.7  # the share of a push from ahead that is added sideways, to get past
HARDEST_SHOVE = 4.0  # pixels a turn
# A troop that gains less than HEADWAY pixels in JAM_TURNS turns, with no fight within QUEUE of it,
# is in a jam. It then ignores pushes for twice as long, and so squeezes through.
JAM_TURNS, HEADWAY, QUEUE = 9, 9, 25
WALL_GAP = 6  # how far from a tower's wall a walker turns aside
OPEN_GROUND = PRINCESS_DEPTH - PRINCESS.radius - WIDEST - WALL_GAP  # no tower is in the way here
OPEN_TOP, OPEN_BOTTOM = RIVER_Y - OPEN_GROUND, RIVER_Y + OPEN_GROUND
KINGS_LEFT, KINGS_RIGHT = ((bridge + MIDDLE) / 2 for bridge in BRIDGES)  # halfway to a Princess


def steer(
    troop: Troop, card: Card, target: Body, distance: float, sweep: Sweep, towers: list[Tower]
) -> None:
    """Set the velocity that takes a troop to a legal spot by its next turn."""
    x, y = troop.x, troop.y
    stride = clamp(distance - card.reach + STEP_IN, 0.0, card.speed * TURN / TICKS_PER_SECOND)
    walks = not troop.flies
    if walks and not troop.fighting:
        goal_x, goal_y = waypoint(x, y, target.x, target.y)
        ux, uy, _ = direction(goal_x - x, goal_y - y)
        if tower := _tower_near(x, y, towers):
            ux, uy = _round_tower(troop, ux, uy, tower)
    else:
        ux, uy, _ = direction(target.x - x, target.y - y)
    troop.ux, troop.uy = ux, uy
    troop.turns += 1
    if troop.turns % JAM_TURNS == 0:
        if _jammed(troop, sweep):
            troop.squeezes_until = troop.turns + 2 * JAM_TURNS
        troop.mark = (x, y)
    squeezing = troop.turns < troop.squeezes_until and not troop.fighting
    push_x, push_y = (0.0, 0.0) if squeezing else _jostle(troop, sweep)
    if stride or push_x or push_y:
        to_x, to_y = footing(troop, x + ux * stride + push_x, y + uy * stride + push_y, towers)
        troop.vx, troop.vy = (to_x - x) / TURN, (to_y - y) / TURN
    else:
        troop.vx = troop.vy = 0.0


def footing(troop: Troop, x: float, y: float, towers: list[Tower]) -> tuple[float, float]:
    """The spot nearest to (x, y) where this troop can be."""
    if not troop.flies:
        x, y = ashore(x, y)
        if tower := _tower_near(x, y, towers):
            ux, uy, distance = direction(x - tower.x, y - tower.y)
            clearance = tower.radius + troop.radius
            if distance < clearance:
                if not distance:
                    # It is on the tower's exact centre, so leave by the front.
                    uy = 1.0 if tower.seat else -1.0
                x, y = tower.x + ux * clearance, tower.y + uy * clearance
    return clamp(x, MARGIN, WIDTH - MARGIN), clamp(y, TOP + MARGIN, BOTTOM - MARGIN)


def _tower_near(x: float, y: float, towers: list[Tower]) -> Tower | None:
    """The tower that could be in a walker's way here. There is never more than one."""
    if OPEN_TOP < y < OPEN_BOTTOM:
        return None
    column = 0 if x < KINGS_LEFT else 1 if x > KINGS_RIGHT else 2
    return towers[column if y > RIVER_Y else 3 + column]


def _round_tower(troop: Troop, ux: float, uy: float, tower: Tower) -> tuple[float, float]:
    """The heading, turned along the tower's wall if it leads into it."""
    nx, ny, distance = direction(tower.x - troop.x, tower.y - troop.y)
    if distance > tower.radius + troop.radius + WALL_GAP or ux * nx + uy * ny <= 0:
        return ux, uy
    return (-ny, nx) if nx * uy - ny * ux >= 0 else (ny, -nx)


def _jammed(troop: Troop, sweep: Sweep) -> bool:
    if troop.fighting or direction(troop.x - troop.mark[0], troop.y - troop.mark[1])[2] >= HEADWAY:
        return False
    near = sweep.band(troop.y, troop.radius + QUEUE)
    return not any(other.fighting and gap(troop, other) < QUEUE for other in near)


def _jostle(troop: Troop, sweep: Sweep) -> tuple[float, float]:
    """The push from the troops that overlap this one. The heavier of two gives way less."""
    x, y, radius, flies = troop.x, troop.y, troop.radius, troop.flies
    left, right = x - radius - WIDEST, x + radius + WIDEST
    push_x = push_y = 0.0
    for other in sweep.band(y, radius):
        if other is troop or not left < other.x < right or other.flies is not flies:
            continue
        dx, dy, room = x - other.x, y - other.y, radius + other.radius
        squared = dx * dx + dy * dy
        if squared >= room * room:
            continue
        distance = sqrt(squared)
        if distance:
            dx, dy = dx / distance, dy / distance
        else:
            dx = 1.0 if troop.id > other.id else -1.0
        weight = other.radius * other.radius
        force = (room - distance) * FIRMNESS * weight / (weight + radius * radius)
        push_x += dx * force
        push_y += dy * force
        ux, uy = troop.ux, troop.uy
        if not troop.fighting and dx * ux + dy * uy < -0.5:
            # Pushes alone would balance, and leave two Snails nose to nose for ever.
            aside = force * (SIDESTEP if ux * dy - uy * dx >= 0 else -SIDESTEP)
            push_x -= uy * aside
            push_y += ux * aside
    shove = (push_x or push_y) and sqrt(push_x * push_x + push_y * push_y)
    if shove > HARDEST_SHOVE:
        return push_x * HARDEST_SHOVE / shove, push_y * HARDEST_SHOVE / shove
    return push_x, push_y
