"""The five stages' skies, skylines, floors and platforms."""

from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from pentarcade import Gradient, Sprite

from ...rules import Stage
from . import hazards
from .heroes import paint_body

SCENE_HEIGHT = 620  # scenery is drawn upward from the ground, in units of this many to the top


class Theme(NamedTuple):
    """A stage's colours. `paint(sprite, theme, half_width, random)` adds its scenery."""

    sky: tuple[str, ...]
    far: str
    near: str
    floor: tuple[str, ...]
    neon: str
    wall: str  # of its tower, in stocks
    paint: Callable[[Sprite, "Theme", int, Random], None]


def _city(sprite: Sprite, theme: Theme, half: int, random: Random) -> None:
    for color, tallest, lit in ((theme.far, 400, 0.06), (theme.near, 260, 0.2)):
        x, windows = -half - 20, ""
        while x < half:
            width, height = random.randrange(60, 130, 18), random.randint(tallest // 3, tallest)
            sprite.rect(x, -height, width, height, fill=color)
            if random.random() < 0.3:
                sprite.rect(x + 14, -height - 36, 3, 37, fill=color)
            for column in range(x + 10, x + width - 12, 18):
                rows = range(14 - height, -20, 24)
                windows += "".join(f"M{column} {y}h7v10h-7z" for y in rows if random.random() < lit)
            x += width + random.randint(4, 26)
        sprite.path(windows, fill="#8fb8ff", alpha=0.3)


def _foundry(sprite: Sprite, theme: Theme, half: int, random: Random) -> None:
    for x in range(-half - 40, half, 170):
        height = random.randint(240, 430)
        stack = [(x, 0), (x + 16, -height), (x + 62, -height), (x + 78, 0)]
        sprite.polygon(stack, fill=theme.far)
        sprite.rect(x + 10, -height, 58, 14, fill=theme.far)
        sprite.circle(x + 39, 34 - height, 4, fill=theme.neon, alpha=0.35)
    sprite.rect(-half, -214, 2 * half, 16, fill=theme.near)
    for x in range(-half + 30, half, 310):
        sprite.path(f"M{x} 0V-130l60-40v40l60-40v40l60-40V0Z", fill=theme.near)
        sprite.rect(x + 24, -212, 18, 70, fill=theme.near)
        sprite.path(f"M{x + 62} 0v-44a28 28 0 0 1 56 0V0Z", fill=theme.neon, alpha=0.16)


def _cavern(sprite: Sprite, theme: Theme, half: int, random: Random) -> None:
    for color, longest in ((theme.far, 330), (theme.near, 170)):
        for x in range(-half - 60, half, 105):
            drop, rise = random.randint(50, longest), random.randint(30, longest)
            sprite.path(f"M{x} -900v250l65 {drop}l65 {-drop}v-250Z", fill=color)
            sprite.path(f"M{x + 30} 0l55 {-rise}L{x + 170} 0Z", fill=color)
    for x in range(-half + 70, half, 250):
        color = random.choice(("#9d7bff", "#4fb8ff"))
        for angle, size in ((-0.5, 0.6), (0.45, 0.75), (0, random.uniform(0.9, 1.4))):
            with sprite.moved(x, 6, angle=angle, scale=size):
                sprite.path("M-11 0L-15-70L0-96L15-70L11 0Z", fill=color, alpha=0.22)


def _ruins(sprite: Sprite, theme: Theme, half: int, random: Random) -> None:
    for step in range(6):
        width = 380 - step * 56
        sprite.rect(-width, -58 * (step + 1), 2 * width, 59, fill=theme.far)
    sprite.path("M-24-292v-26a24 24 0 0 1 48 0v26Z", fill=theme.neon, alpha=0.14)
    for x in range(-half + 20, half, 190):
        if abs(x + 22) > 170:
            height = random.randint(110, 300)
            sprite.path(f"M{x} 0V{-height}l16-16l12 12l16-6V0Z", fill=theme.near)
            sprite.rect(x - 8, -20, 60, 20, fill=theme.near)
    sprite.rect(-half, -900, 2 * half, 300, fill=theme.near)
    for x in range(-half, half + 80, 80):
        sprite.circle(x, -610, random.randint(50, 105), fill=theme.near)
        sprite.path(f"M{x} -560q14 60 0 {random.randint(60, 190)}", stroke=theme.near, line=4)


def _temple(sprite: Sprite, theme: Theme, half: int, random: Random) -> None:
    sprite.circle(0, -390, 112, fill="#cfc9f5", alpha=0.8, glow=70)
    for x, y, radius in ((-42, -420, 22), (36, -356, 28), (48, -440, 12), (-30, -340, 10)):
        sprite.circle(x, y, radius, fill=theme.far, alpha=0.16)
    for x in range(-half - 100, half, 260):
        sprite.path(f"M{x} 0l190 {-random.randint(110, 210)}L{x + 400} 0Z", fill=theme.far)
    sprite.path("M-350-238L0-318L350-238v20H-350ZM-380 0v-22h760V0Z", fill=theme.near)
    for x in range(-300, 301, 120):
        sprite.rect(x - 17, -220, 34, 200, fill=theme.near)


# fmt: off
THEMES = {
    Stage.SKYLINE: Theme(("#050a20", "#101c4e", "#2b3f8f"), "#182560", "#0e1642",
                         ("#2f4ba8", "#141f55"), "#6fb4ff", "#1c2c70", _city),
    Stage.MAGMA: Theme(("#10050f", "#33091a", "#7a1f16"), "#4a121b", "#200813",
                       ("#4a1a1c", "#c22f10", "#ff7a1a"), "#ff9a4a", "#33121a", _foundry),
    Stage.CRYSTAL: Theme(("#04111f", "#07304a", "#0c566c"), "#08344c", "#051f35",
                         ("#14748c", "#082c47"), "#6af2ff", "#0b4660", _cavern),
    Stage.JUNGLE: Theme(("#04140f", "#0b3220", "#285a26"), "#1a5231", "#082418",
                        ("#3d7a2c", "#14301a"), "#a6f06a", "#21481f", _ruins),
    Stage.MOON: Theme(("#0a0620", "#24154d", "#4a3184"), "#2e1f60", "#1a1140",
                      ("#6d5fae", "#261c55"), "#d9d0ff", "#42377f", _temple),
}
# fmt: on


def _scene(stage: Stage, width: float, height: float, ground: float | None, spare: float) -> Sprite:
    theme, sprite = THEMES[stage], Sprite(width, height)
    left, top = -width / 2, -height / 2
    line = top + (ground or height)
    scale = max(1, line - top - spare) / SCENE_HEIGHT
    sprite.rect(left, top, width, height, fill=Gradient(theme.sky, (0, top + spare), (0, line)))
    with sprite.moved(0, line, scale=scale):
        theme.paint(sprite, theme, int(width / 2 / scale) + 1, Random(stage.value))
    if ground is None:  # haze sets the scenery far behind the tower
        haze = Gradient((theme.sky[0] + "00", theme.sky[0] + "b0"), (0, top + spare), (0, line))
        sprite.rect(left, top, width, height, fill=haze)
        return sprite
    sprite.rect(left, line, width, -top - line, fill=Gradient(theme.floor, (0, line), (0, -top)))
    sprite.rect(left, line, width, max(1, 3 * scale), fill=theme.neon, glow=16 * scale)
    return sprite


@lru_cache(maxsize=2 * len(Stage))  # with a floor and without
def backdrop(
    stage: Stage, width: float, height: float, ground: float | None, spare: float = 0
) -> Sprite:
    """The distance, in CSS pixels, with any floor at `ground` and `spare` sky above it all."""
    return _scene(stage, width, height, ground, spare)


@cache
def stocks_badge() -> Sprite:
    """One fighter sends another off a tower."""
    sprite, theme = _scene(Stage.SKYLINE, 120, 120, None, 0), THEMES[Stage.SKYLINE]
    sprite.rect(-64, 36, 70, 30, 3, fill=theme.floor[0])
    sprite.rect(-64, 36, 70, 3, fill=theme.neon, glow=6)
    sprite.path("M-4 14L16-2M2 24L26 6M-8 2L6-10", stroke="#fff", line=3)
    with sprite.moved(-28, 15, angle=0.2, scale=0.75):
        paint_body(sprite, "volt", "fierce")
    with sprite.moved(30, -22, angle=0.8, scale=0.7, facing=-1):
        paint_body(sprite, "ember", "hurt")
    return sprite


@cache
def thumbnails() -> dict[Stage, Sprite]:
    return {stage: _thumbnail(stage) for stage in Stage}


def _thumbnail(stage: Stage) -> Sprite:
    """The stage and its hazard, for a menu's card."""
    sprite = _scene(stage, 160, 110, 90, 0)
    with sprite.moved(0, 35, scale=0.3):
        hazards.paint_sample(sprite, stage)
    return sprite


@cache
def ledge(stage: Stage, width: float) -> Sprite:
    """A platform, whose top is at the sprite's middle."""
    theme = THEMES[stage]
    sprite = Sprite(width + 30, 48)
    sprite.rect(-width / 2, 0, width, 16, 6, fill=theme.floor[0], stroke=theme.near, line=2)
    sprite.rect(-width / 2, 0, width, 4, 2, fill=theme.neon, glow=12)
    return sprite
