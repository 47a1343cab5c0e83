"""The computer sees its opponent late, as people do, and guesses the rest."""

from collections import deque
from typing import NamedTuple

from pentarcade import clamp

from ..rules import Fighter, Move
from ..rules.arena import BODY_WIDTH, TICK, WALLED
from ..rules.combat import DURATIONS
from ..rules.fighter import GRAVITY

SLIDE = 0.14  # a fighter who cannot steer stops within about this many seconds' travel
MEMORY = 0.3  # how much the opponent's latest move changes its idea of their habits


class Glimpse(NamedTuple):
    """The opponent at one moment."""

    x: float
    y: float
    vx: float
    vy: float
    energy: float
    shield: bool
    busy: int  # ticks until they can act
    invulnerable: int
    began: Move | None


class Sight:
    """Remembers the opponent's last few ticks, so that the CPU sees them `delay` ticks late."""

    def __init__(self, delay: int) -> None:
        self.delay, self.arena = delay, WALLED
        self.swings = 0.6  # how much they favour the normal attack over specials and the shield
        self._glimpses: deque[Glimpse] = deque(maxlen=delay + 1)

    def watch(self, foe: Fighter) -> Glimpse:
        """Record the opponent on this tick, and return how they were `delay` ticks ago."""
        move = foe.move
        busy = DURATIONS[move] - foe.move_age if move else foe.stun
        began = move if foe.move_age == 0 else None
        glimpses = self._glimpses
        shielded = bool(glimpses) and glimpses[0].shield
        glimpses.append(
            Glimpse(
                foe.x, foe.y, foe.vx, foe.vy, foe.energy, foe.shield, busy, foe.invulnerable, began
            )
        )
        seen = glimpses[0]
        if seen.began or (seen.shield and not shielded):
            self.swings += MEMORY * ((seen.began is Move.ATTACK) - self.swings)
        return seen

    def noticed_aura(self) -> bool:
        """Whether a special has begun. Its bright aura is seen in two thirds of the usual time."""
        glimpses = self._glimpses
        return glimpses[len(glimpses) // 3].began is Move.SPECIAL

    def guess(self, me: Fighter, ahead: int) -> tuple[float, float]:
        """Where the opponent will be `ahead` ticks from now, if they carry on as they were."""
        seen = self._glimpses[0]
        time = (self.delay + ahead) * TICK
        x = seen.x + seen.vx * (min(time, SLIDE) if seen.busy else time)
        x = clamp(x, *self.arena.walls)
        y = seen.y
        if seen.vy:
            y = max(self.arena.floor_under(x, y), y + (seen.vy - GRAVITY * time / 2) * time)
        elif y == me.y:  # nobody walks through a body
            x = max(x, me.x + BODY_WIDTH) if seen.x > me.x else min(x, me.x - BODY_WIDTH)
        return x, y
