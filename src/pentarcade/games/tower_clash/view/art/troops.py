"""Troops as sprites: on the field in every pose, and on their cards."""

from collections.abc import Iterator
from functools import cache
from math import cos, sin, tau
from typing import Any

from pentarcade import Sprite

from ...rules import CARDS, Kind
from .creatures import LOOKS, Pose
from .paint import INK, TEAMS, shadow, star

STRIDE = 8  # frames in a walk; the poses of a fight follow them
GUARD, WIND_UP, STRIKE, RECOVER = range(STRIDE, STRIDE + 4)
POSES = range(RECOVER + 1)
BLOWS = {GUARD: 0.0, WIND_UP: -1.0, STRIKE: 1.0, RECOVER: 0.5}
BELOW_FEET, ABOVE_HEAD = 13, 7  # room for the shadow, and for a hop
BAR_HEIGHT = 3.0
RIM = 2.4  # how far a side's colour reaches beyond a troop's outline
RIM_COLORS = ("#1467ff", "#ff1f30")
# The tall ones are drawn smaller, and stand at the front of the ground that they take up, so that
# a troop behind them shows. Each has its scale, and how far forward it stands.
TALL = {"snail": (0.86, 11), "boulder": (0.92, 9)}


class _Rimmed(Sprite):
    """While it has a `rim`, it paints only the inked shapes, swollen and in that colour."""

    rim = ""

    def path(self, outline: str, **style: Any) -> None:
        if not self.rim:
            super().path(outline, **style)
        elif style.get("stroke") == INK and (line := style.get("line", 0)) >= 1:
            super().path(outline, stroke=self.rim, line=line + 2 * RIM)


@cache
def troop(kind: Kind, side: int, frame: int) -> Sprite:
    """A troop with its shadow and an outline in its side's colour.

    The troop's position is `waist(kind)` below the middle of the sprite.
    """
    look, radius = LOOKS[kind], CARDS[kind].radius + 3
    scale, forward = TALL.get(kind, (1, 0))
    art = _Rimmed(look.width + 6, look.height + BELOW_FEET + ABOVE_HEAD)
    if frame < STRIDE:
        pose = Pose(sin(frame / STRIDE * tau), cos(frame / STRIDE * tau), scowl=side == 1)
    else:
        pose = Pose(blow=BLOWS[frame], scowl=side == 1)
    with art.moved(0, waist(kind) + forward, scale=scale):
        shadow(art, 0, 0.5, radius + 2, radius * 0.5)
        # Blue's ring is pale and smooth, red's dark and spiked: colour is not the only cue.
        if side:
            spikes = star(10, radius + 2, radius - 2, 0.45)
            art.polygon(spikes, stroke=INK, line=3.2)
            art.polygon(spikes, stroke=TEAMS[1].main, line=1.4)
        else:
            art.ellipse(0, 0, radius + 1, radius * 0.45 + 1, stroke="#fff", line=2.4)
            art.ellipse(0, 0, radius - 0.6, radius * 0.45 - 0.6, stroke=TEAMS[0].main, line=1.8)
        for rim in (RIM_COLORS[side], ""):
            art.rim = rim
            look.paint(art, look.tones[side], pose)
    return art


def waist(kind: Kind) -> float:
    _, forward = TALL.get(kind, (1, 0))
    return (LOOKS[kind].height + ABOVE_HEAD - BELOW_FEET) / 2 - forward


def height(kind: Kind) -> float:
    """The distance from a troop's position up to its health bar."""
    scale, forward = TALL.get(kind, (1, 0))
    return LOOKS[kind].height * scale - forward + 2


def every_pose() -> Iterator[Sprite]:
    return (troop(kind, side, pose) for side in (0, 1) for kind in CARDS for pose in POSES)


def _pose_for_card(art: Sprite, kind: Kind) -> None:
    """Paint a card's troops to fill about 64 by 56, with their feet at (0, 0)."""
    look = LOOKS[kind]
    formation = CARDS[kind].formation
    scale = 1.45 if len(formation) > 1 else 56 / look.height
    for across, back in formation:
        with art.moved(across * 1.6, (back - formation[-1][1]) * 1.2, scale=scale):
            shadow(art, 0, 0.5, CARDS[kind].radius + 4, 4)
            look.paint(art, look.tones[0], Pose(swing=0.3))


@cache
def portrait(kind: Kind) -> Sprite:
    """A card's coloured panel, with its miniature."""
    art = Sprite(76, 68)
    art.rect(-38, -34, 76, 68, fill=LOOKS[kind].panel)
    art.polygon(star(12, 70, 17), fill="#fff", alpha=0.16)
    art.circle(0, 0, 25, fill="#fff", alpha=0.2)
    with art.moved(1, 27):
        _pose_for_card(art, kind)
    return art


@cache
def parade() -> Sprite:
    """All seven in a row, for the title."""
    art = Sprite(320, 66)
    blue = {"snail": -126, "archer": -76, "mudling": -33, "bat": 6}
    red = {"boulder": 126, "fox": 68, "mite": 30}
    for kind, x in (blue | red).items():
        look, side = LOOKS[kind], int(kind in red)
        lift = 14 if CARDS[kind].flies else 0
        with art.moved(x, 26, scale=1.08, facing=-1 if side else 1):
            shadow(art, 0, 0.5, CARDS[kind].radius + 5, 5)
            with art.moved(0, -lift):
                look.paint(art, look.tones[side], Pose(swing=0.4, scowl=side == 1))
    return art
