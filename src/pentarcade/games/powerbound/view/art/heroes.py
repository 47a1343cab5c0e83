"""The fighters, and what surrounds them."""

from functools import cache

from pentarcade import Gradient, Sprite

from ...rules.arena import BODY_HEIGHT, BODY_WIDTH
from .costumes import COSTUMES
from .paint import INK, Point, mix
from .poses import POSES, Look, Pose

SIDE_COLORS = ("#4fdcff", "#ff6f9f")
GLOVES = ("#c8f6ff", "#ff3d7f")  # one light and one dark, for those who cannot tell the hues
SHIELD_BLUE = "#b5e6ff"
FIGURE_RISE = 16  # a figure's sprite has its middle this far above the chest


def paint_figure(sprite: Sprite, hero: str, name: str, seat: int = 0, twin: bool = False) -> None:
    """A fighter facing right, about the chest. The `twin` of a mirror match has other colours."""
    pose, costume = POSES[name], COSTUMES[hero]
    color = "#ffffff" if pose.look == "flash" else costume.twin if twin else costume.color
    glove, limb = GLOVES[seat], mix(color, INK, 0.35)
    x, y = pose.body
    for hip, foot in zip((7, -7), pose.feet, strict=True):
        _paint_limb(sprite, (x + hip - 20 * pose.lean, y + 20), foot, limb)
        boot = f"M{foot[0] - 7} {foot[1] + 4}v-5q0-4 5-4q12 0 12 9Z"
        sprite.path(boot, fill=glove, stroke=INK, line=2)
    far, near = pose.hands
    _paint_limb(sprite, (x, y + 4), far, limb)
    _paint_hand(sprite, far, 1, glove)
    with sprite.moved(x, y, angle=pose.lean):
        _paint_body(sprite, costume.crest, color, pose, twin)
    _paint_limb(sprite, (x + (8 if near[0] > 20 else -13), y + 13), near, limb)
    _paint_hand(sprite, near, pose.fist, glove)


def _paint_limb(sprite: Sprite, start: Point, end: Point, color: str) -> None:
    line = f"M{start[0]} {start[1]}L{end[0]} {end[1]}"
    sprite.path(line, stroke=INK, line=8)
    sprite.path(line, stroke=color, line=4.5)


def _paint_hand(sprite: Sprite, at: Point, size: float, color: str) -> None:
    with sprite.moved(*at, scale=size):
        sprite.rect(-7, -6.5, 14, 13, 5.5, fill=color, stroke=INK, line=2 / size)
        sprite.path("M2.5-2H6M2.5 2H6", stroke=INK, line=1, alpha=0.55)


def _paint_body(sprite: Sprite, crest: str, color: str, pose: Pose, masked: bool) -> None:
    width, height = BODY_WIDTH * (1 + pose.squash), BODY_HEIGHT * (1 - pose.squash)
    left, top, sunk = -width / 2, -height / 2, (BODY_HEIGHT - height) / 2
    bright = mix(color, "#ffffff", 0.4)
    with sprite.moved(0, sunk):
        sprite.path(crest, stroke=INK, line=4)
        sprite.path(crest, fill=bright)
    sprite.rect(left - 2, top - 2, width + 4, height + 4, 7, fill=INK)
    skin = Gradient((bright, color, color, mix(color, INK, 0.2)), (left / 2, top), (0, -top))
    sprite.rect(left, top, width, height, 5, fill=skin)
    sprite.rect(left, -top - 12, width, 4, fill=INK, alpha=0.45)
    sprite.rect(0, -top - 13.5, 8, 7, 2, fill="#fff", stroke=INK, line=1.2)
    with sprite.moved(0, sunk / 2):
        if masked:
            sprite.path(f"M{left} -20H{-left}V-2H{left}v-6l-10 5l2-8l-4-7l12 4Z", fill=INK)
        _paint_face(sprite, pose.look, "#fff" if masked else INK)


