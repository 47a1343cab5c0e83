"""The hazards' pictures. Each `paint_` function draws about (0, 0) on the ground."""

from functools import cache

from pentarcade import Gradient, Sprite

from ...rules.hazards import DANGERS, Stage
from .heroes import INK

COLORS = {
    Stage.SKYLINE: "#ff9a2e",
    Stage.MAGMA: "#ff5a1f",
    Stage.CRYSTAL: "#5ff4ff",
    Stage.JUNGLE: "#6fe04a",
    Stage.MOON: "#efeaff",
}
STEM = "#3fae3a"
SPIKES = 9


def _paint_satellite(sprite: Sprite) -> None:
    tail = Gradient(("#ff9a2e", "#ff5a1f00"), (0, 0), (0, -150))
    sprite.path("M-24 0Q-20-70 0-150Q20-70 24 0Z", fill=tail)
    sprite.path("M-56-9h32v20h-32zM24-9h32v20H24z", fill="#3f6fe0", stroke="#ffd9a8", line=2)
    sprite.circle(0, 0, 22, fill=COLORS[Stage.SKYLINE], glow=22)
    sprite.circle(0, 4, 11, fill="#fff0cf")


def _paint_spike(sprite: Sprite, x: float, height: float) -> None:
    sprite.path(f"M{x - 17} 0L{x} {-height}L{x + 17} 0Z", fill=COLORS[Stage.CRYSTAL], glow=10)
    sprite.path(f"M{x} 0V{-height}L{x + 17} 0Z", fill="#1d9fd0")


def _paint_vine(sprite: Sprite, length: int) -> None:
    """It hangs `length` up from its thorny tip."""
    green = COLORS[Stage.JUNGLE]
    sprite.path("M0 0q12-30 0-60" + "t0-60" * (length // 60), stroke=STEM, line=10)
    for n, y in enumerate(range(-50, -length, -46)):
        with sprite.moved(0, y, facing=1 if n % 2 else -1):
            sprite.path("M2 0Q18-20 34-6Q20 10 2 0Z", fill=green)
    thorns = "M0-28L7-15L22-18L16-4L27 7L12 11L8 26L-2 15L-17 21L-15 6L-28-3L-13-10L-12-24Z"
    sprite.path(thorns, fill=green, glow=10)


def paint_sample(sprite: Sprite, stage: Stage) -> None:
    """The hazard in mid-strike, for a thumbnail."""
    if stage is Stage.SKYLINE:
        with sprite.moved(50, -110, angle=0.5, scale=1.2):
            _paint_satellite(sprite)
    elif stage is Stage.MAGMA:
        lava = Gradient(("#ffc23d", COLORS[stage]), (0, -50), (0, 10))
        sprite.path("M-300 70V-40q30-22 60 0" + "t60 0" * 9 + "V70Z", fill=lava, glow=30)
    elif stage is Stage.CRYSTAL:
        for n in range(-3, 4):
            _paint_spike(sprite, n * 36, 120 - abs(n) * 20)
    elif stage is Stage.JUNGLE:
        with sprite.moved(-50, -60, angle=0.3, scale=1.3):
            _paint_vine(sprite, 240)
    else:
        sprite.rect(-90, -300, 180, 300, fill=COLORS[stage], alpha=0.35)


@cache
def satellite(angle: float) -> Sprite:
    sprite = Sprite(260, 310)
    with sprite.moved(angle=angle):
        _paint_satellite(sprite)
    return sprite


@cache
def vine() -> Sprite:
    """Its tip is 560 below the sprite's middle."""
    sprite = Sprite(84, 1200)
    with sprite.moved(0, 560):
        _paint_vine(sprite, 1140)
    return sprite


@cache
def spikes(height: int) -> Sprite:
    radius = DANGERS[Stage.CRYSTAL].radius
    sprite = Sprite(2 * radius + 30, 2 * height + 24)
    for n in range(SPIKES):
        x = (n - SPIKES // 2) * 2 * radius / SPIKES
        _paint_spike(sprite, x, height * (0.75 if n % 2 else 1))
    return sprite


@cache
def warning_sign() -> Sprite:
    sprite = Sprite(64, 64)
    sprite.path("M0-20L22 18H-22Z", fill="#ffd23d", stroke=INK, line=3, glow=8)
    sprite.path("M0-6V5M0 12v.1", stroke=INK, line=4.5)
    return sprite
