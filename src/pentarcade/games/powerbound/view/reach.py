"""Shows in practice where each move would catch the middle of the dummy."""

from functools import cache
from itertools import groupby

from pentarcade import Frame, Sprite

from ..rules import POWERS, SPECIALS, Bout
from ..rules.blasts import Blast
from ..rules.shapes import BEHIND
from .art.costumes import COLORS, PALE
from .fighters import CHEST, chest_of

CELL, WIDE, TALL = 4, 250, 160  # a special's zone is found by trying points on this grid


def catches(kind: str, ahead: float, above: float) -> bool:
    """Whether a special catches someone who stands so far from its origin, at any age."""
    zone, path = SPECIALS[kind].zone, _path(kind)
    return zone is not None and any(zone(ahead - x, above - y, age) for age, x, y in path)


@cache
def _path(kind: str) -> list[tuple[int, float, float]]:
    special = SPECIALS[kind]
    ages = (*range(0, special.life, 3), special.life - 1)
    return [(age, *special.path(age)) for age in ages]


@cache
def footprint(kind: str) -> Sprite:
    """Traced from the rules, so a new special needs nothing here."""
    sprite, outline = Sprite(2 * WIDE, 2 * TALL), ""
    for above in range(-TALL // 2 - 2 * CELL, TALL, CELL):
        left = -WIDE
        row = [catches(kind, x + CELL / 2, above + CELL / 2) for x in range(-WIDE, WIDE, CELL)]
        for caught, cells in groupby(row):
            width = CELL * len(list(cells))
            outline += f"M{left} {-above}h{width}v{-CELL}h{-width}Z" if caught else ""
            left += width
    sprite.path(outline, fill=COLORS[kind], glow=CELL)  # the glow softens the grid's steps
    return sprite


def draw_reach(frame: Frame, match: Bout) -> None:
    me, dummy = match.fighters
    x, y = chest_of(me, frame.blend)
    blast = Blast(me.seat, me.hero, me.facing)
    blast.aim(me, dummy, match.arena)
    caught = catches(me.hero, (dummy.x - blast.x) * me.facing, dummy.y - blast.y)
    origin = blast.x + x - me.x, -blast.y - CHEST
    frame.sprite(footprint(me.hero), *origin, alpha=0.3 if caught else 0.14, facing=me.facing)

    power, ahead = POWERS[me.power], (dummy.x - me.x) * me.facing
    near, far = x + BEHIND * me.facing, x + power.reach * me.facing
    top, bottom = y - power.height, min(0, y + power.height)
    if BEHIND <= ahead <= power.reach and abs(dummy.y - me.y) <= power.height:
        frame.rect(min(near, far), top, abs(far - near), bottom - top, PALE, 0.3)
    frame.line(
        [(near, top), (far, top), (far, bottom), (near, bottom), (near, top)], PALE, 1.5, 0.8
    )

    # The body would hide a dot, so its middle is marked by cross-hairs that stand out of it.
    x, y = chest_of(dummy, frame.blend)
    frame.line([(x - 29, y), (x + 29, y)], PALE, 1.5)
    frame.line([(x, y), (x, y + CHEST + 10)], PALE, 1.5)
