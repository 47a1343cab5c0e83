"""Finding the way in the walled arena: up to a platform, down from one, and out of a hazard."""

from typing import NamedTuple

from pentarcade import clamp

from ..rules import COSTS, Fighter, Move, Stage
from ..rules.arena import HIGH, LEFT_WALL, LOW, MIDDLE, RIGHT_WALL, WALLED
from ..rules.combat import SHIELD_MINIMUM
from ..rules.hazards import DANGERS, Hazard

CLOSE_ENOUGH = 12
HAZARD_MARGIN = 45
TAKE_OFF = 70  # how far outside a platform's end a jump onto it may begin
LAST_MOMENT = 8  # ticks before a hazard strikes, when it is too late to run


class Intent(NamedTuple):
    """What to do with this tick."""

    steer: int = 0
    move: Move | None = None
    shield: bool = False


def toward(me: Fighter, x: float) -> int:
    return 0 if abs(x - me.x) < CLOSE_ENOUGH else 1 if x > me.x else -1


def travel(me: Fighter, x: float, floor: float) -> Intent:
    """Head for `x` on the surface at height `floor`, which is not the one underfoot."""
    if floor == 0:
        ledge = LOW if me.x < MIDDLE else HIGH
        nearer_left = me.x + x < ledge.left + ledge.right
        return Intent(-1 if nearer_left else 1)
    goal = LOW if floor == LOW.top else HIGH
    spot = clamp(me.x, goal.left + 2 * CLOSE_ENOUGH, goal.right - 2 * CLOSE_ENOUGH)
    steer = toward(me, spot)
    if not me.grounded:
        return Intent(steer)
    if me.y > 0:  # from the other platform, with a running jump off its very end
        at_end = WALLED.floor_under(me.x + steer * CLOSE_ENOUGH, me.y) != me.y
        return Intent(steer, Move.JUMP if at_end else None)
    move = Move.JUMP if goal is LOW else Move.POWER_JUMP
    ready = abs(spot - me.x) < TAKE_OFF and me.energy >= COSTS[move]
    return Intent(steer, move if ready else None)


def escape(me: Fighter, hazard: Hazard) -> Intent | None:
    """The way out of a warned zone, or None for someone who is clear of it."""
    danger = DANGERS[hazard.stage]
    edge = danger.radius + HAZARD_MARGIN
    offset = me.x - hazard.x
    if (
        abs(offset) > edge
        or WALLED.floor_under(me.x, me.y) >= danger.top
        or me.seat in hazard.caught
    ):
        return None
    inside = abs(offset) <= danger.radius and me.y < danger.top
    if inside and hazard.age > -LAST_MOMENT and (me.shield or me.energy >= SHIELD_MINIMUM):
        return Intent(shield=True)
    if hazard.stage is Stage.MAGMA:
        high = me.x > HIGH.left - TAKE_OFF and (me.energy >= COSTS[Move.POWER_JUMP] or me.y > 0)
        return travel(me, me.x, HIGH.top if high else LOW.top)
    side = 1 if offset > 0 else -1
    return Intent(side if LEFT_WALL < hazard.x + side * danger.radius < RIGHT_WALL else -side)
