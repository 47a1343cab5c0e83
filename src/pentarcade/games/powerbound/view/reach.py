"""Shows in practice where each move would catch the middle of the dummy."""

from functools import cache
from itertools import pairwise
from math import cos, dist, sin, tau

from pentarcade import Frame, Sprite

from ..rules import POWERS, SPECIALS, Bout
from ..rules.blasts import Blast
from ..rules.shapes import BEHIND, Zone
from .art.costumes import COLORS, PALE
from .art.paint import INK, mix
from .fighters import CHEST, chest_of

Point = tuple[float, float]

WIDE, TALL = 250, 170  # from the origin; no special reaches further
SMOOTH = 0.25  # how far an outline may stray from its zone's edge


def catches(kind: str, ahead: float, above: float) -> bool:
    """Whether a special catches someone who stands so far from its origin, at any age."""
    zone, path = SPECIALS[kind].zone, _path(kind)
    return zone is not None and any(zone(ahead - x, above - y, age) for age, x, y in path)


@cache
def _path(kind: str) -> list[tuple[int, float, float]]:
    special = SPECIALS[kind]
    return [(age, *special.path(age)) for age in range(special.life)]


def outline_of(zone: Zone, age: int) -> list[Point]:
    """Trace a zone's outline from its hit test, so that a new special needs no code here.

    The zone must be convex and contain (0, 0).
    """

    def edge(angle: float) -> Point:
        x, y, inside, outside = cos(angle), sin(angle), 0.0, float(WIDE + TALL)
        while outside - inside > SMOOTH / 2:
            far = (inside + outside) / 2
            inside, outside = (far, outside) if zone(x * far, y * far, age) else (inside, far)
        return x * inside, y * inside

    def between(start: float, first: Point, end: float, last: Point) -> list[Point]:
        angle = (start + end) / 2
        middle = edge(angle)
        (ax, ay), (bx, by), (x, y) = first, last, middle
        if abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) <= SMOOTH * dist(first, last):
            return [first]
        return between(start, first, angle, middle) + between(angle, middle, end, last)

    quarters = pairwise(tau * n / 4 for n in range(5))
    return [point for a, b in quarters for point in between(a, edge(a), b, edge(b))]


@cache
def footprint(kind: str, on_the_ground: bool, lit: bool) -> Sprite:
    """The zone at its widest, swept along its path. Nobody can be caught below the ground."""
    sprite, special = Sprite(2 * WIDE, 2 * TALL), SPECIALS[kind]
    outline = outline_of(special.zone, special.life - 1) if special.zone else []
    lowest = CHEST if on_the_ground else TALL
    figures = (
        "M" + "L".join(f"{ahead + x:.1f} {min(lowest, -above - y):.1f}" for x, y in outline) + "Z"
        for ahead, above in dict.fromkeys(place[1:] for place in _path(kind) if outline)
    )
    # The fill covers the strokes inside, which leaves a rim that shows on any stage.
    swept, color = "".join(figures), COLORS[kind]
    sprite.path(swept, stroke=INK, line=13)
    sprite.path(swept, stroke="#fff", line=8)
    sprite.path(swept, fill=mix(color, INK, 0.1 if lit else 0.6))
    return sprite


def draw_reach(frame: Frame, match: Bout) -> None:
    me, dummy = match.fighters
    x, y = chest_of(me, frame.blend)
    blast = Blast(me.seat, me.hero, me.facing)
    blast.aim(me, dummy, match.arena)
    caught = catches(me.hero, (dummy.x - blast.x) * me.facing, dummy.y - blast.y)
    origin = blast.x + x - me.x, -blast.y - CHEST
    zone = footprint(me.hero, on_the_ground=not blast.y, lit=caught)
    frame.sprite(zone, *origin, alpha=0.72, facing=me.facing)

    power, ahead = POWERS[me.power], (dummy.x - me.x) * me.facing
    near, far = x + BEHIND * me.facing, x + power.reach * me.facing
    top, bottom = y - power.height, min(0, y + power.height)
    if BEHIND <= ahead <= power.reach and abs(dummy.y - me.y) <= power.height:
        frame.rect(min(near, far), top, abs(far - near), bottom - top, PALE, 0.5)
    frame.line([(near, top), (far, top), (far, bottom), (near, bottom), (near, top)], PALE, 2.5)

    # The body would hide a dot, so its middle is marked by cross-hairs that stand out of it.
    x, y = chest_of(dummy, frame.blend)
    frame.line([(x - 29, y), (x + 29, y)], PALE, 1.5)
    frame.line([(x, y), (x, y + CHEST + 10)], PALE, 1.5)
