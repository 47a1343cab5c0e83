"""The CPU in `stocks`. It fights as usual, but avoids the edges and recovers from falls."""

from pentarcade import Rng, clamp

from ..rules import POWERS, Bout, Fighter, Move, Stage
from ..rules.arena import MIDDLE, PIT, Arena, Platform
from ..rules.combat import SHIELD_MINIMUM
from ..rules.hazards import DANGERS
from .cpu import Cpu
from .routes import HAZARD_MARGIN, LAST_MOMENT, TAKE_OFF, Intent, toward
from .sight import Glimpse

FOOTING = 30  # it keeps this far from the end of what it stands on
DRIFT = 0.4  # seconds for which a move in mid-air leaves it to its momentum


class Brawler(Cpu):
    """A `Cpu` for stages with open edges."""

    lost_since: int | None = None  # when it found itself off the stage

    def _decide(self, match: Bout, me: Fighter, foe: Fighter, seen: Glimpse) -> Intent:
        if not me.adrift:
            self.lost_since = None
            if foe.out:
                return Intent(toward(me, MIDDLE) if abs(me.x - MIDDLE) > 150 else 0)
            return careful(me, super()._decide(match, me, foe, seen), match.arena)
        self.lost_since = self.lost_since or match.tick
        if match.tick - self.lost_since < self.level.reaction // 3:
            return Intent(toward(me, MIDDLE))
        return way_back(me, match.arena)

    def _travel(self, me: Fighter, x: float, y: float, arena: Arena) -> Intent | None:
        goal, here = arena.surface_under(x, y), arena.surface_under(me.x, me.y)
        if goal is None:  # they are off the stage, so wait for them at the edge
            return Intent(toward(me, x))
        if goal is here or here is None:
            return None
        if goal.top > here.top:
            return climb(me, goal)
        return Intent() if self.heeds_hazard and goal.top == 0 else descend(me, x, here, arena)

    def _escape(self, me: Fighter, match: Bout) -> Intent | None:
        hazard, arena = match.hazard, match.arena
        top, radius, offset = DANGERS[hazard.stage].top, hazard.radius(arena), me.x - hazard.x
        if abs(offset) > radius + HAZARD_MARGIN or me.floor >= top or me.seat in hazard.caught:
            return None
        too_late = abs(offset) <= radius and me.y < top and hazard.age > -LAST_MOMENT
        if too_late and (me.shield or me.energy >= SHIELD_MINIMUM):
            return Intent(shield=True)
        if hazard.stage is Stage.MAGMA:
            return climb(me, min(arena.platforms, key=lambda each: abs(_spot(me, each) - me.x)))
        side = 1 if offset > 0 else -1
        return Intent(side if arena.ground.spans(hazard.x + side * (radius + FOOTING)) else -side)


def way_back(me: Fighter, arena: Arena) -> Intent:
    """Steer for the stage, and spend each jump as late as it still helps."""
    gap = abs(me.x - MIDDLE) - (arena.ground.right - MIDDLE)
    needs_height = me.vy <= 0 and me.y < gap / 3
    return Intent(toward(me, MIDDLE), Move.JUMP if needs_height and me.spare else None)


def careful(me: Fighter, intent: Intent, arena: Arena) -> Intent:
    """Change an intent so that it does not carry the fighter off the stage."""
    power = POWERS[me.power]
    slide = me.vx * abs(me.vx) / (2 * power.friction) if me.grounded else me.vx * DRIFT
    if intent.move is Move.POWER_JUMP and power.dash:
        slide = power.dash * (intent.steer or me.facing) * DRIFT
    outward = 1 if me.x + slide > MIDDLE else -1
    if arena.floor_under(me.x + slide + outward * FOOTING, me.y) != PIT:
        return intent
    if arena.floor_under(me.x + slide, me.y) == PIT:
        return Intent(-outward)
    return intent._replace(steer=0) if intent.steer == outward else intent


def climb(me: Fighter, goal: Platform) -> Intent:
    spot = _spot(me, goal)
    if me.grounded:
        jumps = abs(spot - me.x) < TAKE_OFF
    else:
        jumps = me.vy <= 0 and me.y < goal.top and Move.JUMP in me.spare
    return Intent(toward(me, spot), Move.JUMP if jumps else None)


def descend(me: Fighter, x: float, here: Platform, arena: Arena) -> Intent:
    """Step off whichever end is on the way to `x`, and has ground under it."""
    ends = {-1: here.left - 2 * FOOTING, 1: here.right + 2 * FOOTING}
    safe = [side for side, end in ends.items() if arena.ground.spans(end)]
    return Intent(min(safe, key=lambda side: abs(ends[side] - me.x) + abs(ends[side] - x)))


def _spot(me: Fighter, platform: Platform) -> float:
    return clamp(me.x, platform.left + FOOTING, platform.right - FOOTING)


def stocks_rival(match: Bout, rng: Rng) -> Brawler | None:
    """The computer in seat 1, unless this is a duel."""
    return Brawler(1, match.cpu, rng) if match.cpu else None
