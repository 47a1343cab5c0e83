"""The whole backdrop as one sprite: grass, paths, river and bridges."""

from functools import cache
from random import Random

from pentarcade import Gradient, Sprite

from ...rules import arena
from ...rules.arena import BOTTOM, BRIDGE_HALF, BRIDGES, RIVER_HALF, RIVER_Y, TOP, WIDTH
from .grounds import MEADOW, Ground
from .paint import INK, WOOD, shadow

FOREST = "#0e2a19"
TILE = 40
BLEED = 10  # beyond every edge, so that a shake shows no gap


@cache
def field(theirs: Ground) -> Sprite:
    """Paint the field. `theirs` is the look of the far half; the near half is always meadow."""
    art = Sprite(WIDTH + 2 * BLEED, arena.HEIGHT + 2 * BLEED, opaque=True)
    scatter = Random(7)  # the same meadow every time
    with art.moved(-WIDTH / 2, -arena.HEIGHT / 2):
        _band(art, -BLEED, arena.HEIGHT + BLEED, FOREST)
        _band(art, -BLEED, TOP, theirs.floor)
        _half(art, theirs, TOP, RIVER_Y, scatter)
        _half(art, MEADOW, RIVER_Y, BOTTOM, scatter)
        _band(art, TOP, RIVER_Y, Gradient(("#ff3b3b26", "#ff3b3b12"), (0, TOP), (0, RIVER_Y)))
        _band(art, RIVER_Y, BOTTOM, Gradient(("#2a7bff12", "#2a7bff28"), (0, RIVER_Y), (0, BOTTOM)))
        river(art, -BLEED, WIDTH + BLEED)
        for x in BRIDGES:
            with art.moved(x, RIVER_Y):
                _bridge(art)
        hedges(art, theirs)
        _fade_out(art)
    return art


def _band(art: Sprite, top: float, bottom: float, fill: str | Gradient) -> None:
    art.rect(-BLEED, top, WIDTH + 2 * BLEED, bottom - top, fill=fill)


def _half(art: Sprite, ground: Ground, top: int, bottom: int, scatter: Random) -> None:
    light, dark, tufts = ground.grass
    _band(art, top, bottom, light)
    squares = (
        f"M{x} {max(y, top)}h{TILE}V{min(y + TILE, bottom)}h-{TILE}Z"
        for y in range(top - top % TILE, bottom, TILE)
        for x in range((y // TILE + 1) % 2 * TILE, WIDTH, 2 * TILE)
    )
    art.path("".join(squares), fill=dark)
    spots = [(scatter.randrange(WIDTH), scatter.randrange(top + 20, bottom)) for _ in range(50)]
    art.path(
        "".join(f"M{x} {y}l-2-4m4 4v-6m2 6l2-4" for x, y in spots[14:]), stroke=tufts, line=1.2
    )
    props(art, ground, spots[:14], scale=0.9)

    # The road runs from each bridge round to the King.
    (left, right), away = BRIDGES, 1 if top == RIVER_Y else -1
    end = RIVER_Y + away * arena.KING_DEPTH + 12
    start, bend = RIVER_Y + away * 18, end - away * 44
    road = f"M{left} {start}V{bend}Q{left} {end} {left + 44} {end}"
    road += f"H{right - 44}Q{right} {end} {right} {bend}V{start}"
    art.path(road, stroke=tufts, line=35, alpha=0.7)
    art.path(road, stroke=ground.road, line=30)
    pebbles = (
        f"M{x + scatter.randint(-11, 8)} {y + scatter.randint(-5, 5)}h{scatter.randint(1, 4)}"
        for x in BRIDGES
        for y in range(start, bend, away * 14)
    )
    art.path("".join(pebbles), stroke=WOOD.dark, line=3, alpha=0.22)


def props(art: Sprite, ground: Ground, spots: list[tuple[int, int]], scale: float) -> None:
    for x, y in spots:
        with art.moved(x, y, scale=scale):
            for outline, fill in ground.prop:
                art.path(outline, fill=fill, stroke=INK + "70", line=0.8)


def river(art: Sprite, left: int, right: int) -> None:
    """Paint the river from `left` to `right`. Separate stretches line up where they meet."""
    top, bottom = RIVER_Y - RIVER_HALF, RIVER_Y + RIVER_HALF
    water = Gradient(("#2374c9", "#35a3ee", "#4dbbf7"), (0, top), (0, bottom))
    bands: list[tuple[float, float, str | Gradient]] = [
        (top - 3, bottom + 3, "#e3cf8f"),
        (top, bottom, water),
        (top, top + 4, "#7a5a36"),
        (top + 4, top + 8, "#12407a55"),
        (bottom - 1.5, bottom, "#d9f4ff"),
    ]
    for start, end, fill in bands:
        art.rect(left, start, right - left, end - start, fill=fill)
    wave = f"M{left - left % 40} {RIVER_Y + 1}q10 3 20 0" + "t20 0" * ((right - left) // 20 + 2)
    art.path(wave, stroke="#d9f4ff", line=2, alpha=0.75)
    lilies = (
        f"M{x + across} {RIVER_Y + down}l7-2a7.5 4.5 0 1 0 0 4Z"
        for x in range(left - left % WIDTH, right, WIDTH)
        for across, down in ((30, 11), (206, 12), (222, -8), (288, 10), (446, -7))
    )
    art.path("".join(lilies), fill=MEADOW.leaves.light, stroke=MEADOW.leaves.dark)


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


def hedges(art: Sprite, theirs: Ground) -> None:
    """Bushes that frame the grass, kept to its rim so that none looks like an obstacle."""
    rim = [(x, TOP - 5) for x in range(0, WIDTH + 1, 20)]
    for y in range(TOP + 10, BOTTOM, 21):
        if abs(y - RIVER_Y) > RIVER_HALF + 14:
            rim += [(-5, y), (WIDTH + 5, y)]
    rim += [(x, BOTTOM + 7) for x in range(0, WIDTH + 1, 20)]
    for x, y in rim:
        shadow(art, x + 2, y + 7, 19, 14)
    for x, y in rim:
        radius, leaves = 12 + (x * 7 + y * 13) % 11 / 3, (theirs if y < RIVER_Y else MEADOW).leaves
        art.circle(x, y, radius, fill=leaves.lit(x, y, radius), stroke="#174a28", line=1.2)


def _fade_out(art: Sprite) -> None:
    _band(
        art, BOTTOM, BOTTOM + 30, Gradient((FOREST + "00", FOREST), (0, BOTTOM), (0, BOTTOM + 10))
    )
