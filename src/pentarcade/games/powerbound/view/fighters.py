"""Draws the fighters and what they throw."""

from math import pi, sin

from pentarcade import Frame, clamp

from ..rules import SPECIALS, Fighter, Move, blasts, shapes
from ..rules.arena import BODY_HEIGHT, floor_under
from ..rules.combat import INVULNERABILITY, WIND_UP
from .art import heroes, moves
from .art.costumes import COLORS
from .art.heroes import INK, SIDE_COLORS, Look

CHEST = BODY_HEIGHT / 2
FLASH = 5  # ticks
STRIKE_FADE = 11
STREAK_SPEED = 380  # above this a fighter leaves after-images


def _chest(fighter: Fighter, blend: float) -> tuple[float, float]:
    dx, dy = fighter.moved
    lag = 1 - blend
    return fighter.x - dx * lag, dy * lag - fighter.y - CHEST


def _pose(fighter: Fighter, time: float, calm: bool) -> tuple[Look, float]:
    """The face, and the lean in radians."""
    facing = fighter.facing
    if not fighter.hp:
        return "hurt", -facing * min(pi / 2, (INVULNERABILITY - fighter.invulnerable) * 0.06)
    if fighter.invulnerable > INVULNERABILITY - FLASH and not calm:
        return "flash", -facing * 0.25
    if fighter.stun:
        return "hurt", sin(time * 14) * 0.14 if fighter.exposed and not calm else -facing * 0.25
    if fighter.move is Move.ATTACK:
        past = fighter.move_age - WIND_UP
        return "fierce", facing * (-0.18 if past < 0 else max(0, 0.26 - past * 0.014))
    if fighter.move:
        return "fierce", 0
    return "ready", pi if fighter.upside_down else clamp(fighter.vx / 3200, -0.3, 0.3)


def draw_fighter(frame: Frame, fighter: Fighter, time: float, calm: bool) -> None:
    x, y = _chest(fighter, frame.blend)
    look, lean = _pose(fighter, time, calm)
    body, facing = heroes.body(fighter.hero, look), fighter.facing
    floor = floor_under(fighter.x, fighter.y)
    shadow = max(6, 22 - (fighter.y - floor) / 12)
    frame.rect(x - shadow, -floor, 2 * shadow, 4, INK, 0.55, 2)
    if not fighter.hp:
        y += 8 * abs(sin(lean))  # lying down, a body is only as tall as it was wide
    elif abs(fighter.vx) > STREAK_SPEED:
        dx, dy = fighter.moved
        for back in (5, 2.5):
            then = x - dx * back, y + dy * back
            frame.sprite(body, *then, angle=lean, alpha=0.6 / back, facing=facing)
    elif fighter.grounded and fighter.steer and not (calm or fighter.move):
        y -= abs(sin(time * 16)) * 3
    ghostly = fighter.invulnerable and fighter.hp and look != "flash"
    frame.sprite(body, x, y, angle=lean, alpha=0.65 if ghostly else 1, facing=facing)


def draw_moves(frame: Frame, fighter: Fighter) -> None:
    """The strike, aura, shield or snare about a fighter."""
    x, y = _chest(fighter, frame.blend)
    if fighter.move is Move.ATTACK:
        past = fighter.move_age - WIND_UP
        if 0 <= past < STRIKE_FADE:
            alpha = min(1, 1.6 * (1 - past / STRIKE_FADE))
            frame.sprite(moves.strike(fighter.power), x, y, alpha=alpha, facing=fighter.facing)
    elif fighter.move:
        past = fighter.move_age - blasts.WIND_UP
        size = min(1, 1 + past / blasts.WIND_UP / 2)
        alpha = min(1, 1 - past / blasts.RECOVERY)
        frame.sprite(heroes.aura(COLORS[fighter.hero]), x, y, size, alpha=alpha)
    elif fighter.shield:
        alpha = min(1, 0.35 + fighter.energy / 20)
        frame.sprite(heroes.shield(), x, y, alpha=alpha, facing=fighter.facing)
    if fighter.slowed:
        frame.sprite(moves.snare("#c9ffe6"), x, y + CHEST)
    if fighter.exposed:
        for n in (-1, 1):
            turn = fighter.stun * 0.2
            frame.shape(moves.STAR, x + n * 26 * sin(turn), y - 34 + n * 3, "#ffe36b", 0.5, turn)


def draw_marker(frame: Frame, fighter: Fighter, name: str, scale: float) -> None:
    x, y = _chest(fighter, frame.blend)
    color, size = SIDE_COLORS[fighter.seat], max(12, round(9 / scale))
    # One tag is dark on light and the other light on dark, for those who cannot tell the hues.
    paper, ink = (INK, color) if fighter.seat else (color, INK)
    width, height, y = size * (0.75 * len(name) + 0.8), size * 1.4, y - 58
    frame.shape(moves.POINTER, x, y + 4, color)
    frame.rect(x - width / 2 - 1.5, y - height - 1.5, width + 3, height + 3, color, radius=7)
    frame.rect(x - width / 2, y - height, width, height, paper, radius=6)
    frame.text(name, x, y - height / 2 + 1, size, ink)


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
