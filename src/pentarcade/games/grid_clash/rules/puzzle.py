"""A puzzle: a fixed red army and seed, to be beaten on a budget. Both puzzle modes use it."""

from dataclasses import dataclass
from typing import NamedTuple

from pentarcade import Command, Rng, total

from .arena import HEIGHT, ROWS, WIDTH, Army, line_up
from .commands import Deploy
from .match import Battle
from .units import Kind, Unit

MOST_STARS = 3


def cost(army: Army) -> int:
    return total(kind.stats.price for kind in army if kind)


def buy_at_random(rng: Rng, shop: tuple[Kind, ...], budget: int) -> Army:
    """Buy random units until the rows are full or the coins run out."""
    army: list[Kind | None] = [None] * ROWS
    for row in rng.shuffled(range(ROWS)):
        if affordable := [kind for kind in shop if kind.stats.price <= budget]:
            army[row] = kind = rng.choice(affordable)
            budget -= kind.stats.price
    return tuple(army)


class Puzzle(NamedTuple):
    id: str  # saves hold it, so it never changes; a daily puzzle has none
    red: Army
    shop: tuple[Kind, ...]
    seed: int
    par: int  # the most that a three-star win may cost
    budget: int

    def limit(self, stars: int) -> int:
        """The most that a win with this many stars may cost."""
        return (self.budget, (self.budget + self.par) // 2, self.par)[stars - 1]

    def stars(self, spent: int) -> int:
        return total(int(spent <= self.limit(n + 1)) for n in range(MOST_STARS))

    def problem(self, army: Army) -> str | None:
        """Return why this army is not allowed, or None if it is."""
        if len(army) > ROWS:
            return "too_many_rows"
        if any(kind and kind not in self.shop for kind in army):
            return "banned"
        if cost(army) > self.budget:
            return "over_budget"
        return None if any(army) else "no_units"


@dataclass(frozen=True)
class PuzzleSetup:
    """With no blue army the battle waits for a `Deploy`. With no puzzle, the seed picks one."""

    blue: Army = ()
    puzzle: str = ""


@dataclass(kw_only=True)
class Trial(Battle):
    """A battle against a puzzle's army."""

    puzzle: Puzzle
    spent: int = 0  # 0 until blue's army is on the field

    @property
    def stars(self) -> int:
        return self.puzzle.stars(self.spent) if self.outcome == "win" else 0

    def handle(self, command: Command) -> None:
        if self.spent or not isinstance(command, Deploy):
            super().handle(command)
        elif problem := self.puzzle.problem(command.army):
            self.refuse(command, problem)
        else:
            self.units, self.spent = _line_up(self.puzzle, command.army), cost(command.army)

    def update(self) -> None:
        if self.spent:
            super().update()

    def summary(self) -> dict[str, int | str]:
        named: dict[str, int | str] = {"puzzle": self.puzzle.id} if self.puzzle.id else {}
        return {**named, "spent": self.spent, "stars": self.stars}

    def invariants(self) -> dict[str, bool]:
        return super().invariants() | {"the budget holds": self.spent <= self.puzzle.budget}


def _line_up(puzzle: Puzzle, blue: Army) -> list[Unit]:
    return line_up(puzzle.seed, blue, puzzle.red, WIDTH, HEIGHT)


def start_trial(puzzle: Puzzle, blue: Army) -> Trial:
    problem = puzzle.problem(blue)
    if problem and problem != "no_units":
        shop = ", ".join(puzzle.shop)
        raise ValueError(
            f"this army is not allowed ({problem}): "
            f"blue has {ROWS} rows and {puzzle.budget} coins for {shop}"
        )
    units = _line_up(puzzle, blue)
    return Trial(Rng(puzzle.seed), WIDTH, HEIGHT, units, puzzle=puzzle, spent=cost(blue))


def rehearse(puzzle: Puzzle, blue: Army) -> Trial:
    """Play out this army's battle and return it finished. The army must have at least one unit."""
    trial = start_trial(puzzle, blue)
    while not trial.outcome:
        trial.step()
    return trial
