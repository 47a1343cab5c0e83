"""Mode `pentathlon`: three quick puzzles on one clock, with a shop chosen by the date.

A win scores for the coins and the health that it leaves, and brings the next puzzle. A loss costs
only time, so it pays to try a cheap army first.
"""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from pentarcade import Command, Rng, points_for, seconds, total

from .arena import HEIGHT, ROWS, WIDTH, Army, line_up
from .commands import Fight, Lock, Place
from .events import BattleBegan, RoundDecided
from .match import Battle
from .puzzle import Puzzle, buy_at_random, cost
from .units import Kind, Side

RED_COINS = (4, 6, 8)  # in each puzzle
MOST_REDS = 5  # so that blue can always field more
SPARE_COINS = 2  # blue's budget is this much more than red cost
PUZZLE_TIME = seconds(37)  # time left over from one puzzle is added to the next
REST = seconds(1.2)

WIN_WORTH, COIN_WORTH, HEALTH_WORTH = 60, 40, 40  # the last is for an army with all its health
TABLE = (280, 430, 500)  # the totals of `worth_of` that earn 250, 550 and 900 points

# Battles run fast, and ever faster if they drag, so that none takes more than 8 seconds.
MARCH_SPEED = 6
SPEEDS = ((seconds(4.5), 2), (seconds(7), 8))  # each is (until when, steps in a tick)
LAST_SPEED = 120

_CHEAP = [kind for kind in Kind if kind is not Kind.ROCKETEER]
_SHOPS = [*combinations(Kind, 4), *combinations(_CHEAP, 3)]
TWISTS = [_SHOPS[n * 7 % len(_SHOPS)] for n in range(len(_SHOPS))]  # similar shops are days apart


def deal(day: int) -> list[Puzzle]:
    """Make the day's puzzles. Red has the same shop and fewer coins, so blue can outnumber it."""
    shop, rng, puzzles = TWISTS[day % len(TWISTS)], Rng(day, "puzzles"), []
    most = MOST_REDS * max(kind.stats.price for kind in shop)  # more would always fill every row
    for coins in RED_COINS:
        red: Army = ()
        while not (
            2 <= len(kinds := [kind for kind in red if kind]) <= MOST_REDS and _armed(kinds)
        ):
            red = buy_at_random(rng, shop, min(most, rng.integer(coins - 1, coins + 1)))
        budget = cost(red) + SPARE_COINS
        puzzles.append(Puzzle("", red, shop, rng.integer(0, 999_999), budget, budget))
    return puzzles


def _armed(kinds: list[Kind]) -> bool:
    return any(kind.stats.damage[1] for kind in kinds)


def worth_of(battle: Battle, puzzle: Puzzle) -> int:
    """Return the score of a finished battle, before it is turned into points."""
    if battle.result != "win":
        return 0
    blue = [unit for unit in battle.units if unit.side is Side.BLUE]
    health = HEALTH_WORTH * total(u.hp for u in blue) // total(u.stats.hp for u in blue)
    return WIN_WORTH + COIN_WORTH * (puzzle.budget - cost(battle.army(Side.BLUE))) + health


@dataclass(kw_only=True)
class Sprint(Battle):
    """Blue's army stands on the field as it is built. `Fight` or `Lock` starts the battle."""

    puzzles: list[Puzzle]
    number: int = 0  # of the present puzzle, from 0
    phase: Literal["build", "battle", "rest"] = "build"
    began: int = 0  # the tick on which this phase began
    tried: Army = ()  # the army that last lost to this puzzle
    worth: int = 0
    gains: list[int] = field(default_factory=lambda: [0] * len(RED_COINS))  # points, by puzzle

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.number]

    @property
    def points(self) -> int:
        return points_for(self.worth, *TABLE)

    @property
    def ticks_left(self) -> int:
        """The ticks left for this puzzle."""
        return max(0, PUZZLE_TIME * (self.number + 1) - self.tick)

    def problem(self, command: Command) -> str | None:
        """Return why the command would be refused, or None if it is allowed."""
        if self.phase != "build":
            return "battle_running"
        if isinstance(command, Fight) or (isinstance(command, Lock) and command.locked):
            return self.puzzle.problem(self.army(Side.BLUE))
        if isinstance(command, Place) and command.row in range(ROWS):
            return self.puzzle.problem(self._after(command)) if command.kind else None
        return "no_such_move"

    def _after(self, place: Place) -> Army:
        army = self.army(Side.BLUE)
        return (*army[: place.row], place.kind, *army[place.row + 1 :])

    def handle(self, command: Command) -> None:
        if problem := self.problem(command):
            self.refuse(command, problem)
        elif isinstance(command, Place):
            self.set_out(self._after(command))
        else:
            self._start_battle()

    def set_out(self, blue: Army) -> None:
        """Line up both armies. A puzzle has its own seed, so a retry gives the same result."""
        puzzle = self.puzzle
        self.units, self.shots = line_up(puzzle.seed, blue, puzzle.red, WIDTH, HEIGHT), []
        self.phase, self.result = "build", None
        self.fought, self.quiet, self.engaged = 0, 0, False

    def _start_battle(self) -> None:
        self.phase, self.began, self.rng = "battle", self.tick, Rng(self.puzzle.seed)
        self.emit(BattleBegan())

    def update(self) -> None:
        army = self.army(Side.BLUE)
        if self.phase == "battle":
            self._fight_on()
        elif self.phase == "rest":
            if self.tick - self.began < REST:
                return
            if self.result == "win" or not self.ticks_left:
                self._next_puzzle()
            else:
                self.tried = army
                self.set_out(army)
        elif not self.ticks_left:
            if any(army) and army != self.tried:
                self._start_battle()
            else:
                self._next_puzzle()

    def _fight_on(self) -> None:
        age = self.tick - self.began
        speed = next((speed for until, speed in SPEEDS if age < until), LAST_SPEED)
        for _ in range(speed if self.engaged else max(speed, MARCH_SPEED)):
            self.advance_battle()
            if self.result:
                break
        else:
            return
        before = self.points
        self.worth += worth_of(self, self.puzzle)
        self.gains[self.number] = self.points - before
        self.phase, self.began = "rest", self.tick
        if self.number == len(self.puzzles) - 1 and (self.result == "win" or not self.ticks_left):
            self._next_puzzle()
        else:
            self.emit(RoundDecided(0 if self.result == "win" else 1))

    def _next_puzzle(self) -> None:
        if self.number == len(self.puzzles) - 1:
            self.outcome = "win" if self.worth else "loss"
        else:
            self.number, self.tried = self.number + 1, ()
            self.set_out(())

    @property
    def solved(self) -> int:
        return total(int(gain > 0) for gain in self.gains)

    def summary(self) -> dict[str, int | str]:
        return {"points": self.points, "worth": self.worth, "solved": self.solved}

    def invariants(self) -> dict[str, bool]:
        return super().invariants() | {
            "the budget holds": cost(self.army(Side.BLUE)) <= self.puzzle.budget,
            "it is over in two minutes": self.tick <= seconds(120),
        }


def start_sprint(day: int) -> Sprint:
    match = Sprint(Rng(day), WIDTH, HEIGHT, [], puzzles=deal(day))
    match.set_out(())
    return match
