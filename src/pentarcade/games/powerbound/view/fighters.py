"""Draws the fighters and what they throw."""

from math import pi, sin
from typing import NamedTuple

from pentarcade import Frame, clamp

from ..rules import POWERS, SPECIALS, Bout, Fighter, Move, blasts, shapes
from ..rules.arena import BODY_HEIGHT
from ..rules.combat import INVULNERABILITY, WIND_UP
from ..rules.fighter import GRAVITY
from .art import heroes, moves
from .art.costumes import COLORS
from .art.heroes import FIGURE_RISE, SIDE_COLORS
from .art.paint import INK
from .art.poses import RUN

CHEST = BODY_HEIGHT / 2
FLASH = 5  # ticks
STRIKE_FADE = 11
PUNCH_HELD, FOLLOW_THROUGH, RELEASE_HELD = 8, 16, 18  # ticks after a wind-up
UPPERCUT_LIFT = 400  # an attack that lifts this much is thrown upward
STEP = 26  # the distance run in each pose
STREAK_SPEED = 420  # above this a fighter leaves an after-image
SQUASH_TIME = 0.12  # seconds after a landing


class Figure(NamedTuple):
    """How a fighter is drawn in this frame. (x, y) is the chest."""

    fighter: Fighter
    x: float
    y: float
    pose: str  # one of art/poses.py
    turn: float = 0  # radians


def chest_of(fighter: Fighter, blend: float) -> tuple[float, float]:
    """The position of a fighter's chest, blended between the last two ticks."""
    dx, dy = fighter.moved
    lag = 1 - blend
    return fighter.x - dx * lag, dy * lag - fighter.y - CHEST


def figure_of(
    match: Bout, fighter: Fighter, blend: float, time: float, landed: float, ended: float
) -> Figure:
    """`time` is 0 for a calm player. The last two are seconds since a landing, and the end."""
    x, y = chest_of(fighter, blend)
    if match.outcome and not fighter.adrift:  # the rules have stopped, so bring them down
        y = min(-fighter.floor - CHEST, y + GRAVITY * ended * ended / 2)
    if not fighter.hp:
        fallen = min(pi / 2, (INVULNERABILITY - fighter.invulnerable) * 0.06)
        # Lying down, a body is only as tall as it was wide.
        return Figure(fighter, x, y + 6 * sin(fallen), "dazed", -fighter.facing * fallen)
    if not match.outcome:
        return Figure(fighter, x, y, pose_of(fighter, time, landed), pi * fighter.upside_down)
    if match.winner != fighter.seat:
        return Figure(fighter, x, y, "stand" if match.winner is None else "slump")
    hop = abs(sin(time * 5.5))
    return Figure(fighter, x, y - 26 * hop, "crouched cheer" if time and hop < 0.3 else "cheer")


