"""The bots of `practice`: the dummy, and a player that works through the move list."""

from typing import cast

from pentarcade import Command, Rng, Skill, seconds

from ..rules import Bout, Fighter, Move
from ..rules.arena import MIDDLE
from ..rules.commands import Finish, Order, Stance
from ..rules.practice import DRILLS, Practice
from .cpu import Cpu
from .routes import Intent, toward
from .sight import Glimpse

GIVES_UP_AT = seconds(60)  # the player's bot then skips the moves that are left
STRAY = 420  # a dummy that is knocked this far from the middle walks back


class Sparrer(Cpu):
    """Plays the dummy in seat 1, and tries each move in turn in seat 0."""

    def act(self, match: Bout) -> list[Command]:
        practice, commands = cast(Practice, match), super().act(match)
        drill = _next_drill(practice)
        if self.seat == 1:
            return commands
        if drill is None or match.tick >= GIVES_UP_AT:
            return [Finish()]
        stance = Stance.FIGHT if drill == "shield" else Stance.STAND
        return commands if stance is practice.dummy else [*commands, Order(stance)]

    def _decide(self, match: Bout, me: Fighter, foe: Fighter, seen: Glimpse) -> Intent:
        practice = cast(Practice, match)
        if self.seat == 1 and practice.dummy is not Stance.FIGHT:
            strayed = abs(me.x - MIDDLE) > STRAY
            return Intent(toward(me, MIDDLE) * strayed, shield=practice.dummy is Stance.SHIELD)
        drill = None if self.seat else _next_drill(practice)
        if drill in ("jump", "power_jump"):
            return Intent(move=Move(drill) if me.energy >= me.cost(Move(drill)) else None)
        if drill == "shield":
            return Intent(shield=True)
        return super()._decide(match, me, foe, seen)


def _next_drill(practice: Practice) -> str | None:
    return next((drill for drill in DRILLS if drill not in practice.done), None)


def dummy(match: Bout, rng: Rng) -> Sparrer:
    return Sparrer(1, match.cpu or Skill.NOVICE, rng)