def _paint_face(sprite: Sprite, look: Look, lashes: str) -> None:
    for x in (-9, 5):
        if look == "blink":
            sprite.path(f"M{x} -9h10", stroke=lashes, line=2.5)
            continue
        sprite.rect(x, -17, 10, 12, 3, fill="#fff", stroke=INK, line=1.4)
        if look in ("hurt", "flash"):
            sprite.path(f"M{x + 3} -13l4 4m0-4l-4 4", stroke=INK, line=1.8)
        elif look == "cheer":
            sprite.path(f"M{x + 2.2} -9.5l2.8-3.5l2.8 3.5", stroke=INK, line=2)
        else:
            sprite.rect(x + 4.5, -13.5, 4, 6, 1.5, fill=INK)
    if look == "fierce":
        sprite.path("M-11-21L2-16M4-16L17-21", stroke=INK, line=3)
    elif look == "ready":
        sprite.path("M-10-19.5L1-18M5-18L16-19.5", stroke=INK, line=2.2)
    if look == "cheer":
        sprite.path("M-6 0h18a9 11 0 0 1-18 0Z", fill=INK)
    elif look in ("ready", "blink"):
        sprite.path("M-3 3q8 3 14-1", stroke=INK, line=3.2)
    else:
        sprite.rect(-4, 1, 15, 9, 3.5, fill=INK)
        sprite.rect(-1.5, 2, 10, 2.5, 1, fill="#fff")


@cache
def figure(hero: str, pose: str, seat: int = 0, twin: bool = False) -> Sprite:
    """A fighter in one pose. The sprite is kept small, since it is scaled on every frame."""
    hands, lean = POSES[pose].hands, abs(POSES[pose].lean)
    sprite = Sprite(2 * max(30 + 45 * lean, *(abs(x) + 12.5 for x, _ in hands)), 100)
    with sprite.moved(0, FIGURE_RISE):
        paint_figure(sprite, hero, pose, seat, twin)
    return sprite


@cache
def portrait(hero: str, look: Look = "ready") -> Sprite:
    """A hero's picture for the menus."""
    sprite = Sprite(64, 92)
    with sprite.moved(0, 10):
        _paint_body(
            sprite,
            COSTUMES[hero].crest,
            COSTUMES[hero].color,
            POSES["stand"]._replace(look=look),
            False,
        )
    return sprite


@cache
def footlight(seat: int) -> Sprite:
    """A shadow, ringed in the side's colour."""
    sprite = Sprite(64, 14)
    sprite.ellipse(0, 0, 30, 5.5, fill=INK + "90", stroke=SIDE_COLORS[seat], line=1.5)
    return sprite


@cache
def tag(seat: int, name: str) -> Sprite:
    """What a side's name is written on, in CSS pixels. It points down."""
    width = max(32, 10 + sum(9 if letter.isascii() else 12 for letter in name) // 2 * 2)
    sprite, color = Sprite(width + 4, 36), SIDE_COLORS[seat]
    sprite.path("M-6 9H6L0 17Z", fill=color, stroke=INK, line=1)
    # One is dark on light and the other light on dark, for those who cannot tell the hues.
    sprite.rect(-width / 2, -10, width, 20, 7, fill=INK if seat else color, stroke=color, line=2)
    return sprite


@cache
def aura(color: str) -> Sprite:
    sprite = Sprite(136, 136)
    light = Gradient((color + "00", color + "30", color + "a0"), (0, 0), (56, 0), radial=True)
    sprite.circle(0, 0, 56, fill=light)
    sprite.circle(0, 0, 56, stroke="#fff", line=3, glow=10, glow_color=color)
    return sprite


@cache
def shield() -> Sprite:
    """A bubble, thickest on the side that faces the opponent."""
    sprite = Sprite(112, 112)
    sprite.circle(0, 0, 47, fill=SHIELD_BLUE + "26", stroke=SHIELD_BLUE + "90", line=1.5)
    sprite.path("M14-46A48 48 0 0 1 14 46A56 56 0 0 0 14-46Z", fill=SHIELD_BLUE, glow=8)
    return sprite