def pose_of(fighter: Fighter, time: float, landed: float) -> str:
    if fighter.stun:
        if fighter.exposed:
            return "reeling" if time * 5 % 2 > 1 else "dazed"
        return "flash" if time and fighter.invulnerable > INVULNERABILITY - FLASH else "launched"
    if fighter.move:
        return _striking(fighter)
    if fighter.shield:
        return "guard"
    if not fighter.grounded:
        return "rise" if fighter.vy > 0 else "fall"
    if landed < SQUASH_TIME:
        return "land"
    if fighter.steer:
        return RUN[int(fighter.x * fighter.facing // STEP) % len(RUN)]
    if abs(fighter.vx) > 120:
        return "skid"
    if (time + fighter.seat * 1.3) % 3.1 > 2.98:
        return "blink"
    return "breathe" if time * 3 % 2 > 1 else "stand"


def _striking(fighter: Fighter) -> str:
    if fighter.move is not Move.ATTACK:
        past = fighter.move_age - blasts.WIND_UP
        return "gather" if past < 0 else "release" if past < RELEASE_HELD else "recover"
    past = fighter.move_age - WIND_UP
    if past < 0:
        return "wind up"
    if past < PUNCH_HELD:
        return "uppercut" if POWERS[fighter.power].lift >= UPPERCUT_LIFT else "punch"
    return "follow through" if past < FOLLOW_THROUGH else "recover"


def draw_fighter(frame: Frame, figure: Figure, twins: bool, moving: bool) -> None:
    """Draw a fighter. While the match is `moving`, also draw their strike, aura or shield."""
    fighter, x, y, pose, turn = figure
    seat, facing = fighter.seat, fighter.facing
    body = heroes.figure(fighter.hero, pose, seat, twins and seat == 1)
    if not fighter.adrift:
        size = max(0.4, 1 + (y + CHEST + fighter.floor) / 300)
        frame.sprite(heroes.footlight(seat), x, 1 - fighter.floor, min(1, size))
    if turn:  # about the chest
        frame.sprite(
            body,
            x + FIGURE_RISE * sin(turn),
            y - FIGURE_RISE * sin(turn + pi / 2),
            1,
            turn,
            1,
            facing,
        )
    elif not moving:
        frame.sprite(body, x, y - FIGURE_RISE, facing=facing)
    else:
        if abs(fighter.vx) > STREAK_SPEED:
            dx, dy = fighter.moved
            frame.sprite(body, x - dx * 3, y + dy * 3 - FIGURE_RISE, 1, 0, 0.25, facing)
        if fighter.move:
            _draw_move(frame, fighter, x, y)
        ghostly = fighter.invulnerable and not fighter.stun
        frame.sprite(body, x, y - FIGURE_RISE, 1, 0, 0.88 if ghostly else 1, facing)
    if moving:
        _draw_states(frame, fighter, x, y)


def _draw_move(frame: Frame, fighter: Fighter, x: float, y: float) -> None:
    if fighter.move is Move.ATTACK:
        past = fighter.move_age - WIND_UP
        if 0 <= past < STRIKE_FADE:
            strike, alpha = moves.strike(fighter.power), min(1, 1.6 * (1 - past / STRIKE_FADE))
            frame.sprite(
                strike, x + fighter.facing * strike.width / 2, y, 1, 0, alpha, fighter.facing
            )
    else:
        past = fighter.move_age - blasts.WIND_UP
        size = min(1, 1 + past / blasts.WIND_UP / 2)
        alpha = min(1, 1 - past / blasts.RECOVERY)
        frame.sprite(heroes.aura(COLORS[fighter.hero]), x, y - 8, size, alpha=alpha)


def _draw_states(frame: Frame, fighter: Fighter, x: float, y: float) -> None:
    if fighter.shield:
        alpha = min(1, 0.35 + fighter.energy / 20)
        frame.sprite(heroes.shield(), x, y - 8, alpha=alpha, facing=fighter.facing)
    if fighter.slowed:
        frame.sprite(moves.snare("#c9ffe6"), x, y + CHEST)
    if fighter.exposed:
        for n in (-1, 1):
            turn = fighter.stun * 0.2
            frame.shape(moves.STAR, x + n * 26 * sin(turn), y - 40 + n * 3, "#ffe36b", 0.5, turn)


def draw_tag(frame: Frame, seat: int, name: str, x: float, y: float) -> None:
    """A side's name, which points down at (x, y), in CSS pixels."""
    x, y = x // 1, y // 1 - 17
    frame.sprite(heroes.tag(seat, name), x, y)
    frame.text(name, x, y + 1, 13, SIDE_COLORS[seat] if seat else INK)


def draw_blast(frame: Frame, blast: blasts.Blast, age: float) -> None:
    kind, facing, special = blast.kind, blast.facing, SPECIALS[blast.kind]
    alpha = clamp(1 - (age - special.life) / blasts.FADE, 0.0, 1.0)
    ahead, above = special.path(min(age, special.life))
    x, y, size, angle = blast.x + facing * ahead, -blast.y - above - CHEST, 1.0, 0.0
    if special.origin == "mark":
        spread, color = shapes.STAR_SPREAD, COLORS[kind]
        frame.rect(x - spread, -blast.y - 5, 2 * spread, 7, color, alpha, radius=3)
        frame.rect(x - spread, -blast.y - 170, 2 * spread, 170, color, 0.12 * alpha)
        y -= 26 * max(0, shapes.STAR_DELAY - age)
        alpha *= clamp(1 + age / 8, 0.0, 1.0)  # the stars come into sight before the release
    elif blast.age < 0:
        return
    if kind == "terra":
        angle = facing * age * 0.25
    elif kind == "aero":
        facing = 1 if age // 4 % 2 else -1
    elif kind == "pulse" and age >= shapes.ECHO_DELAY:
        size = shapes.ECHO_RADIUS / shapes.RING_RADIUS
    elif kind == "pulse":
        size, alpha = min(1, 0.7 + age * 0.15), clamp(1.8 - age / 7, 0.0, 1.0)
    frame.sprite(moves.special(kind), x, y, scale=size, angle=angle, alpha=alpha, facing=facing)
