"""Practice: seat 0 tries every move on a dummy, and nobody can be knocked out."""

from dataclasses import dataclass, field
from typing import ClassVar

from pentarcade import Command, Event, Rng, Skill, seconds

from .arena import TICK
from .combat import Blow
from .commands import Finish, Order, Stance
from .events import Acted, Drilled, Hurt
from .fighter import FULL_ENERGY, FULL_HP
from .hazards import Hazard, Stage
from .match import Bout

DRILLS = ("jump", "power_jump", "attack", "special", "shield")
REST = seconds(2)  # health is refilled after this long without a hit
EXTRA_ENERGY = 48  # a second


@dataclass(frozen=True)
class PracticeSetup:
    """`p2` is the dummy, and `cpu` its level when it fights back."""

    p1: str = "volt"
    p2: str = "ember"
    stage: Stage = Stage.SKYLINE
    dummy: Stance = Stance.STAND
    cpu: Skill = Skill.NOVICE


@dataclass(kw_only=True)
class Practice(Bout):
    """It ends on `Finish` or the clock: a win if every drill was done, and otherwise a draw."""

    round_time: ClassVar[int] = seconds(600)

    dummy: Stance
    done: list[str] = field(default_factory=list)  # of DRILLS
    rested: int = 0

    def handle(self, command: Command) -> None:
        if not isinstance(command, Order | Finish):
            super().handle(command)
        elif command.seat:
            self.refuse(command, "not_for_the_dummy")
        elif isinstance(command, Order):
            self.dummy = command.stance
        else:
            self.clock = 1

    def emit(self, event: Event) -> None:
        super().emit(event)
        if (drill := _drill_in(event)) and drill not in self.done:
            self.done.append(drill)
            super().emit(Drilled(drill))

    def take_damage(self, blow: Blow) -> Blow:
        blow.victim.hp, self.rested = max(1, blow.victim.hp - blow.damage), 0
        return blow

    def after_moving(self) -> None:
        self.rested += 1
        for fighter in self.fighters:
            fighter.energy = min(FULL_ENERGY, round(fighter.energy + EXTRA_ENERGY * TICK, 6))
            if self.rested == REST:
                fighter.hp = FULL_HP
        if self.dummy is not Stance.FIGHT:  # the hazard runs only while the dummy fights back
            self.hazard = Hazard(self.stage)

    def standing(self, seat: int) -> tuple[int, ...]:
        return (seat == 0 and len(self.done) == len(DRILLS),)

    def summary(self) -> dict[str, int | str]:
        return {"moves": len(self.done), "hits": self.hits[0], "blocks": self.blocks[0]}


def _drill_in(event: Event) -> str | None:
    match event:
        case Acted(seat=0, deed="jump" | "power_jump" as deed):
            return deed
        case Hurt(seat=1, cause="attack" | "special" as cause, blocked=False):
            return cause
        case Hurt(seat=0, blocked=True):
            return "shield"
    return None


def start_practice(seed: int, setup: PracticeSetup) -> Practice:
    heroes = setup.p1, setup.p2
    return Practice(
        rng=Rng(seed), heroes=heroes, stage=setup.stage, cpu=setup.cpu, dummy=setup.dummy
    )
