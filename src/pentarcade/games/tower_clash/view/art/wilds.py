"""The forest around the arena. The page paints it once, behind the canvas."""

from functools import cache
from random import Random

from pentarcade import Gradient, Sprite

from ...rules.arena import BOTTOM, HEIGHT, MIDDLE, RIVER_HALF, RIVER_Y, WIDTH
from .field import FOREST, hedges, props, river
from .grounds import MEADOW, Ground
from .paint import WOOD

# Its span, and how far it reaches above and below the arena, which slides down at a defeat.
WIDE = 2080, 130, 0  # wider than a 21:9 screen
UPRIGHT = 660, 240, 80  # wider than a 3:4 screen, and taller than a phone
ROW, COLUMN = 40, 62  # between trees
VERGE = 62  # the open ground beside the arena and along the banks


@cache
def wilds(theirs: Ground, upright: bool) -> Sprite:
    span, above, below = UPRIGHT if upright else WIDE
    left, right = MIDDLE - span // 2, MIDDLE + span // 2
    art, scatter = Sprite(span, above + HEIGHT + below), Random(3)
    with art.moved(-MIDDLE, (above - HEIGHT - below) / 2):
        for ground, top, bottom in ((theirs, -above, RIVER_Y), (MEADOW, RIVER_Y, HEIGHT + below)):
            art.rect(left, top, span, bottom - top, fill=ground.floor)
            spots = [
                (scatter.randint(left, right), scatter.randint(top, bottom))
                for _ in range(span // 7)
            ]
            tufts = "".join(f"M{x} {y}l-3-6m6 6v-8m3 8l3-6" for x, y in spots)
            art.path(tufts, stroke=ground.grass[1], line=1.6, alpha=0.5)
            bank = RIVER_Y + (44 if top > 0 else -42)
            props(art, ground, [(x, bank + y % 12) for x, y in spots[:16]], scale=1.4)
        river(art, left, right)
        for y in range(-(above // ROW) * ROW, HEIGHT + below + 2 * ROW, ROW):
            if not -RIVER_HALF - 20 < y - RIVER_Y < RIVER_HALF + VERGE + 20:
                _row_of_trees(art, theirs if y < RIVER_Y else MEADOW, y, left, scatter)
        if not upright:
            _dusk(art, left, right, above)
        hedges(art, theirs)
    return art


def _row_of_trees(art: Sprite, ground: Ground, row: int, left: int, scatter: Random) -> None:
    """A row is a few long paths, since a path for each tree would be slow to hand over."""
    columns = range(left + row // ROW % 2 * COLUMN // 2, WIDTH - left, COLUMN)
    spots = [(x + scatter.randint(-14, 14), row + scatter.randint(-9, 9)) for x in columns]
    clearing = MIDDLE + VERGE if 2 * ROW <= row < BOTTOM + 2 * ROW else -1
    feet = [f"M{x} {y}" for x, y in spots if abs(x - MIDDLE) > clearing and scatter.random() < 0.8]

    def each(outline: str) -> str:
        return "".join(foot + outline for foot in feet)

    leaves = ground.leaves
    if ground.pines:
        crown = "m-27-12l14-19h-8l12-17h-6l15-24l15 24h-6l12 17h-8l14 19q-27 9-54 0Z"
        light = "m-1-66l-9 15h6l-11 17h7l-11 18l14 2Z"
    else:
        crown = "m-17-16a15 15 0 0 1-6-27a23 22 0 0 1 46 0a15 15 0 0 1-6 27q-17 9-34 0Z"
        light = "m-18-44a18 17 0 0 1 26-14q-2 9-11 8q-3 10-15 6Z"
    art.path(each("m-24-1a28 10 0 1 0 56 0a28 10 0 1 0-56 0Z"), fill="#04140a", alpha=0.28)
    art.path(each("m-5 0l1-18h8l1 18q-5 3-10 0Z"), fill=WOOD.dark)
    shade = Gradient((leaves.main, leaves.main, leaves.dark), (0, row - 66), (0, row - 8))
    art.path(each(crown), stroke="#10281c", line=3)  # first, so that no line crosses a neighbour
    art.path(each(crown), fill=shade)
    art.path(each(light), fill=leaves.light, alpha=0.6)


def _dusk(art: Sprite, left: int, right: int, above: int) -> None:
    """The forest darkens outward, so that the eye stays on the arena."""
    half = (FOREST, FOREST + "80", FOREST + "48", FOREST + "10", FOREST + "00")
    dusk = Gradient(half + half[::-1], (left, 0), (right, 0))
    art.rect(left, -above, right - left, above + HEIGHT, fill=dusk)
