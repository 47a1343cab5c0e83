"""Troops as sprites: on the field in every pose, and on their cards."""

from collections.abc import Callable
from functools import cache
from math import cos, sin, tau
from typing import NamedTuple

from pentarcade import Sprite

from ..rules import CARDS, Kind
from . import creatures
from .creatures import Pose
from .paint import INK, TEAMS, Tones, shadow, star
from .sparks import HEALTH

STRIDE = 8  # frames in a walk; the poses of a fight follow them
GUARD, WIND_UP, STRIKE, RECOVER = range(STRIDE, STRIDE + 4)
BLOWS = {GUARD: 0.0, WIND_UP: -1.0, STRIKE: 1.0, RECOVER: 0.5}
BELOW_FEET, ABOVE_HEAD = 13, 3  # room for the shadow and for the health bar
BAR_HEIGHT = 3.0

GREEN = Tones("#b4f07a", "#58bd3f", "#2b7a35")
RED = Tones("#ff9d86", "#ea4438", "#9c1f2b")
PURPLE = Tones("#d9a8ff", "#a259e0", "#5f2e9c")
CYAN = Tones("#c8fbff", "#39d3ee", "#1583b8")
OCHRE = Tones("#ffd978", "#d99a2b", "#9c6218")
BROWN = Tones("#cfa981", "#98704c", "#5c402d")
BRICK = Tones("#ee8f7a", "#bd4438", "#74222a")
PINK = Tones("#ffd3e8", "#ff7fbd", "#c93d87")
ORANGE = Tones("#ffc271", "#ff8a24", "#cc5214")


class Look(NamedTuple):
    """How a kind of troop is drawn."""

    paint: Callable[[Sprite, Tones, Pose], None]
    tones: tuple[Tones, Tones]  # by seat
    width: float  # of the sprite, which holds every pose
    height: float  # from its feet to its health bar
    pace: int  # ticks a frame of its walk
    panel: str  # the colour behind it on its card


LOOKS = {
    Kind.MUDLING: Look(creatures.mudling, (GREEN, RED), 62, 41, 4, "#e9b15c"),
    Kind.ARCHER: Look(creatures.archer, (OCHRE, PURPLE), 52, 41, 4, "#4fae8a"),
    Kind.BOULDER: Look(creatures.boulder, (BROWN, BRICK), 68, 50, 7, "#79b4e6"),
    Kind.BAT: Look(creatures.bat, (CYAN, RED), 56, 44, 2, "#5753b8"),
    Kind.MITE: Look(creatures.mite, (PINK, CYAN), 30, 27, 2, "#9ccf5a"),
    Kind.SNAIL: Look(creatures.snail, (GREEN, PURPLE), 74, 50, 9, "#e58bb0"),
    Kind.FOX: Look(creatures.fox, (ORANGE, RED), 60, 41, 4, "#3f7fb5"),
}


@cache
def troop(kind: Kind, seat: int, frame: int) -> Sprite:
    """A troop on its shadow, under a full bar. Its feet are `waist(kind)` below the centre."""
    look, radius = LOOKS[kind], CARDS[kind].radius + 3
    art = Sprite(look.width, look.height + BELOW_FEET + ABOVE_HEAD)
    if frame < STRIDE:
        pose = Pose(sin(frame / STRIDE * tau), cos(frame / STRIDE * tau), scowl=seat == 1)
    else:
        pose = Pose(blow=BLOWS[frame], scowl=seat == 1)
    with art.moved(0, waist(kind)):
        shadow(art, 0, 0.5, radius + 2, radius * 0.5)
        # Blue's ring is pale and smooth, red's dark and spiked: colour is not the only cue.
        if seat:
            spikes = star(10, radius + 2, radius - 2, 0.45)
            art.polygon(spikes, stroke=INK, line=3.2)
            art.polygon(spikes, stroke=TEAMS[1].main, line=1.4)
        else:
            art.ellipse(0, 0, radius + 1, radius * 0.45 + 1, stroke="#fff", line=2.4)
            art.ellipse(0, 0, radius - 0.6, radius * 0.45 - 0.6, stroke=TEAMS[0].main, line=1.8)
        look.paint(art, look.tones[seat], pose)
        for edge, color in ((1, INK), (0, HEALTH[seat])):
            width, height = bar_width(kind) + 2 * edge, BAR_HEIGHT + 2 * edge
            art.rect(-width / 2, -look.height - height / 2, width, height, fill=color)
    return art


def waist(kind: Kind) -> float:
    return (LOOKS[kind].height + ABOVE_HEAD - BELOW_FEET) / 2


def bar_width(kind: Kind) -> float:
    return CARDS[kind].radius * 1.8


def _pose_for_card(art: Sprite, kind: Kind, seat: int) -> None:
    """Paint a card's troops to fill about 64 by 56, with their feet at (0, 0)."""
    look = LOOKS[kind]
    formation = CARDS[kind].formation
    scale = 1.45 if len(formation) > 1 else 56 / look.height
    for across, back in formation:
        with art.moved(across * 1.6, (back - formation[-1][1]) * 1.2, scale=scale):
            shadow(art, 0, 0.5, CARDS[kind].radius + 4, 4)
            look.paint(art, look.tones[seat], Pose(swing=0.3, scowl=seat == 1))


@cache
def portrait(kind: Kind) -> Sprite:
    """A card's coloured panel, with its miniature."""
    art = Sprite(76, 68)
    art.rect(-38, -34, 76, 68, fill=LOOKS[kind].panel)
    art.polygon(star(12, 70, 17), fill="#fff", alpha=0.16)
    art.circle(0, 0, 25, fill="#fff", alpha=0.2)
    with art.moved(1, 27):
        _pose_for_card(art, kind, 0)
    return art


@cache
def parade() -> Sprite:
    """All seven in a row, for the title."""
    art = Sprite(320, 66)
    blue = {Kind.SNAIL: -126, Kind.ARCHER: -76, Kind.MUDLING: -33, Kind.BAT: 6}
    red = {Kind.BOULDER: 126, Kind.FOX: 68, Kind.MITE: 30}
    for kind, x in (blue | red).items():
        look, seat = LOOKS[kind], int(kind in red)
        lift = 14 if CARDS[kind].flies else 0
        with art.moved(x, 26, scale=1.08, facing=-1 if seat else 1):
            shadow(art, 0, 0.5, CARDS[kind].radius + 5, 5)
            with art.moved(0, -lift):
                look.paint(art, look.tones[seat], Pose(swing=0.4, scowl=seat == 1))
    return art
