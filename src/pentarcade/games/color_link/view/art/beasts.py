"""The enemy, in layers that move apart: aura, body, eyes and frost."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from math import cos, sin, tau

from pentarcade import Gradient, Shape, Sprite

from ..lair import BEAST_RADIUS

VOID = "#a445ff"
DARK = "#170726"
PINK = "#ff7eb6"
HORNS = (
    "M14-43Q30-50 31-64Q44-48 36-30Z",
    "M38-26Q50-26 58-38Q59-18 46-8Z",
    "M0-62L9-44H0Z",
)


@contextmanager
def canvas(side: float, size: float) -> Iterator[Sprite]:
    """Make a square sprite to paint as if at size 1. Scaling a finished one would blur it."""
    sprite = Sprite(2 * round(side * size / 2), 2 * round(side * size / 2))
    with sprite.moved(scale=size):
        yield sprite


def skin(pale: str, mid: str, deep: str) -> Gradient:
    return Gradient((pale, mid, deep), (-14, -20), (36, 36), radial=True)


def mirrored(sprite: Sprite, outline: str, fill: str, stroke: str) -> None:
    for facing in (1, -1):
        with sprite.moved(facing=facing):
            sprite.path(outline, fill=fill, stroke=stroke, line=1.5)


@cache
def beast(horns: int, size: float = 1) -> Sprite:
    """The Void Beast, which grows up to three sets of horns as the waves go by."""
    with canvas(156, size) as sprite:
        sprite.circle(0, 0, BEAST_RADIUS, fill=VOID, glow=28)
        for horn in HORNS[:horns]:
            mirrored(sprite, horn, "#7a2fd6", "#c99bff")
        body = skin("#cf9bff", "#9440f5", "#4c189e")
        sprite.circle(0, 0, BEAST_RADIUS, fill=body, stroke="#d9b5ff", line=1.5)
        with sprite.moved(-21, -30, angle=-0.6):
            sprite.ellipse(0, 0, 11, 5, fill="#fff", alpha=0.35)
        sprite.rect(-14, 16, 28, 8, 2, fill=PINK, glow=8)
    return sprite


@cache
def eyes(mood: str, size: float = 1) -> Sprite:
    """A pair of eyes. The mood is "calm", "angry", "hurt" or "dead"."""
    with canvas(80, size) as sprite:
        for facing in (1, -1):
            with sprite.moved(facing=facing):
                if mood == "hurt":
                    sprite.path("M25-8L11 0L25 7", stroke=DARK, line=5)
                elif mood == "dead":
                    sprite.path("M10-8L26 8M26-8L10 8", stroke=DARK, line=5)
                elif mood == "angry":
                    sprite.path("M6-1L30-13Q32 9 18 9Q8 9 6-1Z", fill=DARK)
                    sprite.circle(18, 1, 3.5, fill="#ff4f7b", glow=6)
                else:
                    sprite.path("M8-6L26-11Q31 10 18 10Q7 10 8-6Z", fill=DARK)
                    sprite.circle(15, -1, 2.6, fill="#f3e2ff")
    return sprite


def _whirl(arms: int = 9) -> Shape:
    """Curved arms, 1 in radius, that turn behind the body."""
    # Each corner is a distance and an angle: out along an arm's back, and in along its front.
    steps = [n / 8 for n in range(8)]
    arm = [(0.42 + 0.58 * out, 0.15 * out + 0.7 * out * out) for out in steps]
    arm += [(1 - 0.58 * back, 0.85 - 0.9 * back + 0.62 * back * back) for back in steps]
    corners = [(far, angle + n * tau / arms) for n in range(arms) for far, angle in arm]
    return Shape([(far * cos(angle), far * sin(angle)) for far, angle in corners])


WHIRL = _whirl()
SHARD = Shape([(-0.9, 0), (0.2, -0.55), (0.8, -0.35), (0.9, 0.3), (0.3, 0.5)])


@cache
def frost(size: float) -> Sprite:
    with canvas(140, size) as sprite:
        sprite.circle(0, 0, BEAST_RADIUS + 2, fill="#7fd4ff38", stroke="#cdeeff", line=2)
        for shard in range(-3, 4):
            with sprite.moved(angle=shard * 0.36):
                tip = 26 + shard % 2 * 9
                sprite.path(
                    f"M-8 49L0 {tip}L8 49L0 56Z", fill="#cdeeffc0", glow=6, glow_color="#3fb4ff"
                )
    return sprite
