"""Mode `duel`: two seats each build a side in secret on one budget, then watch. Best of three."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pentarcade import Command, Rng, seconds

from .arena import HEIGHT, ROWS, WIDTH, line_up
from .commands import Lock, Place
from .events import Charged, RoundDecided
from .match import Battle, Result
from .puzzle import cost
from .units import Kind, Side

BUDGET = 10
ROUNDS, WINS_NEEDED = 3, 2
BUILD_TIME = seconds(60)  # so that nobody can keep the other waiting
REST = seconds(3)
MARCH_SPEED = 3  # until the first shot
SIDES = tuple(Side)  # by seat


@dataclass(kw_only=True)
class Contest(Battle):
    """While the seats build, `units` is empty: an army takes the field only when both are done."""

    seats: ClassVar[int] = 2

    seed: int
    plans: list[list[Kind | None]]  # by seat, then row; they carry over to the next round
    locked: list[bool] = field(default_factory=lambda: [False, False])
    wins: list[int] = field(default_factory=lambda: [0, 0])
    round: int = 1
    phase: Literal["build", "battle", "rest"] = "build"
    clock: int = BUILD_TIME  # ticks left of building, or of the rest

    def spent(self, seat: int) -> int:
        return cost(tuple(self.plans[seat]))

    def problem(self, command: Command) -> str | None:
        """Why the command would be refused, if it would."""
        plan = self.plans[command.seat]
        if self.phase != "build":
            return "battle_running"
        match command:
            case Place(row, kind) if row in range(ROWS):
                if self.locked[command.seat]:
                    return "locked_in"
                after = (*plan[:row], kind, *plan[row + 1 :])
                return "over_budget" if cost(after) > BUDGET else None
            case Lock(locked):
                return "no_units" if locked and not any(plan) else None
        return "no_such_move"

    def handle(self, command: Command) -> None:
        if problem := self.problem(command):
            self.refuse(command, problem)
        elif isinstance(command, Place):
            self.plans[command.seat][command.row] = command.kind
        elif isinstance(command, Lock):
            self.locked[command.seat] = command.locked

    def update(self) -> None:
        if self.phase == "battle":
            for _ in range(1 if self.engaged else MARCH_SPEED):
                self.skirmish()
                if self.result:
                    return self._end_round(self.result)
            return
        self.clock -= 1
        if self.phase == "build" and (all(self.locked) or not self.clock):
            self._charge()
        elif not self.clock:
            self.round += 1
            self.phase, self.clock, self.result = "build", BUILD_TIME, None
            self.units, self.shots, self.locked = [], [], [False, False]

    def _charge(self) -> None:
        blue, red = map(tuple, self.plans)
        self.phase, self.units = "battle", line_up(self.seed, blue, red, WIDTH, HEIGHT)
        self.fought, self.quiet, self.engaged = 0, 0, False
        self.emit(Charged())

    def _end_round(self, verdict: Result) -> None:
        self.phase, self.clock = "rest", REST
        winner = None if verdict == "draw" else int(verdict == "loss")
        if winner is not None:
            self.wins[winner] += 1
        blue, red = self.wins
        if self.round == ROUNDS or max(blue, red) == WINS_NEEDED:
            self.outcome = "win" if blue > red else "loss" if red > blue else "draw"
        else:
            self.emit(RoundDecided(winner))

    def summary(self) -> dict[str, int | str]:
        return {"rounds": self.round, "blue_wins": self.wins[0], "red_wins": self.wins[1]}

    def invariants(self) -> dict[str, bool]:
        return super().invariants() | {
            "both armies are within the budget": max(self.spent(0), self.spent(1)) <= BUDGET,
            "no army shows while it is built": self.phase != "build" or not self.units,
        }


def start(seed: int) -> Contest:
    return Contest(Rng(seed), WIDTH, HEIGHT, [], seed=seed, plans=[[None] * ROWS for _ in SIDES])
