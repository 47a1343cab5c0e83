"""Chooses each unit's pose from its cooldown and position, so poses suit any battle speed."""

from math import pi, sin

from ..rules.match import Battle
from ..rules.units import Side, Unit
from .art.poses import Pose
from .cues import Motion

FLINCH, DROP = 0.24, 0.3  # seconds
STRIKE, RECOVER, WIND_UP = 9, 18, 18  # ticks
STEP = 3.2  # the distance that a unit walks during one pose of the march
WARNING = 26  # how far short of its reach a unit winds up its first blow
MARCH = (Pose.STRIDE, Pose.LEFT_STEP, Pose.STRIDE, Pose.RIGHT_STEP)
IDLE = ((Pose.STAND,) * 3 + (Pose.BREATHE,) * 3) * 3 + (Pose.BLINK,)
WINNERS: dict[str | None, Side] = {"win": Side.BLUE, "loss": Side.RED}

Act = tuple[Pose, float, float]  # the pose, and its offset from where the unit stands


def act(match: Battle, unit: Unit, motion: Motion, now: float) -> Act:
    if match.result:
        if WINNERS.get(match.result) is unit.side:
            return Pose.CHEER, 0, -11 * abs(sin(now * 7 + unit.number * 1.3))
    elif unit.stun:
        return Pose.STUNNED, 1.5 * sin(now * 9), 0
    elif unit.cooldown and (since := unit.stats.cooldown - unit.cooldown) < min(
        STRIKE, unit.cooldown
    ):
        thrust = 1 - since / RECOVER
        return Pose.STRIKE, motion.lunge[0] * thrust, motion.lunge[1] * thrust
    elif (left := 1 - (now - motion.hurt) / FLINCH) > 0:
        return Pose.FLINCH, (-6 if unit.side is Side.BLUE else 6) * left, 0
    elif unit.dx or unit.dy:
        step = int((unit.x + unit.y) / STEP)
        if motion.closing and unit.cooldown < WIND_UP:
            return Pose.CHARGE if step % 2 else Pose.WIND_UP, 0, 0
        return MARCH[step % 4], 0, 0
    elif unit.cooldown:
        if unit.cooldown < WIND_UP:
            return Pose.WIND_UP, 0, 0
        if (thrust := 1 - since / RECOVER) > 0:
            return Pose.RECOVER, motion.lunge[0] * thrust, motion.lunge[1] * thrust
    elif (dropped := (now - motion.placed) / DROP) < 1:
        return Pose.CHEER, 0, -14 * (1 - dropped) ** 2 - 3 * sin(pi * dropped)
    return IDLE[int(now * 6 + unit.number * 7) % len(IDLE)], 0, 0


def closing(match: Battle, unit: Unit) -> bool:
    """Whether an enemy is nearly in reach."""
    stats = unit.stats
    reach = (stats.range + stats.margin + WARNING) ** 2
    return any(
        (other.x - unit.x) ** 2 + (other.y - unit.y) ** 2 < reach
        for other in match.units
        if other.side is not unit.side and other.hp
    )
