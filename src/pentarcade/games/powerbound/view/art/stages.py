"""Puts a stage's scenery together: the distance, the wall, the floor and the platforms."""

from functools import cache, lru_cache
from random import Random

from pentarcade import Gradient, Sprite

from ...rules import Stage
from . import hazards
from .heroes import paint_figure
from .paint import INK, discs, mix
from .scenery import THEMES
from .scenery.theme import BAY, SCENE_HEIGHT, STOREY, WALL_BAY, WALL_HEIGHT, WALL_SOLID

NARROWEST = 500  # a tall window still shows this much of the scenery's width
BEHIND, BEFORE = 14, 22  # how far the floor's surface reaches past the fighters' feet
LEDGE_HEIGHT = 24
TOWER_STOREYS = 4


def unit_for(width: float, horizon: float) -> float:
    """CSS pixels to each unit of scenery."""
    return max(0.05, min(horizon / SCENE_HEIGHT, width / NARROWEST))


def _paint_distance(sprite: Sprite, stage: Stage, horizon: float, unit: float, sky: float) -> None:
    """`horizon` is a y in the sprite, and `sky` is how much of the window is above it."""
    theme, rng = THEMES[stage], Random(stage.value)
    half, top = int(sprite.width / 2 / unit) + 1, int(sky / unit)
    with sprite.moved(0, horizon, scale=unit):
        sprite.rect(-half, -3 * top, 2 * half, 4 * top, fill=Gradient(theme.sky, (0, -top), (0, 0)))
        stars = (
            (
                rng.randint(-half, half),
                -rng.randint(top // 2, top * 3 // 2),
                rng.choice((0.8, 1.4)),
            )
            for _ in range(half // 6)
        )
        sprite.path(discs(*stars), fill="#fff", alpha=0.6)
        theme.distance(sprite, half, top, rng)
        if sprite.height / 2 > horizon:  # it shows beside a tower, and ends in the dark
            fade = Gradient((depths(stage) + "00", depths(stage)), (0, -130), (0, 0))
            sprite.rect(-half, -130, 2 * half, 3 * top, fill=fade)


@lru_cache(maxsize=2 * len(Stage))  # with a floor and without
def distance(
    stage: Stage, width: int, height: int, horizon: int, spare: int, unit: float
) -> Sprite:
    """In CSS pixels. `horizon` is measured from its top, which is `spare` above the window."""
    sprite = Sprite(width, height, opaque=True)
    _paint_distance(sprite, stage, horizon - height / 2, unit, horizon - spare)
    return sprite


@lru_cache(maxsize=len(Stage))
def wall(stage: Stage, bays: int) -> Sprite:
    """What stands along the back of the floor."""
    theme, sprite = THEMES[stage], Sprite(bays * WALL_BAY, WALL_HEIGHT)
    left, bottom = -sprite.width / 2, WALL_HEIGHT / 2
    sprite.rect(left, bottom - WALL_SOLID, sprite.width, WALL_SOLID, fill=theme.shade)
    for n in range(bays):
        with sprite.moved(left + n * WALL_BAY, bottom):
            theme.wall(sprite)
    return sprite


def _paint_face(
    sprite: Sprite, stage: Stage, left: float, top: float, bays: int, deep: float
) -> None:
    """Storeys of panels, which darken downward."""
    theme, width = THEMES[stage], bays * BAY
    sprite.rect(left, top, width, deep, fill=theme.face)
    for down in range(0, int(deep), STOREY):
        for n in range(bays):
            with sprite.moved(left + n * BAY, top + down):
                theme.panel(sprite)
    dark = depths(stage)
    fade = Gradient(
        (dark + "10", dark + "b8", dark + "f0", dark), (0, top), (0, top + TOWER_STOREYS * STOREY)
    )
    sprite.rect(left, top, width, deep, fill=fade)


@cache
def depths(stage: Stage) -> str:
    """The colour that a floor's or a tower's face fades to."""
    return mix(THEMES[stage].face, INK, 0.65)


@lru_cache(maxsize=len(Stage))
def floor(stage: Stage, bays: int, deep: int) -> Sprite:
    """Its surface, and the face below it."""
    theme, sprite = THEMES[stage], Sprite(bays * BAY, deep)
    left, top, across = -sprite.width / 2, -deep / 2, BEHIND + BEFORE
    _paint_face(sprite, stage, left, top + across, bays, deep - across)
    lit = Gradient(
        (mix(theme.surface, INK, 0.55), theme.surface), (0, top), (0, top + across * 0.8)
    )
    sprite.rect(left, top, sprite.width, across, fill=lit)
    seams = "".join(f"M{left + n * BAY / 2} {top}l-26 {across}" for n in range(2 * bays + 1))
    sprite.path(seams + f"M{left} {top + BEHIND}H{-left}", stroke=INK, line=1.5, alpha=0.22)
    sprite.rect(left, top + across, sprite.width, 6, fill=INK, alpha=0.5)
    sprite.rect(left, top + across - 2, sprite.width, 3, fill=theme.neon, glow=10)
    return sprite


@cache
def tower_bay(stage: Stage) -> Sprite:
    sprite = Sprite(BAY, TOWER_STOREYS * STOREY)
    _paint_face(sprite, stage, -BAY / 2, -sprite.height / 2, 1, sprite.height)
    return sprite


@cache
def ledge(stage: Stage, width: float) -> Sprite:
    """A platform, or the top of a tower. Fighters stand 2 below the sprite's top."""
    theme, sprite, half = THEMES[stage], Sprite(width + 4, LEDGE_HEIGHT), width / 2
    with sprite.moved(0, 1 - LEDGE_HEIGHT / 2):
        underside = f"M{-half} 4H{half}L{half - 12} 22H{12 - half}Z"
        sprite.path(underside, fill=theme.face, stroke=INK, line=2)
        count = int((width - 20) // 40)
        for n in range(count):
            with sprite.moved(40 * n - 20 * count, 0):
                sprite.path(theme.trim, stroke=theme.neon, line=1.8, alpha=0.55)
        sprite.rect(-half, 0, width, 8, 3, fill=theme.surface, stroke=INK, line=2)
        sprite.rect(1 - half, 0.5, width - 2, 3, 1.5, fill=theme.neon)
    return sprite


@cache
def beacon(stage: Stage) -> Sprite:
    sprite = Sprite(*THEMES[stage].beacon_size)
    sprite.path(THEMES[stage].beacon, fill="#fff", glow=14, glow_color=THEMES[stage].neon)
    return sprite


@cache
def flyer(stage: Stage) -> Sprite:
    sprite = Sprite(60, 32)
    THEMES[stage].flyer(sprite)
    return sprite


@cache
def spectators(stage: Stage, cheering: bool) -> Sprite:
    """Three spectators who look over the wall."""
    theme, sprite = THEMES[stage], Sprite(104, 48)
    for x, y in ((-34, -4), (0, -12), (34, -1)):
        sprite.rect(x - 10, y, 20, 36, 4, fill=theme.shade)
        sprite.path(f"M{x - 4} {y + 7}v3m8 0v-3", stroke=theme.neon, line=3, alpha=0.8)
        if cheering:
            sprite.path(
                f"M{x - 9} {y + 18}l-6-22M{x + 9} {y + 18}l6-22", stroke=theme.shade, line=4
            )
            sprite.path(f"M{x + 15} {y - 4}v-6", stroke=theme.neon, line=3)
    return sprite


@cache
def stocks_badge() -> Sprite:
    """One fighter sends another off a tower."""
    sprite, theme = Sprite(120, 120), THEMES[Stage.SKYLINE]
    _paint_distance(sprite, Stage.SKYLINE, 60, 0.2, 120)
    sprite.rect(-64, 36, 70, 30, 3, fill=theme.surface)
    sprite.rect(-64, 36, 70, 3, fill=theme.neon, glow=6)
    with sprite.moved(-28, 15, scale=0.75):
        paint_figure(sprite, "volt", "uppercut")
    with sprite.moved(30, -22, angle=0.4, scale=0.7, facing=-1):
        paint_figure(sprite, "ember", "launched", seat=1)
    return sprite


@cache
def thumbnails() -> dict[Stage, Sprite]:
    return {stage: _thumbnail(stage) for stage in Stage}


def _thumbnail(stage: Stage) -> Sprite:
    """The stage and its hazard, for a menu's card."""
    sprite, theme = Sprite(160, 110), THEMES[stage]
    _paint_distance(sprite, stage, 44, 0.18, 104)
    sprite.rect(-80, 41, 160, 14, fill=Gradient((theme.surface, theme.face), (0, 41), (0, 55)))
    sprite.rect(-80, 41, 160, 1.5, fill=theme.neon)
    with sprite.moved(0, 42, scale=0.27):
        hazards.paint_sample(sprite, stage)
    return sprite
