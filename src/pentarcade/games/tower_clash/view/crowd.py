"""Poses the troops: which picture each one shows, where, and facing which way."""

from functools import cache

from pentarcade import Sprite

from ..rules import CARDS, MELEE, Battle, Kind, arena
from .art import sparks, troops
from .art.creatures import LOOKS
from .art.troops import GUARD, RECOVER, STRIDE, STRIKE, WIND_UP
from .towers import Figure

DROP_TICKS, DROP_HEIGHT = 10, 30  # a new troop falls into place
STRIKE_TICKS, RECOVER_TICKS, WIND_UP_TICKS = 6, 6, 13
LUNGE = 6.0
SIDEWAYS = 0.35  # with less of its heading than this, it faces the middle, and does not flicker


class Poses(dict[int, Sprite]):
    """A troop's sprites by pose. Each is painted on first use, to spread the work over frames."""

    def __init__(self, kind: Kind, side: int) -> None:
        self.kind, self.side = kind, side

    def __missing__(self, pose: int) -> Sprite:
        return self.setdefault(pose, troops.troop(self.kind, self.side, pose))


class Rig:
    """The sprites and timings that animate one kind of troop for one side."""

    def __init__(self, kind: Kind, side: int) -> None:
        card, look = CARDS[kind], LOOKS[kind]
        self.poses = Poses(kind, side)
        self.pace, self.waist, self.height = look.pace, troops.waist(kind), troops.height(kind)
        self.bar_color, self.bar_width, self.hp = sparks.HEALTH[side], card.radius * 1.8, card.hp
        lunge = LUNGE if card.reach == MELEE else -LUNGE / 3  # an archer recoils
        rest = card.interval + 1 - WIND_UP_TICKS - RECOVER_TICKS - STRIKE_TICKS
        # Its pose and lunge, by the ticks until its next blow. Wings never rest: they have no pose.
        self.beats: list[tuple[int | None, float]] = [
            *[(WIND_UP, -1.5)] * WIND_UP_TICKS,
            *[(None if card.flies else GUARD, 0.0)] * rest,
            *[(RECOVER, lunge * n / RECOVER_TICKS) for n in range(RECOVER_TICKS)],
            *[(STRIKE, lunge)] * STRIKE_TICKS,
        ]


_rig = cache(Rig)


def pose_troops(match: Battle, viewer: int) -> list[Figure]:
    figures: list[Figure] = []
    tick = match.tick
    for troop in match.troops.values():
        rig, age = _rig(troop.kind, troop.seat ^ viewer), tick - troop.born
        x, y, dy, pose, lift = troop.x, troop.y, troop.vy, None, 0.0
        if troop.fighting:
            pose, lunge = rig.beats[troop.ready - tick if troop.ready > tick else 0]
            x, y = x + troop.ux * lunge, y + troop.uy * lunge
        if viewer:
            y, dy = arena.seen_by(viewer, y), -dy
        if age < DROP_TICKS:
            lift = DROP_HEIGHT * (1 - (age / DROP_TICKS) ** 2)
        figures.append(
            (
                rig.poses[age // rig.pace % STRIDE if pose is None else pose],
                x,
                y,
                troop.vx,
                dy,
                1 if troop.ux > (-SIDEWAYS if x < arena.MIDDLE else SIDEWAYS) else -1,
                rig.waist + lift,
                troop.hp / rig.hp,
                rig.bar_color,
                rig.bar_width,
                rig.height + lift,
            )
        )
    return figures
