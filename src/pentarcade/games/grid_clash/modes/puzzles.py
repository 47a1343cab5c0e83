"""Modes `puzzles` and `daily`."""

from itertools import islice, pairwise

from pentarcade import date_of

from .. import hud, text
from ..rules import daily
from ..rules.ladder import PUZZLES
from ..rules.plan import Plan, PuzzlePlan
from ..rules.puzzle import Trial, start_trial
from ..rules.units import Side
from .classic import MARCH_SPEED, Classic

SEARCH_TICKS = 250  # how many ticks of the search for the daily puzzle run in each frame


class Puzzles(Classic[Trial]):
    """Lets the player choose a puzzle and build blue's army, and saves the stars."""

    plan: PuzzlePlan

    def first_plan(self) -> Plan:
        return PuzzlePlan(self.screen.progress.next_puzzle())

    def preview(self) -> Trial:
        return start_trial(self.plan.puzzle, self.plan.army(Side.BLUE))

    def on_frame(self) -> None:
        # A bot's setup has no army, so the player who takes up its challenge builds one first.
        if (match := self.screen.match) and self.screen.people and not match.spent:
            self.screen.leave()
        super().on_frame()

    def pace(self, match: Trial) -> float:
        return max(self.hands.speed, 0 if match.engaged else MARCH_SPEED)

    def press(self, action: str, value: str) -> str | None:
        if action == "demo":  # the sandbox's button, pressed just as the mode changed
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
        """A puzzle has its own seed, so the match's seed is used to say which puzzle it is."""
        puzzle = self.plan.puzzle
        super().fight(list(PUZZLES).index(puzzle.id) if puzzle.id else puzzle.seed)

    def on_start(self, match: Trial) -> None:
        if match.puzzle != self.plan.puzzle:
            self.plan = PuzzlePlan(match.puzzle)
        super().on_start(match)

    def on_finish(self, match: Trial) -> None:
        if self.screen.people:
            self.screen.progress.note(match.puzzle, match.stars)

    def is_celebrated(self, match: Trial) -> bool:
        return match.outcome == "win"

    def score(self, match: Trial, record: int) -> int:
        return int(self.screen.progress.total_stars())

    def hud(self, match: Trial) -> hud.Values:
        puzzle, progress = match.puzzle, self.screen.progress
        values = super().hud(match) | hud.puzzle_card(puzzle, match.spent, progress)
        if match.outcome:
            values |= hud.verdict(puzzle, match.stars)
        return values | (hud.puzzle_list(progress) if self.screen.pages.top else {})


class Daily(Puzzles):
    """Finding the day's puzzle takes many frames. Presses are kept until it is found."""

    def first_plan(self) -> Plan:
        self.waiting: list[tuple[str, str]] = []
        return PuzzlePlan(daily.UNKNOWN)

    @property
    def searching(self) -> bool:
        puzzle = self.plan.puzzle
        return not (self.screen.match or (puzzle.red and puzzle.seed == self.screen.next_seed()))

    def on_frame(self) -> None:
        if self.searching:
            if self.plan.puzzle.red:
                self.screen.notify(text.NEW_DAY)
            steps = islice(daily.search(self.screen.next_seed()), SEARCH_TICKS)
            solved = next(filter(None, steps), None)
            self.plan = PuzzlePlan(solved[0] if solved else daily.UNKNOWN)
        while self.waiting and not self.searching:
            self.screen.on_press(*self.waiting.pop(0))
        if not self.searching:
            super().on_frame()

    def press(self, action: str, value: str) -> str | None:
        match = self.screen.match
        if self.searching:
            self.waiting.append((action, value))
        elif action == "copy_result" and match:
            result = text.DAILY_RESULT(
                title=text.TITLE,
                day=date_of(match.puzzle.seed),
                stars=match.stars,
                spent=match.spent,
                budget=match.puzzle.budget,
            )
            if (streak := self.screen.progress.streak).last_day == match.puzzle.seed:
                result += text.DAILY_STREAK(days=streak.days)
            self.screen.copy(f"{result}\n{{page}}?mode=daily")
        elif action not in ("next", "puzzle"):
            return super().press(action, value)
        return None

    def score(self, match: Trial, record: int) -> int:
        return int(self.screen.progress.streak.days)

    def hud(self, match: Trial) -> hud.Values:
        values = super().hud(match)
        if self.searching:
            values |= {"hint": text.MAKING_DAILY, "coins": "…"}
            values |= dict.fromkeys(("limits", "primary", "opening"))
        return values
