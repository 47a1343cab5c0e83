"""Draws the fighters and what they throw."""

from math import pi, sin

from pentarcade import Frame, clamp

from .. import art, text
from ..art import moves
from ..art.heroes import Look
from ..rules import Blast, Bout, Fighter, Hero, Move, specials
from ..rules.arena import BODY_HEIGHT, floor_under
from ..rules.combat import INVULNERABILITY, WIND_UP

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
    body, facing = art.body(fighter.hero, look), fighter.facing
    floor = floor_under(fighter.x, fighter.y)
    shadow = max(6, 22 - (fighter.y - floor) / 12)
    frame.rect(x - shadow, -floor, 2 * shadow, 4, art.INK, 0.55, 2)
    if not fighter.hp:
        y += 8 * abs(sin(lean))  # lying down, a body is only as tall as it was wide
    elif abs(fighter.vx) > STREAK_SPEED:
        dx, dy = fighter.moved
        for back in (5, 2.5):
            frame.sprite(body, x - dx * back, y + dy * back, 1, lean, 0.6 / back, facing)
    elif fighter.grounded and fighter.steer and not (calm or fighter.move):
        y -= abs(sin(time * 16)) * 3
    ghostly = fighter.invulnerable and fighter.hp and look != "flash"
    frame.sprite(body, x, y, 1, lean, 0.65 if ghostly else 1, facing)


def draw_moves(frame: Frame, fighter: Fighter) -> None:
    """The strike, aura, shield or snare about a fighter."""
    x, y = _chest(fighter, frame.blend)
    if fighter.move is Move.ATTACK:
        past = fighter.move_age - WIND_UP
        if 0 <= past < STRIKE_FADE:
            alpha = min(1, 1.6 * (1 - past / STRIKE_FADE))
            frame.sprite(moves.strike(fighter.power), x, y, alpha=alpha, facing=fighter.facing)
    elif fighter.move:
        past = fighter.move_age - specials.WIND_UP
        size = min(1, 1 + past / specials.WIND_UP / 2)
        alpha = min(1, 1 - past / specials.RECOVERY)
        frame.sprite(art.aura(art.COLORS[fighter.hero]), x, y, size, alpha=alpha)
    elif fighter.shield:
        alpha = min(1, 0.35 + fighter.energy / 20)
        frame.sprite(art.shield(), x, y, alpha=alpha, facing=fighter.facing)
    if fighter.slowed:
        frame.sprite(moves.snare("#c9ffe6"), x, y + CHEST)
    if fighter.exposed:
        for n in (-1, 1):
            turn = fighter.stun * 0.2
            frame.shape(moves.STAR, x + n * 26 * sin(turn), y - 34 + n * 3, "#ffe36b", 0.5, turn)


def draw_marker(frame: Frame, bout: Bout, fighter: Fighter, scale: float) -> None:
    x, y = _chest(fighter, frame.blend)
    color, size = art.SIDE_COLORS[fighter.seat], max(12, round(9 / scale))
    # One tag is dark on light and the other light on dark, for those who cannot tell the hues.
    paper, ink = (art.INK, color) if fighter.seat else (color, art.INK)
    name = str(text.side(bout, fighter.seat))
    width, height, y = size * (0.75 * len(name) + 0.8), size * 1.4, y - 58
    frame.shape(moves.POINTER, x, y + 4, color)
    frame.rect(x - width / 2 - 1.5, y - height - 1.5, width + 3, height + 3, color, radius=7)
    frame.rect(x - width / 2, y - height, width, height, paper, radius=6)
    frame.text(name, x, y - height / 2 + 1, size, ink)


def draw_blast(frame: Frame, blast: Blast, age: float, alpha: float) -> None:
    kind, facing = blast.kind, blast.facing
    x, y, size, angle = blast.x, -blast.y - CHEST, 1.0, 0.0
    if kind is Hero.NOVA:
        spread, color = specials.STAR_SPREAD, art.COLORS[kind]
        frame.rect(x - spread, -blast.y - 5, 2 * spread, 7, color, alpha, 3)
        frame.rect(x - spread, -blast.y - 170, 2 * spread, 170, color, 0.12 * alpha)
        y -= 26 * max(0, specials.STAR_DELAY - age)
        alpha *= clamp(1 + age / 8, 0.0, 1.0)  # the stars come into sight before the release
    elif blast.age < 0:
        return
    if kind is Hero.EMBER:
        x += facing * specials.wave_at(age)
    elif kind is Hero.TERRA:
        ahead, above = specials.boulder_at(min(age, specials.BOULDER_LIFE))
        x, y, angle = x + facing * ahead, y - above, facing * age * 0.25
    elif kind is Hero.AERO:
        x += facing * specials.cyclone_at(age)
        facing = 1 if age // 4 % 2 else -1
    elif kind is Hero.PULSE:
        echo = age >= specials.ECHO_DELAY
        size = specials.ECHO_RADIUS / specials.RING_RADIUS if echo else min(1, 0.7 + age * 0.15)
        alpha *= 1 if echo else max(0, min(1, 1.8 - age / 7))
    frame.sprite(moves.special(kind), x, y, size, angle, alpha, facing)
