"""Left and right are mirrored to keep the opponent ahead, which halves what must be learnt."""

from pentarcade import Command

from ...games.powerbound import GAME
from ...games.powerbound.agent import Fighter, Hold, Move, Picture, Press, look
from ...games.powerbound.rules import COSTS
from . import Task

STEERS = (0, 1, -1)  # stand, toward the foe, away
BUTTONS = (None, "shield", Move.ATTACK, Move.SPECIAL, Move.JUMP, Move.POWER_JUMP)
MIDDLE = 640
NEAR = 160  # distances are also given at this finer scale, since a few pixels decide a hit
PLATFORMS = 4


def ahead(picture: Picture) -> int:
    return 1 if picture.foe.x >= picture.me.x else -1


def observe(picture: Picture) -> list[float]:
    me, foe, way = picture.me, picture.foe, ahead(picture)
    gap, rise = abs(foe.x - me.x), foe.y - me.y
    values = [gap / MIDDLE - 1, gap / NEAR * 2 - 1, rise / NEAR, picture.clock / 5400]
    values += _fighter(me, way)
    values += _fighter(foe, way)
    blast = next((each for each in picture.blasts if not each.mine), None)
    if blast:
        values += 1, (blast.x - me.x) * way / 320, (blast.y - me.y) / NEAR, blast.age / 30
    else:
        values += 0, 0, 0, 0
    if hazard := picture.hazard:
        offset = (hazard.x - me.x) * way
        values += 1, offset / 320, (hazard.radius - abs(offset)) / NEAR, hazard.strikes_in / 60
    else:
        values += 0, 0, 0, 0
    platforms = picture.platforms[:PLATFORMS]
    for left, right, top in platforms:
        back, front = (left - me.x, right - me.x) if way > 0 else (me.x - right, me.x - left)
        values += back / MIDDLE, front / MIDDLE, (top - me.y) / 320
    values += (0, 0, 0) * (PLATFORMS - len(platforms))
    return values


def _fighter(it: Fighter, way: int) -> tuple[float, ...]:
    return (
        *((it.x - MIDDLE) * way / MIDDLE, it.y / 320, it.vx * way / 600, it.vy / 940),
        *(it.facing * way, it.grounded, it.hp / 100, it.damage / 200, it.lives / 3),
        ((Move.JUMP in it.air_moves) + 2 * (Move.POWER_JUMP in it.air_moves)) / 3,
        *(it.energy / 100, it.energy >= COSTS[Move.SPECIAL], it.reach / 100, it.shield),
        *(it.move is Move.ATTACK, it.move is Move.SPECIAL, it.move_age / 45),
        *(it.stun / 36, it.invulnerable / 30, it.slowed / 120, it.shield_broken / 72),
    )


def mask(picture: Picture) -> list[bool]:
    energy, on = picture.me.energy, picture.fighting
    special = energy >= COSTS[Move.SPECIAL]
    power_jump = energy >= COSTS[Move.POWER_JUMP] or picture.me.adrift
    return [True, True, on, on and special, on, on and power_jump] * len(STEERS)


def commands(picture: Picture, action: int) -> list[Command]:
    steer, button = STEERS[action // len(BUTTONS)], BUTTONS[action % len(BUTTONS)]
    hold = Hold(steer * ahead(picture), button == "shield")
    return [hold, Press(button)] if isinstance(button, Move) else [hold]


def reward(before: Picture, after: Picture) -> float:
    return _harm(before.foe, after.foe) - _harm(before.me, after.me)


def _harm(before: Fighter, after: Fighter) -> float:
    # A new round or life restores a fighter, which is no gain.
    if after.lives < before.lives:
        return 1.0
    return (max(0, before.hp - after.hp) + max(0, after.damage - before.damage)) / 100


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
