"""Mode `stocks`: three lives on a tower with open edges. Damage only increases knockback."""

from dataclasses import dataclass, field
from typing import ClassVar

from pentarcade import Rng, Skill, direction, seconds

from .arena import MIDDLE, Arena, Platform
from .combat import Blow
from .commands import Move
from .events import Cause, LifeLost
from .fighter import Fighter
from .hazards import Stage
from .heroes import HEROES
from .match import Bout

LIVES = 3
SIDE_BOUND, TOP_BOUND, BOTTOM_BOUND = 760, 700, -380  # the first is from the middle
MOST_DAMAGE = 999
GROWTH: dict[Cause, float] = {"attack": 6.0, "special": 6.0, "hazard": 3.0}  # px/s for each 1%
LEAST_SLOPE = 0.3  # extra knockback always slopes up this much, so that nobody slides off
LOFT = 1.5  # gravity is stronger than drag, so an uppercut needs this to count
STUN_SPEED, LONGEST_STUN = 36, seconds(1)  # a tick of stun for each 36 px/s of a launch
ABSENCE, SHELTER = seconds(1.2), seconds(2)  # the wait for a new life, and its invulnerability
DROP_HEIGHT = 330.0


def _island(half_width: int, *platforms: tuple[int, int, int]) -> Arena:
    """Build a tower. Each platform is its two ends, measured from the middle, and its height."""
    ledges = [Platform(MIDDLE + left, MIDDLE + right, float(top)) for left, right, top in platforms]
    return Arena(
        ground=Platform(MIDDLE - half_width, MIDDLE + half_width, 0.0),
        platforms=tuple(sorted(ledges, key=lambda ledge: -ledge.top)),
        starts=(MIDDLE - 240, MIDDLE + 240),
        air_moves=(Move.JUMP, Move.POWER_JUMP),
    )


ISLANDS = {
    Stage.SKYLINE: _island(370, (-290, -110, 105), (110, 290, 105), (-90, 90, 210)),
    Stage.MAGMA: _island(330, (-420, -220, 95), (220, 420, 95), (-90, 90, 110)),
    Stage.CRYSTAL: _island(410, (-170, 170, 110)),
    Stage.JUNGLE: _island(360, (-330, -170, 90), (-90, 70, 180), (160, 400, 110)),
    Stage.MOON: _island(340, (-450, -280, 80), (280, 450, 80), (-130, 130, 160)),
}


@dataclass(frozen=True)
class StocksSetup:
    """With `cpu` None, two people fight a duel."""

    p1: str = "volt"
    p2: str = "ember"
    stage: Stage = Stage.SKYLINE
    cpu: Skill | None = Skill.AVERAGE


@dataclass(kw_only=True)
class Brawl(Bout):
    """A fighter's health stays full until the last life goes."""

    round_time: ClassVar[int] = seconds(240)

    lives: list[int] = field(default_factory=lambda: [LIVES, LIVES])
    damage: list[int] = field(default_factory=lambda: [0, 0])  # in percent

    @property
    def arena(self) -> Arena:
        return ISLANDS[self.stage]

    def take_damage(self, blow: Blow) -> Blow:
        victim, dealt = blow.victim, (blow.damage + 1) // 2
        damage = self.damage[victim.seat] = min(MOST_DAMAGE, self.damage[victim.seat] + dealt)
        if victim.shield:
            return blow._replace(damage=dealt)
        across, up, _ = direction(blow.push, max(blow.lift, LEAST_SLOPE * abs(blow.push)))
        force = 1 if blow.cause == "hazard" else HEROES[self.heroes[1 - victim.seat]].force
        extra = GROWTH[blow.cause] * damage * force
        push, lift = blow.push + across * extra, blow.lift + up * extra * LOFT
        stun = min(LONGEST_STUN, int(direction(push, lift)[2] / STUN_SPEED))
        victim.spare = self.arena.air_moves  # a hit gives the mid-air jumps back
        return blow._replace(damage=dealt, push=push, lift=lift, holds=max(blow.holds, stun))

    def after_moving(self) -> None:
        for fighter in self.fighters:
            if fighter.out == 1:
                self._return(fighter)
            elif fighter.out:
                fighter.out -= 1
            elif _out_of_bounds(fighter):
                self._lose_life(fighter)

    def _lose_life(self, fighter: Fighter) -> None:
        seat = fighter.seat
        self.lives[seat] -= 1
        self.damage[seat] = 0
        fighter.out = fighter.stun = fighter.invulnerable = ABSENCE + 1
        fighter.move, fighter.shield, fighter.moved = None, False, (0.0, 0.0)
        if not self.lives[seat]:
            fighter.hp = 0
        self.emit(LifeLost(seat, fighter.x, fighter.y))

    def _return(self, old: Fighter) -> None:
        x = MIDDLE + (50 if old.seat else -50)
        new = self.fighters[old.seat] = Fighter(old.seat, old.hero, old.power, x, old.facing)
        new.y, new.grounded, new.grace, new.spare = DROP_HEIGHT, False, 0, self.arena.air_moves
        new.energy, new.invulnerable = old.energy, SHELTER
        new.steer, new.wants_shield = self.held[old.seat]
        self.emit(new.did("return", new.hero))

    def standing(self, seat: int) -> tuple[int, ...]:
        return self.lives[seat], -self.damage[seat]

    def summary(self) -> dict[str, int | str]:
        return {
            "p1_lives": self.lives[0],
            "p2_lives": self.lives[1],
            "p1_damage": self.damage[0],
            "p2_damage": self.damage[1],
        }

    def invariants(self) -> dict[str, bool]:
        return super().invariants() | {
            "the last life ends the round": bool(self.verdict) or min(self.lives) > 0,
            "nobody plays on out of bounds": bool(self.verdict)
            or all(each.out or not _out_of_bounds(each) for each in self.fighters),
        }


def _out_of_bounds(fighter: Fighter) -> bool:
    """Whether a life is lost. The top counts only after a hit, since Nova can jump that high."""
    launched = fighter.stun > 0 and fighter.y > TOP_BOUND
    return launched or abs(fighter.x - MIDDLE) > SIDE_BOUND or fighter.y < BOTTOM_BOUND


def start_stocks(seed: int, setup: StocksSetup) -> Brawl:
    return Brawl(rng=Rng(seed), heroes=(setup.p1, setup.p2), stage=setup.stage, cpu=setup.cpu)
