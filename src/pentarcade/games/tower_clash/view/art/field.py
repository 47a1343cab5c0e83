"""The whole backdrop as one sprite: grass, paths, river and bridges."""

from functools import cache
from random import Random

from pentarcade import Gradient, Sprite

from ...rules import arena
from ...rules.arena import BOTTOM, BRIDGE_HALF, BRIDGES, RIVER_HALF, RIVER_Y, TOP, WIDTH
from .paint import INK, WOOD, Tones, shadow

FOREST = "#0e2a19"
LEAVES = Tones("#6fc750", "#3a9440", "#1f6333")
TILE = 40
BLEED = 10  # beyond every edge, so that a shake shows no gap


@cache
def field() -> Sprite:
    art = Sprite(WIDTH + 2 * BLEED, arena.HEIGHT + 2 * BLEED)
    scatter = Random(7)  # the same meadow every time
    with art.moved(-WIDTH / 2, -arena.HEIGHT / 2):
        _band(art, -BLEED, arena.HEIGHT + BLEED, FOREST)
        _grass(art, scatter)
        _paths(art, scatter)
        _band(art, TOP, RIVER_Y, Gradient(("#ff3b3b26", "#ff3b3b12"), (0, TOP), (0, RIVER_Y)))
        _band(art, RIVER_Y, BOTTOM, Gradient(("#2a7bff12", "#2a7bff28"), (0, RIVER_Y), (0, BOTTOM)))
        _river(art, scatter)
        for x in BRIDGES:
            with art.moved(x, RIVER_Y):
                _bridge(art)
        _hedges(art, scatter)
    return art


def _band(art: Sprite, top: float, bottom: float, fill: str | Gradient) -> None:
    art.rect(-BLEED, top, WIDTH + 2 * BLEED, bottom - top, fill=fill)


def _grass(art: Sprite, scatter: Random) -> None:
    _band(art, TOP, BOTTOM, "#6fd94f")
    squares = (
        f"M{x} {y}h{TILE}v{TILE}h-{TILE}Z"
        for row, y in enumerate(range(TOP, BOTTOM, TILE))
        for x in range(row % 2 * TILE, WIDTH, 2 * TILE)
    )
    art.path("".join(squares), fill="#62cc47")

    def spots(count: int) -> list[tuple[int, int]]:
        return [
            (scatter.randrange(WIDTH), scatter.randrange(TOP + 12, BOTTOM)) for _ in range(count)
        ]

    art.path(
        "".join(f"M{x} {y}l-2-4m4 4v-6m2 6l2-4" for x, y in spots(70)), stroke="#4aa83a", line=1.2
    )
    for petal in ("#fff", "#ffe680", "#ffc2dd"):
        flowers = spots(9)
        petals = "".join(f"M{x - 1.7} {y}h3.4M{x} {y - 1.7}v3.4" for x, y in flowers)
        art.path(petals, stroke=petal, line=2.2)
        art.path("".join(f"M{x} {y}h.1" for x, y in flowers), stroke="#e8981c", line=1.8)


def _paths(art: Sprite, scatter: Random) -> None:
    left, right = BRIDGES
    top, bottom = (arena.y_at(seat, arena.KING_DEPTH) + 12 for seat in (1, 0))
    width, height = right - left, bottom - top
    art.rect(left, top, width, height, 44, stroke="#58ab3d", line=35)
    art.rect(left, top, width, height, 44, stroke="#eed99a", line=30)
    pebbles = (
        f"M{x + scatter.randint(-11, 8)} {y + scatter.randint(-5, 5)}h{scatter.randint(1, 4)}"
        for x in BRIDGES
        for y in range(int(top) + 40, int(bottom) - 40, 14)
    )
    art.path("".join(pebbles), stroke="#c9b070", line=3)


def _river(art: Sprite, scatter: Random) -> None:
    top, bottom = RIVER_Y - RIVER_HALF, RIVER_Y + RIVER_HALF
    _band(art, top - 3, bottom + 3, "#e3cf8f")
    _band(art, top, bottom, Gradient(("#2374c9", "#35a3ee", "#4dbbf7"), (0, top), (0, bottom)))
    _band(art, top, top + 4, "#7a5a36")
    _band(art, top + 4, top + 8, "#12407a55")
    _band(art, bottom - 1.5, bottom, "#d9f4ff")
    art.path(f"M-20 {RIVER_Y + 1}q10-3 20 0" + "t20 0" * 25, stroke="#d9f4ff", line=2, alpha=0.75)
    for x, y in ((30, 11), (206, 12), (222, -8), (288, 10), (446, -7)):
        with art.moved(x, RIVER_Y + y, scale=scatter.uniform(0.8, 1.1)):
            art.path("M0 0L7-2A7.5 4.5 0 1 0 7 2Z", fill=LEAVES.light, stroke=LEAVES.dark)


def _bridge(art: Sprite) -> None:
    half, planks, plank = BRIDGE_HALF, 8, 7.5
    top = -planks * plank / 2
    art.rect(-half, -RIVER_HALF, half * 2 + 7, RIVER_HALF * 2, fill="#0b2c5c", alpha=0.35)
    for n in range(planks):
        y, askew = top + n * plank, n * 5 % 3 - 1
        color = (WOOD.light, "#b98247", "#c08b4e")[n % 3]
        art.rect(askew - half, y, half * 2, plank, 1.5, fill=color, stroke=WOOD.dark, line=1.1)
        art.path(f"M{n * 17 % 34 - 24} {y + 4}h13", stroke=WOOD.main, line=0.9)
    for x in (-half, half):
        art.rect(x - 2.5, top - 3, 5, -top * 2, 2, fill=WOOD.main, stroke=INK, line=1.1)
        for y in (top, -top - 1):
            art.rect(x - 4, y - 7, 8, 11, 2, fill=WOOD.dark, stroke=INK, line=1.1)
            art.ellipse(x, y - 6.5, 4, 2.4, fill=WOOD.light, stroke=INK, line=1)


def _hedges(art: Sprite, scatter: Random) -> None:
    """Bushes that frame the grass, kept to its rim so that none looks like an obstacle."""
    rim = [(x, TOP - 5) for x in range(0, WIDTH + 1, 20)]
    for y in range(TOP + 10, BOTTOM, 21):
        if abs(y - RIVER_Y) > RIVER_HALF + 14:
            rim += [(-5, y), (WIDTH + 5, y)]
    rim += [(x, BOTTOM + 7) for x in range(0, WIDTH + 1, 20)]
    for x, y in rim:
        shadow(art, x + 2, y + 7, 19, 14)
    for x, y in rim:
        radius = scatter.uniform(12, 15.5)
        art.circle(x, y, radius, fill=LEAVES.lit(x, y, radius), stroke="#174a28", line=1.2)
    fade = Gradient((FOREST, FOREST + "00"), (0, TOP - 16), (0, TOP + 4))
    _band(art, -BLEED, TOP + 4, fade)
    _band(
        art, BOTTOM, BOTTOM + 30, Gradient((FOREST + "00", FOREST), (0, BOTTOM), (0, BOTTOM + 10))
    )
