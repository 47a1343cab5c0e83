"""One round between two fighters: the order of a tick, the clock and the verdict."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pentarcade import Command, Match, Rng, Skill, clamp, seconds

from . import combat
from .arena import TICK, WALLED, Arena
from .blasts import FADE, Blast
from .commands import Hold, Move, Press
from .events import Cause, HazardStirred, RoundEnded
from .fighter import BUFFER, FULL_ENERGY, FULL_HP, Fighter, jostle
from .hazards import WARNING, Hazard, Stage
from .heroes import SPECIALS, check_heroes, power_of, special_of

HIT_STOP: dict[Cause, int] = {"attack": 4, "special": 7, "hazard": 2}
KO_MOMENT, KO_PACE = seconds(1.2), 0.35  # the loser flies in slow motion


@dataclass(frozen=True)
class Setup:
    """A battle. With `cpu` None, two people fight a duel."""

    p1: str = "volt"
    p2: str = "ember"
    stage: Stage = Stage.SKYLINE
    cpu: Skill | None = Skill.AVERAGE
    first_to: Literal[1, 3] = 1


@dataclass(kw_only=True)
class Bout(Match):
    """A single round. `cpu` is the computer's level in seat 1, or None in a duel."""

    seats: ClassVar[int] = 2
    round_time: ClassVar[int] = seconds(90)

    rng: Rng
    heroes: tuple[str, str]
    stage: Stage
    cpu: Skill | None
    # Each seat's last Hold. It carries over to the next round, since the key is still held down.
    held: list[tuple[int, bool]] = field(default_factory=lambda: [(0, False), (0, False)])
    round: int = 1
    wins: list[int] | None = None  # each seat's rounds, in a set
    hits: list[int] = field(default_factory=lambda: [0, 0])  # each seat's blows that landed
    blocks: list[int] = field(default_factory=lambda: [0, 0])  # and those that its shield took
    fighters: list[Fighter] = field(init=False)
    blasts: list[Blast] = field(init=False)
    hazard: Hazard = field(init=False)
    clock: int = field(init=False)  # ticks left in the round
    # Ticks for which the fighters stand still after a hit (the hit-stop).
    freeze: int = field(init=False)
    verdict: RoundEnded | None = field(init=False)
    aftermath: int = field(init=False)  # ticks from the verdict to `conclude`

    def __post_init__(self) -> None:
        check_heroes(*self.heroes)
        self.begin_round()

    @property
    def arena(self) -> Arena:
        return WALLED

    @property
    def winner(self) -> int | None:
        """The seat that won the whole match."""
        return 0 if self.outcome == "win" else 1 if self.outcome == "loss" else None

    def begin_round(self) -> None:
        self.fighters = [
            Fighter(seat, hero, power_of(hero, self.heroes[1 - seat], self.rng), x, 1 - 2 * seat)
            for seat, (hero, x) in enumerate(zip(self.heroes, self.arena.starts, strict=True))
        ]
        for fighter in self.fighters:
            fighter.steer, fighter.wants_shield = self.held[fighter.seat]
        self.blasts, self.hazard = [], Hazard(self.stage)
        self.clock, self.freeze, self.verdict, self.aftermath = self.round_time, 0, None, 0

    def needs_one_round(self, seat: int) -> bool:
        """Whether the round in play would win the match for this seat."""
        return True

    def conclude(self, winner: int | None) -> None:
        """End the match. It is called once the round's slow motion has finished."""
        self.outcome = "draw" if winner is None else "win" if winner == 0 else "loss"

    def handle(self, command: Command) -> None:
        fighter = self.fighters[command.seat]
        if isinstance(command, Hold) and command.steer in (-1, 0, 1):
            self.held[command.seat] = command.steer, command.shield
            if not self.verdict:
                fighter.steer, fighter.wants_shield = command.steer, command.shield
        elif not isinstance(command, Press):
            self.refuse(
                command, "no_such_direction" if isinstance(command, Hold) else "practice_only"
            )
        elif self.verdict:
            self.refuse(command, "round_over")
        elif fighter.energy + combat.SOON < fighter.cost(command.move):
            self.refuse(command, "not_enough_energy")
        else:
            fighter.presses[command.move] = BUFFER

    def update(self) -> None:
        if self.verdict:
            self._play_slow_motion(self.verdict)
            return
        # The clock and the hazard keep running during a hit-stop.
        self.clock -= 1
        arena = self.arena
        self.hazard.advance(self.fighters, arena, self.rng)
        if self.hazard.age in (-WARNING, 0):
            self.emit(HazardStirred(self.hazard.age == 0, self.hazard.x))
        first, second = self.fighters
        if self.freeze:
            self.freeze -= 1
            first.moved = second.moved = (0.0, 0.0)
        else:
            self._act(first, second)
            self._act(second, first)
            for fighter in self.fighters:
                if deed := fighter.travel(TICK, arena):
                    self.emit(fighter.did(deed))
            jostle(first, second, arena)
            if self.blasts:
                self._advance_blasts()
            if first.move or second.move or self.blasts or self.hazard.age >= 0:
                self._trade_blows()
            self.after_moving()
        if not (first.hp and second.hp and self.clock):
            self._judge(first, second)

    def take_damage(self, blow: combat.Blow) -> combat.Blow:
        """Apply a blow's damage, and return the blow with any changes that this mode makes."""
        blow.victim.hp = max(0, blow.victim.hp - blow.damage)
        return blow

    def after_moving(self) -> None:
        """Called after each tick in which the fighters moved. Modes override it."""

    def standing(self, seat: int) -> tuple[int, ...]:
        """What decides the round: the seat with the greater value wins."""
        return (self.fighters[seat].hp,)

    def _act(self, fighter: Fighter, foe: Fighter) -> None:
        combat.recover(fighter)
        if not fighter.move and foe.x != fighter.x:
            fighter.facing = 1 if foe.x > fighter.x else -1
        if fighter.presses:
            combat.begin_moves(fighter, self.emit)
        combat.work_shield(fighter, self.emit)
        if not fighter.move:
            return
        if fighter.move is Move.ATTACK and fighter.move_age == combat.WIND_UP:
            self.emit(fighter.did("strike"))
        elif fighter.move is Move.SPECIAL and fighter.move_age == 0:
            kind = special_of(fighter.hero, self.rng)
            self.blasts.append(Blast(fighter.seat, kind, fighter.facing))
            self.emit(fighter.did("charge", kind))

    def _advance_blasts(self) -> None:
        for blast in tuple(self.blasts):
            owner = self.fighters[blast.seat]
            if blast.age >= 0:
                blast.fly(self.arena)
                if blast.age == SPECIALS[blast.kind].life + FADE:
                    self.blasts.remove(blast)
            elif owner.move is Move.SPECIAL:
                blast.age += owner.move_age > 0
                blast.aim(owner, self.fighters[1 - blast.seat], self.arena)
                if blast.age == 0:
                    self.emit(owner.did("release", blast.kind))
            else:  # a hit cut the wind-up short
                self.blasts.remove(blast)

    def _trade_blows(self) -> None:
        # Both blows are found before either lands, so that neither seat has the edge.
        for blow in [self._blow_on(fighter) for fighter in self.fighters]:
            if not blow:
                continue
            seat = blow.victim.seat
            if blow.victim.shield:
                self.blocks[seat] += 1
            elif blow.cause != "hazard":
                self.hits[1 - seat] += 1
            felt = self.take_damage(combat.softened(blow))
            combat.land(felt, self.fighters[1 - seat], self.arena, self.emit)
            self.freeze = max(self.freeze, HIT_STOP[blow.cause])

    def _blow_on(self, target: Fighter) -> combat.Blow | None:
        if target.invulnerable:
            return None
        foe = self.fighters[1 - target.seat]
        for blast in self.blasts:
            if blast.seat == foe.seat and blast.catches(target):
                return combat.special_blow(blast, foe, target)
        if foe.move is Move.ATTACK and (blow := combat.attack_blow(foe, target)):
            return blow
        return (
            combat.hazard_blow(self.hazard, target)
            if self.hazard.catches(target, self.arena)
            else None
        )

    def _judge(self, first: Fighter, second: Fighter) -> None:
        mine, theirs = self.standing(0), self.standing(1)
        winner = None if mine == theirs else int(theirs > mine)
        self.verdict = RoundEnded(winner, knockout=not (first.hp and second.hp))
        self.emit(RoundEnded(winner, self.verdict.knockout))
        for fighter in self.fighters:
            fighter.steer, fighter.shield = 0, False
            if not fighter.hp:
                self.emit(fighter.did("faint", fighter.hero))
        self.aftermath = self.pause_after(self.verdict)
        if not self.aftermath:
            self.conclude(winner)

    def pause_after(self, verdict: RoundEnded) -> int:
        """How long the round's last moment is shown."""
        return KO_MOMENT if verdict.knockout else 0

    def _play_slow_motion(self, verdict: RoundEnded) -> None:
        for fighter in self.fighters:
            combat.recover(fighter)
            fighter.travel(TICK * KO_PACE, self.arena)
        self._advance_blasts()
        self.aftermath -= 1
        if not self.aftermath:
            self.conclude(verdict.winner)

    def summary(self) -> dict[str, int | str]:
        return {"p1_hp": self.fighters[0].hp, "p2_hp": self.fighters[1].hp}

    def invariants(self) -> dict[str, bool]:
        both = self.fighters
        return {
            "health is from 0 to 100": all(0 <= each.hp <= FULL_HP for each in both),
            "energy is from 0 to 100": all(0 <= each.energy <= FULL_ENERGY for each in both),
            "fighters are in no wall or floor": all(
                each.x == clamp(each.x, *self.arena.room(each.x, each.y)) and each.y >= each.floor
                for each in both
            ),
            "nobody shields while busy": not any(
                each.shield and (each.move or each.stun) for each in both
            ),
            "a knockout or the clock ends the round": bool(
                self.verdict or (self.clock > 0 and both[0].hp and both[1].hp)
            ),
        }
