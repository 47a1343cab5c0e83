"""Attacks, specials, jumps and the shield, and what happens when a blow lands."""

from collections.abc import Callable
from typing import NamedTuple

from pentarcade import Event, seconds

from . import blasts
from .arena import TICK, Arena
from .commands import Move
from .events import Cause, Hurt
from .fighter import BUFFER, FULL_ENERGY, Fighter
from .hazards import DANGERS, Hazard, Stage
from .heroes import POWERS, SPECIALS
from .shapes import BEHIND

Emit = Callable[[Event], None]

ATTACK_DAMAGE, SPECIAL_DAMAGE = 24, 36
CHIP: dict[Cause, int] = {"attack": 1, "special": 3, "hazard": 3}

WIND_UP, RECOVERY = seconds(0.12), seconds(0.38)
STRIKE = 4  # the first ticks of the recovery, in which the attack can connect
DURATIONS = {Move.ATTACK: WIND_UP + RECOVERY, Move.SPECIAL: blasts.WIND_UP + blasts.RECOVERY}

STUN, INVULNERABILITY = seconds(0.22), seconds(0.5)
CORNER = 70  # if the victim is this near a wall, the attacker is thrown back
REBOUND = 460.0

REGENERATION, SHIELD_DRAIN = 12, 22  # energy a second
SOON = REGENERATION * BUFFER * TICK  # a move may be pressed when it lacks this much energy
SHIELD_MINIMUM = 10
BLOCKED_STUN = seconds(0.6)  # the attacker's, after hitting a shield
BREAK_STUN, BREAK_LASTS = seconds(0.4), seconds(1.2)


class Blow(NamedTuple):
    """A hit about to land."""

    victim: Fighter
    cause: Cause
    damage: int
    push: float
    lift: float
    slows: int = 0
    holds: int = 0


def recover(fighter: Fighter) -> None:
    """Let a tick pass for the fighter's timers."""
    if fighter.stun:
        fighter.stun -= 1
        fighter.exposed = fighter.exposed and fighter.stun > 0
    if fighter.invulnerable:
        fighter.invulnerable -= 1
    if fighter.slowed:
        fighter.slowed -= 1
    if fighter.shield_broken:
        fighter.shield_broken -= 1
    if fighter.move:
        fighter.move_age += 1
        if fighter.move_age == DURATIONS[fighter.move]:
            fighter.move = None


def begin_moves(fighter: Fighter, emit: Emit) -> None:
    """Start whichever buffered presses the fighter is free for, and let the others age."""
    presses = fighter.presses
    for move in Move:
        if move not in presses:
            continue
        jumping = move not in DURATIONS
        made = _jump_for(move, fighter) if jumping else move
        if not made or fighter.stun or fighter.move or fighter.energy < fighter.cost(made):
            presses[move] -= 1
            if presses[move] < 0:
                del presses[move]
            continue
        del presses[move]
        fighter.energy -= fighter.cost(made)
        if not jumping:
            fighter.move, fighter.move_age, fighter.connected = move, 0, False
            continue
        if in_air := not fighter.grace:
            fighter.spare = tuple(each for each in fighter.spare if each is not made)
        powered = made is Move.POWER_JUMP
        fighter.jump(powered)
        emit(fighter.did("power_jump" if powered else "air_jump" if in_air else "jump"))


def _jump_for(move: Move, fighter: Fighter) -> Move | None:
    """The jump that a press can make now. Off the stage, Jump falls back on the power jump."""
    if fighter.grace or move in fighter.spare:
        return move
    return Move.POWER_JUMP if fighter.adrift and Move.POWER_JUMP in fighter.spare else None


def work_shield(fighter: Fighter, emit: Emit) -> None:
    """Raise, hold or drop the shield, and drain or regain energy to match."""
    if not fighter.wants_shield or fighter.stun or fighter.move:
        fighter.shield = False
    elif not (fighter.shield or fighter.shield_broken) and fighter.energy >= SHIELD_MINIMUM:
        fighter.shield = True
        emit(fighter.did("shield"))
    change = -SHIELD_DRAIN if fighter.shield else REGENERATION
    # Rounded, so that 175 steps of 0.2 pay for a special of 35.
    fighter.energy = min(FULL_ENERGY, round(fighter.energy + change * TICK, 6))
    if fighter.energy <= 0:
        fighter.energy = 0.0
        _break_shield(fighter, emit)


def attack_blow(attacker: Fighter, target: Fighter) -> Blow | None:
    """The normal attack's hit, if it connects on this tick."""
    if attacker.connected or not WIND_UP <= attacker.move_age < WIND_UP + STRIKE:
        return None
    power = POWERS[attacker.power]
    ahead = (target.x - attacker.x) * attacker.facing
    if not BEHIND <= ahead <= power.reach or abs(target.y - attacker.y) > power.height:
        return None
    attacker.connected = True
    push = power.push * attacker.facing
    return Blow(target, "attack", ATTACK_DAMAGE, push, power.lift, power.slows)


def special_blow(blast: blasts.Blast, owner: Fighter, target: Fighter) -> Blow:
    blast.spent = True
    special = SPECIALS[blast.kind]
    push = special.push if target.x >= owner.x else -special.push
    slows = max(special.slows, POWERS[owner.power].slows)
    return Blow(target, "special", SPECIAL_DAMAGE, push, special.lift, slows, special.holds)


def hazard_blow(hazard: Hazard, target: Fighter) -> Blow:
    hazard.caught.append(target.seat)
    danger = DANGERS[hazard.stage]
    outward = 1 if target.x >= hazard.x else -1
    side = hazard.heading if hazard.stage is Stage.JUNGLE else outward
    return Blow(target, "hazard", danger.damage, danger.push * side, danger.lift)


def softened(blow: Blow) -> Blow:
    """The blow after the victim's shield and armour have reduced it."""
    victim, knocked = blow.victim, POWERS[blow.victim.power].knocked
    damage = CHIP[blow.cause] if victim.shield else blow.damage
    return blow._replace(damage=damage, push=blow.push * knocked, lift=blow.lift * knocked)


def land(blow: Blow, other: Fighter, arena: Arena, emit: Emit) -> None:
    """Apply a blow's knockback, stun and effect on a shield. `other` is the other fighter."""
    victim, cause, away = blow.victim, blow.cause, -1 if blow.push < 0 else 1
    emit(Hurt(victim.seat, blow.damage, cause, victim.shield, victim.x, victim.y, away))
    if victim.shield and victim.hp:
        if cause == "special":
            _break_shield(victim, emit)
        elif cause == "attack":
            other.move, other.vx = None, 0.0
            other.stun, other.exposed = BLOCKED_STUN, True
            emit(other.did("open"))
        return
    victim.knock(blow.push, blow.lift)
    victim.move, victim.shield, victim.exposed = None, False, False
    victim.stun, victim.invulnerable = max(STUN, blow.holds), INVULNERABILITY
    victim.slowed = max(victim.slowed, blow.slows)
    room = abs(arena.walls[blow.push > 0] - victim.x)
    if cause == "attack" and room < CORNER:
        other.vx = -REBOUND * other.facing
    if cause != "hazard" and (on_hit := POWERS[other.power].on_hit):
        on_hit(other, victim)


def _break_shield(fighter: Fighter, emit: Emit) -> None:
    fighter.shield, fighter.shield_broken = False, BREAK_LASTS
    fighter.stun, fighter.exposed = BREAK_STUN, True
    emit(fighter.did("shield_break"))
