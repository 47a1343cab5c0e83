"""The computer's fighter.

A normal attack is too quick to react to. So the CPU follows one plan for about half a second at a
time, raises its shield in advance, and prefers plans that beat its opponent's habits.
"""

from enum import Enum

from pentarcade import Bot, Command, Rng, Skill, seconds

from ..rules import COSTS, POWERS, SPECIALS, Bout, Fighter, Hold, Move, Press
from ..rules.arena import TICK, Arena
from ..rules.blasts import WIND_UP as SPECIAL_WIND_UP
from ..rules.combat import BLOCKED_STUN, SHIELD_MINIMUM, WIND_UP
from ..rules.hazards import WARNING
from .levels import LADDER, LEVELS, Level
from .routes import Intent, escape, toward, travel
from .sight import Glimpse, Sight

PLAN_TICKS = (seconds(0.35), seconds(0.7))
COUNTER_DELAY = seconds(0.15)  # it counters this soon after a block, faster than it usually reacts
FAR = 300
SHIELD_RESERVE = SHIELD_MINIMUM + 3
THREAT_MARGIN = 60  # beyond the opponent's reach, where the shield goes up
CAST_CHANCE, HOP_CHANCE, BAIT_CHANCE = 0.6, 0.15, 0.15

Plan = Enum("Plan", "STRIKE CAST GUARD BAIT HOP DAWDLE")


