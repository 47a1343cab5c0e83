"""How each kind of unit looks and sounds. The page draws its shop from the same icons."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pentarcade import Sound, Sprite

from ... import sounds
from ...rules.units import RADIUS, Kind, Side
from . import gear
from .colors import AMBER, DARK, INK, TEAM, WHITE, YELLOW
from .outlines import dot, star
from .poses import Pose

SIZE = 76  # of the page's square pictures
ICON_LINE = 2.2
SIDE_RING = 22.5  # its radius. It lies outside the kind's stroke, so that the side shows first
# Blue wears a headband's tails and red has horns, so colour is not the only way to tell them.
CRESTS = {
    Side.BLUE: "M-17-13Q-24-24-33-19-28-12-19-11-29-12-33-4-24-2-18-9Z",
    Side.RED: "M-20-10Q-29-16-24-26-21-19-12-19ZM14-17Q22-18 23-26 29-16 20-9Z",
}


class Look(NamedTuple):
    """The icon is two SVG paths within 12 units of (0, 0). Emoji would need a font."""

    color: str
    fill: str = ""
    stroke: str = ""
    voice: Sound = sounds.THROW
    lunge: float = 0  # how far an attack throws it toward its target; a recoil is negative
    shot: float = 4.5  # the radius of what it fires
    carries: Callable[[Sprite, str, int], None] = gear.fist
    aims: bool = False  # it points what it carries, and does not swing it


LOOKS = {
    Kind.BALLER: Look("#1d4ed8", dot(0, 0, 6.5), lunge=5, carries=gear.ball),
    Kind.BOMBER: Look("#f98b16", star(12, 11, 6), carries=gear.bomb),
    Kind.SWORDMAN: Look(
        "#6b7280",
        "M-9-9l4 .8L5.6 3.4 3.4 5.6-8.2-5ZM9-9l-.8 4L-3.4 5.6-5.6 3.4 5-8.2Z",
        "M2 7l5-5M5 5l3 3M-2 7l-5-5M-5 5l-3 3",
        voice=sounds.SWISH,
        lunge=11,
        carries=gear.sword,
    ),
    Kind.ROCKETEER: Look(
        "#9333ea",
        "M8.5-8.5Q8.5-1 3.5 3L3 7.5 0 10.5-1 5.5-5.5 1-10.5 0-7.5-3-3-3.5"
        "Q1-8.5 8.5-8.5ZM-5.8 3.4-3.4 5.8Q-5 8.5-8.5 8.5Q-8.5 5-5.8 3.4Z" + dot(3, -3, 1.9),
        voice=sounds.LAUNCH,
        lunge=-9,
        carries=gear.launcher,
        aims=True,
    ),
    Kind.COLOR_FIGHTER: Look(
        "#22b14c",
        "M0-9.5C6-9.5 10-5.5 10-1 10 3 7 4 4.5 3.6 1.5 3.2 1.5 5 2.4 6.5"
        " 3.3 8.5 2 9.5 0 9.5-6 9.5-10 5-10 0S-6-9.5 0-9.5Z"
        + "".join(dot(x, y, 1.8) for x, y in ((-5.5, 2), (-4.5, -3.5), (0.5, -5.5), (5.5, -2.5))),
        voice=sounds.SQUIRT,
        lunge=4,
        carries=gear.brush,
    ),
    Kind.SLINGSHOOTTER: Look(
        "#0fa9a8",
        stroke="M-9 1C-6.5-8-2.5-7 0 0S6.5 8 9-1",
        voice=sounds.FLICK,
        shot=2.6,
        carries=gear.sling,
        aims=True,
    ),
}
for _kind in Kind:  # a kind with no picture yet gets a plain one
    LOOKS.setdefault(_kind, Look("#db2777", "M0-10L8 0 0 10-8 0Z"))


@cache
def token(kind: Kind, side: Side, rank: int = 1) -> Sprite:
    """A unit at rest, for the page."""
    sprite = Sprite(SIZE, SIZE)
    paint_token(sprite, kind, side, rank)
    return sprite


def paint_token(
    sprite: Sprite, kind: Kind, side: Side, rank: int = 1, pose: Pose = Pose.STAND
) -> None:
    with sprite.moved(facing=1 if side is Side.BLUE else -1):
        _paint_figure(sprite, kind, side, pose)
    _paint_rank(sprite, rank)


@cache
def figure(kind: Kind, side: Side, pose: Pose) -> Sprite:
    """A unit on the field, facing right. Only a blow needs the wider picture."""
    sprite = Sprite(*((124, 76) if pose.value.swing > 0.25 else (86, 76)))
    _paint_figure(sprite, kind, side, pose)
    return sprite


@cache
def badge(rank: int) -> Sprite:
    sprite = Sprite(52, 52)
    _paint_rank(sprite, rank)
    return sprite


@cache
def dropped(kind: Kind) -> Sprite:
    """What a fallen unit leaves on the ground."""
    sprite, look = Sprite(48, 28), LOOKS[kind]
    with sprite.moved(-8, 0, angle=0.3 if kind.stats.blast else 1.4, scale=0.85):
        look.carries(sprite, look.color, 0)
    return sprite


def _paint_figure(sprite: Sprite, kind: Kind, side: Side, pose: Pose) -> None:
    look, stance, team, dark = LOOKS[kind], pose.value, TEAM[side], DARK[side]
    lean, shift, hand = stance.lean, stance.shift, stance.hand
    if look.aims and stance.draw:  # it braces, and keeps its aim level
        lean, shift, hand = -0.06 * (2 - stance.draw), (stance.draw - 1, 1), (24, 10)
    if pose not in (Pose.FALLEN, Pose.CHEER):
        sprite.path("M-21 23a21 4 0 1 0 42 0a21 4 0 1 0-42 0Z", fill=dark, alpha=0.18)
    boots = "".join(f"M{x - 6} {y + 3}q-1-8 6-8t8 8Z" for x, y in stance.feet)
    sprite.path(boots, fill=dark, stroke=dark, line=1.5)
    with sprite.moved(*shift, angle=lean):
        sprite.path(CRESTS[side], fill=team if side is Side.BLUE else dark, stroke=dark, line=1.4)
        sprite.path(dot(0, 0, SIDE_RING), fill=team, stroke=dark, line=1.4)
        sprite.path(dot(0, 0, RADIUS), fill=team, stroke=look.color, line=4)
        sprite.path(dot(0, 0, RADIUS - 2.2), stroke=WHITE, line=0.7)
        with sprite.moved(scale=0.9):
            sprite.path(look.fill, fill=WHITE)
            sprite.path(look.stroke, stroke=WHITE, line=ICON_LINE)
        sprite.path(dot(-0.5, -14.5, 5.8) + dot(11, -14.5, 5.6), fill=WHITE, stroke=dark, line=1.2)
        sprite.path(stance.eyes.pupils, fill=INK)
        sprite.path(stance.eyes.lines, stroke=INK, line=2)
        if pose is not Pose.FALLEN:
            with sprite.moved(*hand, angle=0 if look.aims else stance.swing):
                look.carries(sprite, look.color, stance.draw)
        hands = dot(*hand, 4) + dot(*stance.free_hand, 4)
        sprite.path(hands, fill=WHITE, stroke=dark, line=1.3)


def _paint_rank(sprite: Sprite, rank: int) -> None:
    for n in range(rank) if rank > 1 else ():
        along = n - (rank - 1) / 2
        with sprite.moved(along * 9, 17.5 - along * along * 1.1):
            sprite.path(star(5, 6, 3), fill=YELLOW, stroke=AMBER, line=1)
