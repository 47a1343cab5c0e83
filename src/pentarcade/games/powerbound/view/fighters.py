"""Draws the fighters and what they throw."""

from math import pi, sin
from typing import NamedTuple

from pentarcade import Frame, clamp

from ..rules import SPECIALS, Bout, Fighter, Move, blasts, shapes
from ..rules.arena import BODY_HEIGHT
from ..rules.combat import INVULNERABILITY, WIND_UP
from ..rules.fighter import GRAVITY
from .art import heroes, moves
from .art.costumes import COLORS
from .art.heroes import INK, SIDE_COLORS, Look

CHEST = BODY_HEIGHT / 2
FLASH = 5  # ticks
STRIKE_FADE = 11
STREAK_SPEED = 380  # above this a fighter leaves after-images
SQUASH_TIME = 0.14  # seconds after a landing


class Pose(NamedTuple):
    """How a fighter stands in this frame. (x, y) is the chest."""

    seat: int
    x: float
    y: float
    look: Look = "ready"
    lean: float = 0  # radians
    squash: int = 0  # from -2, tall and thin, to 2


def chest_of(fighter: Fighter, blend: float) -> tuple[float, float]:
    """Between the last two ticks."""
    dx, dy = fighter.moved
    lag = 1 - blend
    return fighter.x - dx * lag, dy * lag - fighter.y - CHEST


def pose_of(
    match: Bout, fighter: Fighter, blend: float, time: float, ages: tuple[float, float]
) -> Pose:
    """`time` is 0 for a calm player. `ages` are the seconds since a landing, and since the end."""
    landed, ended = ages
    pose, facing = Pose(fighter.seat, *chest_of(fighter, blend)), fighter.facing
    if match.outcome and not fighter.adrift:  # the rules have stopped, so bring them down
        pose = pose._replace(y=min(-fighter.floor - CHEST, pose.y + GRAVITY * ended * ended / 2))
    if not fighter.hp:
        fallen = min(pi / 2, (INVULNERABILITY - fighter.invulnerable) * 0.06)
        # Lying down, a body is only as tall as it was wide.
        return pose._replace(y=pose.y + 8 * sin(fallen), look="hurt", lean=-facing * fallen)
    if match.outcome:
        return _last_pose(pose, match.winner, time)
    if fighter.invulnerable > INVULNERABILITY - FLASH and fighter.stun and time:
        return pose._replace(look="flash", lean=-facing * 0.25, squash=-2)
    if fighter.stun:
        lean = sin(time * 14) * 0.14 if fighter.exposed else -facing * 0.25
        return pose._replace(look="hurt", lean=lean)
    if fighter.move:
        return _striking(pose, fighter)
    lean = pi if fighter.upside_down else clamp(fighter.vx / 3200, -0.3, 0.3)
    if not fighter.grounded:
        return pose._replace(lean=lean, squash=-min(2, int(abs(fighter.vy) / 280)))
    squash = 2 - int(2 * landed / SQUASH_TIME) if landed < SQUASH_TIME else int(fighter.shield)
    stride = abs(sin(time * 16)) * 3 if fighter.steer else 0
    blinks = (time + fighter.seat * 1.3) % 3.1 > 2.98
    return Pose(pose.seat, pose.x, pose.y - stride, "blink" if blinks else "ready", lean, squash)


def _striking(pose: Pose, fighter: Fighter) -> Pose:
    """Crouched through the wind-up, and drawn up in the blow."""
    attacking = fighter.move is Move.ATTACK
    past = fighter.move_age - (WIND_UP if attacking else blasts.WIND_UP)
    lean = -0.18 if past < 0 else max(0, 0.26 - past * 0.014)
    squash = (1 if attacking else 2) if past < 0 else -1 if past < 8 else 0
    return pose._replace(look="fierce", lean=fighter.facing * lean * attacking, squash=squash)


def _last_pose(pose: Pose, winner: int | None, time: float) -> Pose:
    if winner != pose.seat:
        return pose if winner is None else pose._replace(look="blink", squash=2)
    hop = abs(sin(time * 5.5))
    squash = 0 if not time else 2 if hop < 0.2 else -1 if hop < 0.75 else 0
    return pose._replace(y=pose.y - 26 * hop, look="cheer", squash=squash)


def draw_fighter(frame: Frame, fighter: Fighter, pose: Pose, moving: bool) -> None:
    _, x, y, look, lean, squash = pose
    body, facing = heroes.body(fighter.hero, look, squash), fighter.facing
    shadow = max(6, 22 - (-y - CHEST - fighter.floor) / 12)
    if not fighter.adrift:
        frame.rect(x - shadow, -fighter.floor, 2 * shadow, 4, INK, 0.55, radius=2)
    if moving and fighter.hp and abs(fighter.vx) > STREAK_SPEED:
        dx, dy = fighter.moved
        for back in (5, 2.5):
            then = x - dx * back, y + dy * back
            frame.sprite(body, *then, angle=lean, alpha=0.6 / back, facing=facing)
    ghostly = moving and fighter.invulnerable and fighter.hp and look != "flash"
    frame.sprite(body, x, y, angle=lean, alpha=0.75 if ghostly else 1, facing=facing)


def draw_moves(frame: Frame, fighter: Fighter, pose: Pose) -> None:
    """The strike, aura, shield or snare about a fighter."""
    x, y = pose.x, pose.y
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


def draw_marker(frame: Frame, seat: int, name: str, x: float, y: float, size: int) -> None:
    """A tag that points down at (x, y)."""
    color = SIDE_COLORS[seat]
    # One tag is dark on light and the other light on dark, for those who cannot tell the hues.
    paper, ink = (INK, color) if seat else (color, INK)
    width, height, y = size * max(2.2, 0.75 * len(name) + 0.8), size * 1.4, y - 8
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
