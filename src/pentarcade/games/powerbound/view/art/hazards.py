"""The hazards' pictures. Each `paint_` function draws about (0, 0) on the ground."""

from functools import cache

from pentarcade import Gradient, Sprite

from ...rules.hazards import DANGERS, Stage
from .paint import INK, discs

COLORS = {
    Stage.SKYLINE: "#ff9a2e",
    Stage.MAGMA: "#ff5a1f",
    Stage.CRYSTAL: "#5ff4ff",
    Stage.JUNGLE: "#b4f03c",
    Stage.MOON: "#efeaff",
}
STEM = "#8be03c"
SPIKES = 9
_THORNS = "M0-28L7-15L22-18L16-4L27 7L12 11L8 26L-2 15L-17 21L-15 6L-28-3L-13-10L-12-24Z"


def _paint_satellite(sprite: Sprite) -> None:
    tail = Gradient(("#ff9a2e", "#ff5a1f00"), (0, 0), (0, -150))
    sprite.path("M-24 0Q-20-70 0-150Q20-70 24 0Z", fill=tail)
    sprite.path("M-56-9h32v20h-32zM24-9h32v20H24z", fill="#2a4fc0", stroke="#ffd9a8", line=2)
    sprite.path("M-45-9v20M-35-9v20M35-9v20M45-9v20", stroke="#9fc8ff", line=1)
    sprite.circle(0, 0, 22, fill=COLORS[Stage.SKYLINE], glow=22)
    sprite.circle(0, 4, 11, fill="#fff0cf")


def _paint_spike(sprite: Sprite, x: float, height: float) -> None:
    sprite.path(
        f"M{x - 17} 0L{x} {-height}L{x + 17} 0Z", fill=COLORS[Stage.CRYSTAL], stroke=INK, line=1.5
    )
    sprite.path(f"M{x} 0V{-height}L{x + 17} 0Z", fill="#1d9fd0")


def _paint_vine(sprite: Sprite, length: int) -> None:
    """It hangs `length` up from its thorny tip."""
    green = COLORS[Stage.JUNGLE]
    sprite.path("M0 0q12-30 0-60" + "t0-60" * (length // 60), stroke=STEM, line=10)
    for n, y in enumerate(range(-50, -length, -46)):
        with sprite.moved(0, y, facing=1 if n % 2 else -1):
            sprite.path("M2 0Q18-20 34-6Q20 10 2 0Z", fill=green)
    _paint_bud(sprite)


def _paint_bud(sprite: Sprite) -> None:
    sprite.path(_THORNS, fill=COLORS[Stage.JUNGLE], stroke=INK, line=2)
    sprite.circle(0, 0, 10, fill="#ff4a6a", stroke=INK, line=2)
    sprite.circle(-2, -2, 3.5, fill="#ffe0a0")


def paint_sample(sprite: Sprite, stage: Stage) -> None:
    """The hazard in mid-strike, for a thumbnail."""
    if stage is Stage.SKYLINE:
        with sprite.moved(170, -110, angle=0.5, scale=1.2):
            _paint_satellite(sprite)
    elif stage is Stage.MAGMA:
        lava = Gradient(("#ffc23d", COLORS[stage]), (0, -50), (0, 10))
        sprite.path("M-300 70V-40q30-22 60 0" + "t60 0" * 9 + "V70Z", fill=lava, glow=30)
    elif stage is Stage.CRYSTAL:
        for n in range(-3, 4):
            _paint_spike(sprite, n * 36, 120 - abs(n) * 20)
    elif stage is Stage.JUNGLE:
        with sprite.moved(-170, -70, angle=0.3, scale=1.3):
            _paint_vine(sprite, 240)
    else:
        sprite.rect(-90, -300, 180, 300, fill=COLORS[stage], alpha=0.35)


@cache
def satellite(angle: float) -> Sprite:
    """Its body is 50 below the sprite's middle."""
    sprite = Sprite(140, 190)
    with sprite.moved(0, 50, angle=angle):
        _paint_satellite(sprite)
    return sprite


@cache
def bud() -> Sprite:
    """The vine's tip."""
    sprite = Sprite(60, 60)
    _paint_bud(sprite)
    return sprite


@cache
def leaves() -> Sprite:
    sprite = Sprite(64, 44)
    blades = "M2-4Q14-26 30-14Q20 4 2-4ZM-2 16Q-14-6-30 6Q-20 24-2 16Z"
    sprite.path(blades, fill=COLORS[Stage.JUNGLE], stroke=INK, line=1.5)
    return sprite


@cache
def foliage() -> Sprite:
    """What the vine hangs from."""
    sprite = Sprite(110, 40)
    sprite.path(discs((-36, -4, 14), (-14, 1, 17), (14, 1, 17), (37, -4, 14)), fill="#1c6a3c")
    sprite.path(discs((-22, -7, 12), (0, -4, 14), (23, -7, 12)), fill="#2f8a44")
    return sprite


@cache
def halo() -> Sprite:
    """What the moon's beam falls from."""
    radius = DANGERS[Stage.MOON].radius
    sprite = Sprite(2 * radius + 12, 28)
    sprite.ellipse(0, 0, radius, 9, fill="#ffffff70", stroke="#fff", line=3, glow=4)
    return sprite


@cache
def spikes(height: int) -> Sprite:
    """They stand on the sprite's bottom edge."""
    radius = DANGERS[Stage.CRYSTAL].radius
    sprite = Sprite(2 * radius + 6, height + 4)
    with sprite.moved(0, sprite.height / 2):
        for n in range(SPIKES):
            x = (n - SPIKES // 2) * 2 * radius / SPIKES
            _paint_spike(sprite, x, height * (0.75 if n % 2 else 1))
    return sprite


@cache
def warning_sign() -> Sprite:
    sprite = Sprite(52, 48)
    sprite.path("M0-20L22 18H-22Z", fill="#ffd23d", stroke=INK, line=3)
    sprite.path("M0-6V5M0 12v.1", stroke=INK, line=4.5)
    return sprite
