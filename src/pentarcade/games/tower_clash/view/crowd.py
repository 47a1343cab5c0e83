"""Poses the troops: which picture each one shows, where, and facing which way."""

from functools import cache

from pentarcade import Sprite

from ..rules import CARDS, MELEE, Battle, Kind, arena
from .art import troops
from .art.creatures import LOOKS
from .art.troops import GUARD, POSES, RECOVER, STRIDE, STRIKE, WIND_UP
from .towers import Bar, Figure

DROP_TICKS, DROP_HEIGHT = 10, 30  # a new troop falls into place
STRIKE_TICKS, RECOVER_TICKS, WIND_UP_TICKS = 6, 6, 13
LUNGE = 6.0
SIDEWAYS = 0.35  # with less of its heading than this, it faces the middle, and does not flicker


class Rig:
    """All that posing one side's kind of troop needs."""

    def __init__(self, kind: Kind, side: int) -> None:
        card, look = CARDS[kind], LOOKS[kind]
        self.poses = poses = [troops.troop(kind, side, pose) for pose in POSES]
        self.pace, self.waist, self.height = look.pace, troops.waist(kind), look.height
        self.bar_width, self.hp = card.radius * 1.8, card.hp
        lunge = LUNGE if card.reach == MELEE else -LUNGE / 3  # an archer recoils
        rest = card.interval + 1 - WIND_UP_TICKS - RECOVER_TICKS - STRIKE_TICKS
        # Its pose and lunge, by the ticks until its next blow. Wings never rest: they have no pose.
        self.beats: list[tuple[Sprite | None, float]] = [
            *[(poses[WIND_UP], -1.5)] * WIND_UP_TICKS,
            *[(None if card.flies else poses[GUARD], 0.0)] * rest,
            *[(poses[RECOVER], lunge * n / RECOVER_TICKS) for n in range(RECOVER_TICKS)],
            *[(poses[STRIKE], lunge)] * STRIKE_TICKS,
        ]


_rig = cache(Rig)


def pose_troops(
    match: Battle, viewer: int, blend: float
) -> tuple[list[tuple[float, Figure]], tuple[list[Bar], list[Bar]]]:
    """Each troop's figure after the y that it stands on, and each side's health bars."""
    figures: list[tuple[float, Figure]] = []
    bars: tuple[list[Bar], list[Bar]] = ([], [])
    tick, lag = match.tick, 1 - blend
    for troop in match.troops.values():
        side, age = troop.seat ^ viewer, tick - troop.born
        rig = _rig(troop.kind, side)
        x, y, pose = troop.x - troop.vx * lag, troop.y - troop.vy * lag, None
        if troop.fighting:
            pose, lunge = rig.beats[troop.ready - tick if troop.ready > tick else 0]
            x, y = x + troop.ux * lunge, y + troop.uy * lunge
        pose = pose or rig.poses[age // rig.pace % STRIDE]
        feet = ground = arena.seen_by(viewer, y) if viewer else y
        if age < DROP_TICKS:
            fallen = (age - lag) / DROP_TICKS
            feet -= DROP_HEIGHT * (1 - fallen * fallen)
        facing = 1 if troop.ux > (-SIDEWAYS if x < arena.MIDDLE else SIDEWAYS) else -1
        figures.append((ground, (pose, x, feet - rig.waist, facing)))
        bars[side].append((x, feet - rig.height, rig.bar_width, troop.hp / rig.hp))
    return figures, bars
