"""The field: two halves, their grid, and what grows on them. It is one picture, in CSS pixels."""

from functools import lru_cache
from typing import NamedTuple

from pentarcade import Box, Sprite

from ...rules.arena import COLUMNS, ROWS
from ...rules.units import Side
from .colors import DARK, GROUND, PALE, TEAM, WHITE, YELLOW
from .outlines import dot

OVERSCAN = 16  # extra pixels around the canvas, so that a shake shows no gap
TUFT = "m-5 0q0-4-2-7 4 1 5 5 0-6 2-9 2 3 2 9 1-4 5-5-2 3-2 7Z"
SHELL = "m-3 0-5-6q8-9 16 0l-5 6Z"
DRIFT = "m-10 0q3-7 8-4 5-7 12 4Z"


class Terrain(NamedTuple):
    """The colours are the blue half's and then the red half's."""

    floors: tuple[str, str]
    tiles: tuple[str, str]
    growth: tuple[str, str]
    plant: str = TUFT


PLAIN = Terrain(
    (GROUND[Side.BLUE], GROUND[Side.RED]), ("#e1eeff", "#ffe5e9"), ("#bcd7fb", "#fbc5cc")
)
MEADOW = Terrain(("#c6edb4", "#d6eea9"), ("#b8e5a5", "#cae69a"), ("#84c77c", "#9cc66c"))
BEACH = Terrain(("#fbeec6", "#fde6bd"), ("#f5e3b1", "#f9daa8"), ("#e2c283", "#eab581"), SHELL)
SNOW = Terrain(("#e4f4fd", "#f3eefc"), ("#d3ebfa", "#e8e0f8"), (WHITE, WHITE), DRIFT)
FINAL = Terrain(("#d5d3fb", "#f8d2e8"), ("#c8c5f7", "#f4c3df"), ("#aaa5ec", "#e79fc8"))
BY_ROUND = (MEADOW,) * 3 + (BEACH,) * 3 + (SNOW,) * 3 + (FINAL,)


@lru_cache(maxsize=4)
def ground(canvas: Box, rows: Box, terrain: Terrain) -> Sprite:
    sprite = Sprite(canvas.width + 2 * OVERSCAN, canvas.height + 2 * OVERSCAN, opaque=True)
    right, bottom, top = sprite.width / 2, sprite.height / 2, rows.y - canvas.height / 2
    wide, high = rows.width / COLUMNS, rows.height / ROWS
    size = max(0.1, min(high / 60, wide / 46))  # the scale of the decorations
    sprite.rect(-2, -bottom, 4, sprite.height, fill=terrain.floors[0])  # behind the halves' seam
    for half, side in enumerate(Side):
        with sprite.moved(facing=1 if side is Side.RED else -1):
            sprite.rect(0, -bottom, right, sprite.height, fill=terrain.floors[half])
            tiles = "".join(
                f"M{column * wide:.1f} {top + row * high:.1f}h{wide:.1f}v{high:.1f}h{-wide:.1f}Z"
                for row in range(ROWS)
                for column in range((row + half) % 2, COLUMNS // 2, 2)
            )
            sprite.path(tiles, fill=terrain.tiles[half])
            home = 0.4 if terrain is PLAIN else 0.85
            sprite.rect(wide * 4, top, right, sprite.height, fill=PALE[side], alpha=home)
            with sprite.moved(0, top, scale=size):
                _paint_half(sprite, side, wide / size, high / size, terrain)
            sprite.rect(0, -bottom, right, bottom + top, fill=GROUND[side])
            with sprite.moved(0, top, scale=size):
                _paint_bunting(sprite, side, right / size)
    lines = [f"M{wide * n - rows.width / 2:.1f} {top}V{bottom}" for n in range(1, COLUMNS)]
    lines += [f"M{-right} {top + high * n:.1f}H{right}" for n in range(ROWS)]
    sprite.path("".join(lines), stroke="#64748b", alpha=0.12)
    sprite.path(f"M0 {-bottom}V{bottom}", stroke=WHITE, line=7 * size)
    sprite.path(f"M0 {-bottom}V{bottom}", stroke="#64748b", line=2, alpha=0.4)
    with sprite.moved(0, top + rows.height / 2, scale=size):
        sprite.path(dot(0, 0, 62), stroke=WHITE, line=5)
        sprite.path(dot(0, 0, 9), fill=WHITE)
    return sprite


def _paint_half(sprite: Sprite, side: Side, wide: float, high: float, terrain: Terrain) -> None:
    """From the top of the centre line, outward to the right. A cell is `wide` by `high`."""
    half, depth = int(side is Side.RED), high * ROWS
    arrows = "".join(f"M{wide * 3.7:.0f} {(n + 0.5) * high - 8:.0f}l-8 8 8 8" for n in range(ROWS))
    sprite.path(arrows + f"M{wide * 4:.1f} 0V{depth:.0f}", stroke=WHITE, line=3.5, alpha=0.85)
    # Steps that share no factor scatter them evenly, and the same way each time.
    spots = [
        (round((0.3 + (n * 0.618 + half * 0.3) % 1 * 3.2) * wide), round((n + 1) * depth / 15))
        for n in range(13)
    ]
    plants = "".join(f"M{x} {y}{terrain.plant}" for x, y in spots[::2] + spots[1::4])
    sprite.path(plants, fill=terrain.growth[half])
    petals = ((-3, 0), (3, 0), (0, 3), (0, -3))
    flowers = "".join(dot(x + dx, y + dy, 2.3) for x, y in spots[3::4] for dx, dy in petals)
    sprite.path(flowers, fill=WHITE)
    sprite.path("".join(dot(x, y, 1.7) for x, y in spots[3::4]), fill=YELLOW)
    # Onlookers peep over the near edge.
    heads = [
        (x, round(depth) + 2 - x * 7 % 5) for x in range(round(wide * 1.4), round(wide * 5), 19)
    ]
    sprite.path("".join(dot(x, y, 10) for x, y in heads), fill=PALE[side], stroke=WHITE, line=1.2)
    eyes = "".join(dot(x + dx, y - 5, 1.2) for x, y in heads for dx in (-4.5, 1))
    sprite.path(eyes, fill=DARK[side], alpha=0.7)


def _paint_bunting(sprite: Sprite, side: Side, length: float) -> None:
    for first, color in ((6, TEAM[side]), (22, WHITE)):
        flags = "".join(f"M{x} 0h13l-6.5 9Z" for x in range(first, round(length), 32))
        sprite.path(flags, fill=color, alpha=0.6)
    sprite.path(f"M0 0H{length:.0f}", stroke=PALE[side], line=1.5)
