"""Mode `duel`: two seats each build a side in secret on one budget, then watch. Best of three.

Online, a player could cheat by reading any army that their browser had received. So each seat first
sends `Seal`, a salted hash of its army, and sends the army in `Reveal` only when neither can change
any more. modes/secret_army.py sends both.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pentarcade import Command, Rng, seconds

from .arena import HEIGHT, ROWS, WIDTH, Army, line_up
from .commands import Lock, Place, Reveal, Seal
from .events import BattleBegan, RoundDecided
from .match import Battle, Result
from .puzzle import cost
from .units import Kind, Side

BUDGET = 10
ROUNDS, WINS_NEEDED = 3, 2
BUILD_TIME = seconds(60)  # so that nobody can keep the other waiting
REVEAL_TIME = seconds(30)
REST = seconds(3)
MARCH_SPEED = 3  # the battle runs this much faster until the first attack
SIDES = tuple(Side)  # by seat


@dataclass
class DuelSetup:
    sealed: bool = False  # when building time is up, wait for armies that are not in the match yet


def fingerprint(army: Army, salt: str, seat: int) -> str:
    """Hash an army. The hash includes the seat, so that a player cannot copy the other's seal."""
    from hashlib import sha256  # imported here, since importing it slows the game's start

    rows = ",".join(kind.value if kind else "" for kind in army)
    return sha256(ascii([seat, rows, salt]).encode()).hexdigest()


@dataclass(kw_only=True)
class Contest(Battle):
    """While the seats build, `units` is empty: an army takes the field only when both are done."""

    seats: ClassVar[int] = 2

    seed: int
    plans: list[list[Kind | None]]  # by seat, then row; they carry over to the next round
    locked: list[bool] = field(default_factory=lambda: [False, False])
    sealed: bool = False
    seals: list[str] = field(default_factory=lambda: ["", ""])  # until they are revealed
    forfeits: list[bool] = field(default_factory=lambda: [False, False])  # in this round
    wins: list[int] = field(default_factory=lambda: [0, 0])
    round: int = 1
    phase: Literal["build", "reveal", "battle", "rest"] = "build"
    clock: int = BUILD_TIME  # ticks left of building, of revealing, or of the rest

    def spent(self, seat: int) -> int:
        return cost(tuple(self.plans[seat]))

    def problem(self, command: Command) -> str | None:
        """Return why the command would be refused, or None if it is allowed."""
        plan, locked = self.plans[command.seat], self.locked[command.seat]
        if isinstance(command, Seal) and self.phase in ("build", "reveal"):
            return "locked_in" if locked else None if command.fingerprint else "no_such_move"
        if isinstance(command, Reveal) and self.phase == "reveal":
            return None if all(self.locked) and self.seals[command.seat] else "no_such_move"
        if self.phase != "build":
            return "battle_running"
        match command:
            case Place(row, kind) if row in range(ROWS):
                if locked:
                    return "locked_in"
                after = (*plan[:row], kind, *plan[row + 1 :])
                return "over_budget" if cost(after) > BUDGET else None
            case Lock(locks):
                return "no_units" if locks and not any(plan) else None
        return "no_such_move"

    def handle(self, command: Command) -> None:
        if problem := self.problem(command):
            self.refuse(command, problem)
        elif isinstance(command, Place):
            self.plans[command.seat][command.row] = command.kind
        elif isinstance(command, Lock):
            self.locked[command.seat], self.seals[command.seat] = command.locked, ""
        elif isinstance(command, Seal):
            self.locked[command.seat], self.seals[command.seat] = True, command.fingerprint
        elif isinstance(command, Reveal):
            self._reveal(command.seat, command.army, command.salt)

    def _reveal(self, seat: int, army: Army, salt: str) -> None:
        unchanged = fingerprint(army, salt, seat) == self.seals[seat]
        legal = unchanged and len(army) == ROWS and cost(army) <= BUDGET
        self.plans[seat] = list(army) if legal else [None] * ROWS
        self.seals[seat], self.forfeits[seat] = "", not legal

    def update(self) -> None:
        if self.phase == "battle":
            for _ in range(1 if self.engaged else MARCH_SPEED):
                self.advance_battle()
                if self.result:
                    return self._end_round(self.result)
            return
        self.clock -= 1
        awaited = any(self.seals) or (self.sealed and not all(self.locked))
        if self.phase == "build" and (all(self.locked) or not self.clock):
            if awaited:
                self.phase, self.clock = "reveal", REVEAL_TIME
            else:
                self._start_battle()
        elif self.phase == "reveal":
            if not (awaited and self.clock):
                self._stop_waiting()
        elif not self.clock:
            self.round += 1
            self.phase, self.clock, self.result = "build", BUILD_TIME, None
            self.units, self.shots, self.locked = [], [], [False, False]
            self.forfeits = [False, False]

    def _stop_waiting(self) -> None:
        """End the wait. If one seat never sealed, only it forfeits: the other could not reveal."""
        both_locked = all(self.locked)
        for seat, seal in enumerate(self.seals):
            if seal or (self.sealed and not self.locked[seat]):
                self.plans[seat], self.seals[seat] = [None] * ROWS, ""
                self.forfeits[seat] = both_locked or not seal
        blue, red = self.forfeits
        if blue or red:
            self.result = "draw" if blue and red else "loss" if blue else "win"
            self._end_round(self.result)
        else:
            self._start_battle()

    def _start_battle(self) -> None:
        blue, red = map(tuple, self.plans)
        self.phase, self.units = "battle", line_up(self.seed, blue, red, WIDTH, HEIGHT)
        self.fought, self.quiet, self.engaged = 0, 0, False
        self.emit(BattleBegan())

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


def start(seed: int, setup: DuelSetup | None = None) -> Contest:
    plans: list[list[Kind | None]] = [[None] * ROWS for _ in SIDES]
    sealed = bool(setup and setup.sealed)
    return Contest(Rng(seed), WIDTH, HEIGHT, [], seed=seed, plans=plans, sealed=sealed)
