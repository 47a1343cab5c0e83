"""The puzzles, and the day's."""

from itertools import islice, pairwise

from pentarcade import date_of

from .. import hud, text
from ..rules import daily
from ..rules.ladder import PUZZLES
from ..rules.plan import Plan, PuzzlePlan
from ..rules.puzzle import Trial, start_trial
from ..rules.units import Side
from .classic import MARCH_SPEED, Classic

SEARCH_TICKS = 250  # a frame


class Puzzles(Classic[Trial]):
    plan: PuzzlePlan

    def first_plan(self) -> Plan:
        return PuzzlePlan(self.screen.progress.next_puzzle())

    def preview(self) -> Trial:
        return start_trial(self.plan.puzzle, self.plan.army(Side.BLUE))

    def pace(self, match: Trial) -> float:
        return max(self.hands.speed, 0 if match.engaged else MARCH_SPEED)

    def press(self, action: str, value: str) -> str | None:
        if action == "demo":  # the sandbox's, pressed as the mode changed
            return None
        if action == "next":
            following = dict(pairwise(PUZZLES)).get(self.plan.puzzle.id)
            self.screen.leave()
            if following:
                self.plan = PuzzlePlan(PUZZLES[following])
            else:
                self.screen.pages.open("list")
            return None
        return super().press(action, value)

    def use_page(self, action: str, value: str) -> str | None:
        if action == "puzzle":
            self.screen.leave()
            if value != self.plan.puzzle.id:
                self.plan = PuzzlePlan(PUZZLES[value])
        return None

    def fight(self, seed: int) -> None:
        """A puzzle has its own luck. The match's seed only tells a challenge which it is."""
        puzzle = self.plan.puzzle
        super().fight(list(PUZZLES).index(puzzle.id) if puzzle.id else puzzle.seed)

    def begin(self, match: Trial) -> None:
        if match.puzzle != self.plan.puzzle:
            self.plan = PuzzlePlan(match.puzzle)
        super().begin(match)

    def finish(self, match: Trial) -> bool:
        if self.screen.people:
            self.screen.progress.note(match.puzzle, match.stars)
        return match.outcome == "win"

    def score(self) -> int:
        return int(self.screen.progress.total_stars())

    def values(self, match: Trial) -> hud.Values:
        puzzle, progress = match.puzzle, self.screen.progress
        values = super().values(match) | hud.puzzle_card(puzzle, match.spent, progress)
        if match.outcome:
            values |= hud.verdict(puzzle, match.stars)
        return values | (hud.puzzle_list(progress) if self.screen.pages.top else {})


class Daily(Puzzles):
    """The day's puzzle is searched for over many frames. Presses wait for it."""

    def first_plan(self) -> Plan:
        self.waiting: list[tuple[str, str]] = []
        return PuzzlePlan(daily.UNKNOWN)

    @property
    def searching(self) -> bool:
        puzzle = self.plan.puzzle
        return not (self.screen.match or (puzzle.red and puzzle.seed == self.screen.next_seed()))

    def work(self) -> None:
        if self.searching:
            if self.plan.puzzle.red:
                self.screen.notify(text.NEW_DAY)
            steps = islice(daily.search(self.screen.next_seed()), SEARCH_TICKS)
            solved = next(filter(None, steps), None)
            self.plan = PuzzlePlan(solved[0] if solved else daily.UNKNOWN)
        while self.waiting and not self.searching:
            self.screen.on_press(*self.waiting.pop(0))
        if not self.searching:
            super().work()

    def press(self, action: str, value: str) -> str | None:
        match = self.screen.match
        if self.searching:
            self.waiting.append((action, value))
        elif action == "boast" and match:
            result = text.DAILY_RESULT(
                title=text.TITLE,
                day=date_of(match.puzzle.seed),
                stars=match.stars,
                spent=match.spent,
                budget=match.puzzle.budget,
                days=self.screen.progress.streak.current(self.screen.day),
            )
            self.screen.copy(f"{result}\n{{page}}?mode=daily")
        elif action not in ("next", "puzzle"):
            return super().press(action, value)
        return None

    def score(self) -> int:
        return int(self.screen.progress.streak.days)

    def values(self, match: Trial) -> hud.Values:
        values = super().values(match)
        if self.searching:
            values |= {"hint": text.MAKING_DAILY, "coins": "…"}
            values |= dict.fromkeys(("limits", "primary", "opening"))
        return values