class Cpu(Bot[Bout]):
    """On each tick it looks at the opponent, decides on an `Intent` and sends the commands."""

    def __init__(self, seat: int, skill: Skill, rng: Rng, level: Level | None = None) -> None:
        super().__init__(seat, skill, rng)
        self.level = level or LEVELS[skill]
        self.sight = Sight(self.level.reaction)
        self.plan, self.plan_until = Plan.BAIT, 0
        self.error = 0.0
        self.heeds_hazard = False
        self.punish_from = self.punish_until = self.dodge_until = 0

    def act(self, match: Bout) -> list[Command]:
        me, foe = match.fighters[self.seat], match.fighters[1 - self.seat]
        if match.verdict or match.freeze:
            return []
        self.sight.arena = match.arena
        seen = self.sight.watch(foe)
        self._notice(match, foe, seen)
        if me.stun or me.move:
            self.plan_until = 0
            return []
        steer, move, shield = self._decide(match, me, foe, seen)
        commands: list[Command] = []
        if steer != me.steer or shield != me.wants_shield:
            commands.append(Hold(steer, shield, seat=self.seat))
        if move:
            commands.append(Press(move, seat=self.seat))
        return commands

    def _notice(self, match: Bout, foe: Fighter, seen: Glimpse) -> None:
        """Decide by chance whether to react to a new opening, wind-up or hazard warning."""
        now, level, chance = match.tick, self.level, self.rng.chance
        if foe.exposed and foe.stun == BLOCKED_STUN:
            self.plan_until = 0
            if chance(level.punish):
                self.punish_from, self.punish_until = now + COUNTER_DELAY, now + BLOCKED_STUN
        elif seen.began and now >= self.punish_until and chance(level.punish):
            self.punish_from, self.punish_until = now, now + seen.busy - level.reaction
        if self.sight.noticed_aura() and chance(level.wary):
            self.dodge_until = now + SPECIAL_WIND_UP - level.reaction * 2 // 3 + 6
        if match.hazard.age <= -WARNING:
            self.heeds_hazard = False
        elif match.hazard.age == level.reaction - WARNING:
            self.heeds_hazard = chance(level.wary)

    def _decide(self, match: Bout, me: Fighter, foe: Fighter, seen: Glimpse) -> Intent:
        now = match.tick
        x, y = self.sight.guess(me, WIND_UP)
        if now < self.dodge_until and me.grounded and abs(x - me.x) < FAR:
            return Intent(toward(me, x), Move.JUMP)
        if now < self.punish_until and (intent := self._punish(now, me, foe, x, y)):
            return intent
        if self.heeds_hazard and (intent := self._escape(me, match)):
            return intent
        if now >= self.plan_until:
            self._choose_plan(now, me, seen)
        if self.plan is Plan.DAWDLE and abs(x - me.x) < FAR:
            return Intent()
        apart = abs(y - me.y) > POWERS[me.power].height
        if apart and (intent := self._travel(me, x, y, match.arena)):
            return intent
        return self._fight(me, foe, seen, x, y)

    def _escape(self, me: Fighter, match: Bout) -> Intent | None:
        return escape(me, match.hazard)

    def _travel(self, me: Fighter, x: float, y: float, arena: Arena) -> Intent | None:
        """The way to the surface under (x, y), or None if it is the one underfoot."""
        floor = arena.floor_under(x, y)
        if floor == arena.floor_under(me.x, me.y):
            return None
        # It will not step down from a safe platform while the hazard is about.
        return Intent() if self.heeds_hazard and floor == 0 else travel(me, x, floor)

    def _punish(self, now: int, me: Fighter, foe: Fighter, x: float, y: float) -> Intent | None:
        if now < self.punish_from:
            return Intent()
        if foe.exposed:
            x, y = foe.x, foe.y
        left = self.punish_until - now
        if left > SPECIAL_WIND_UP + 4 and self._can_cast(me, x, y):
            return Intent(move=Move.SPECIAL)
        if self._can_strike(me, x, y):
            return Intent(toward(me, x), Move.ATTACK)
        power = POWERS[me.power]
        in_time = abs(x - me.x) - power.reach < power.speed * TICK * (left - WIND_UP / 2)
        return Intent(toward(me, x)) if in_time else None

    def _choose_plan(self, now: int, me: Fighter, seen: Glimpse) -> None:
        level, rng = self.level, self.rng
        self.plan_until = now + rng.integer(*PLAN_TICKS)
        self.error = rng.uniform(-level.misjudge, level.misjudge)
        if rng.chance(level.guard * self.sight.swings) and not me.shield_broken:
            self.plan = Plan.GUARD
        elif rng.chance(level.dawdle):
            self.plan = Plan.DAWDLE
        elif me.energy >= COSTS[Move.SPECIAL] and (seen.shield or rng.chance(CAST_CHANCE)):
            self.plan = Plan.CAST
        elif rng.chance(HOP_CHANCE):
            self.plan = Plan.HOP
        else:
            self.plan = Plan.BAIT if seen.shield or rng.chance(BAIT_CHANCE) else Plan.STRIKE

    def _fight(self, me: Fighter, foe: Fighter, seen: Glimpse, x: float, y: float) -> Intent:
        forward, gap = toward(me, x), abs(x - me.x)
        threat = POWERS[foe.power].reach + THREAT_MARGIN
        untouchable = seen.invulnerable - self.level.reaction > WIND_UP
        plan = Plan.BAIT if untouchable and self.plan is not Plan.GUARD else self.plan
        if plan is Plan.GUARD and me.invulnerable <= WIND_UP:
            if me.energy >= (2 if me.shield else SHIELD_RESERVE):
                # Someone who stands still now may have set off unseen.
                near = gap < threat + self.level.reaction * 2
                return Intent(forward, shield=near)
            plan = Plan.BAIT
        if plan is Plan.CAST and self._can_cast(me, *self.sight.guess(me, SPECIAL_WIND_UP)):
            return Intent(move=Move.SPECIAL)
        if self._can_strike(me, x, y) and not (seen.shield or untouchable):
            return Intent(forward, Move.ATTACK)
        if plan is Plan.BAIT or seen.shield:
            return Intent(-forward if gap < threat else forward if gap > FAR else 0)
        if plan is Plan.HOP and me.grounded and gap < FAR:
            rich = me.energy >= COSTS[Move.POWER_JUMP] + COSTS[Move.SPECIAL]
            return Intent(forward, Move.POWER_JUMP if rich else Move.JUMP)
        return Intent(forward)

    def _can_strike(self, me: Fighter, x: float, y: float) -> bool:
        power, time = POWERS[me.power], WIND_UP * TICK
        gap = abs(x - me.x - me.vx * time * 0.7) + self.error
        return gap <= power.reach and abs(y - me.y - me.vy * time) <= power.height

    def _can_cast(self, me: Fighter, x: float, y: float) -> bool:
        if me.energy < COSTS[Move.SPECIAL] or not me.grounded:
            return False
        return abs(x - me.x) + self.error <= SPECIALS[me.hero].reach and abs(y - me.y) < 40


def rival(match: Bout, rng: Rng) -> Cpu | None:
    """The computer in seat 1, unless this is a duel."""
    return Cpu(1, match.cpu, rng) if match.cpu else None


def ladder_rival(match: Bout, rng: Rng) -> Cpu | None:
    """The CPU opponent for this stage of the arcade ladder."""
    return Cpu(1, match.cpu, rng, LADDER[match.stage]) if match.cpu else None
