"""Each mode's own part of the screen. Presses return the reason if they did nothing."""

from itertools import islice, pairwise

from pentarcade import Rng, Screen, date_of

from . import hud, sounds, text
from .controls import STEPS, UNITS, Hands
from .rules import daily
from .rules.ladder import PUZZLES
from .rules.match import Battle
from .rules.notation import BadCode
from .rules.plan import Plan, PuzzlePlan
from .rules.puzzle import Trial, cost
from .rules.units import Side
from .view.lens import Lens, panel_of

LINK_PARAMETER = "armies"
SEARCH_TICKS = 250  # a frame


class Classic:
    """The sandbox. Each mode's plan waits while another mode is played."""

    def __init__(self, screen: Screen[Battle], hands: Hands) -> None:
        self.screen, self.hands = screen, hands
        self.dice = Rng(screen.next_seed(), "dice")
        self.plan = self.first_plan()

    def first_plan(self) -> Plan:
        plan = Plan(self.screen.next_seed())
        if (code := self.screen.query.get(LINK_PARAMETER)) is not None:
            self.hands.refuse(_load(plan, code))
        return plan

    def work(self) -> None:
        """Called every frame."""

    def preview(self) -> Battle:
        return self.plan.preview(panel_of(self.screen))

    def press(self, action: str, value: str) -> str | None:
        match = self.screen.match
        if action == "clear":
            self.screen.leave()
            self.plan.clear(self.screen.next_seed())
        elif not match:
            return self.build(action, value)
        elif match.outcome:
            return "battle_over"
        elif action != "start":
            return "battle_running"
        return None

    def build(self, action: str, value: str) -> str | None:
        plan, hands = self.plan, self.hands
        match action:
            case "previous_unit" | "next_unit":
                hands.browse(STEPS[action], plan.shop)
            case "row":
                side, row = value.split(":")
                return plan.place(hands.selected, Side(side), int(row))
            case "start" | "copy" if plan.empty:
                return "no_units"
            case "undo":
                return plan.undo()
            case "start":
                self.fight(plan.now.seed)
            case "random":
                plan.shuffle(self.dice)
            case _ if action in UNITS:
                return hands.select(UNITS[action], plan.shop)
            case _:
                return self.use_page(action, value)
        return None

    def use_page(self, action: str, value: str) -> str | None:
        if action == "copy":
            code = str(self.plan.code(panel_of(self.screen)))
            self.plan.load(code)  # so that the sender's arena, too, is now the code's
            self.screen.copy(f"{{page}}?{LINK_PARAMETER}={code}" if value == "link" else code)
        elif action == "paste":
            if problem := _load(self.plan, value):
                return problem
            self.screen.pages.close()
        return None

    def fight(self, seed: int) -> None:
        self.screen.play(self.plan.setup(panel_of(self.screen)), seed)

    def restart(self) -> None:
        """The same armies; in the sandbox, with new luck."""
        self.fight(self.screen.next_seed())

    def begin(self, match: Battle) -> None:
        self.plan.adopt(match, self.screen.seed)

    def finish(self, match: Battle) -> None:
        self.screen.sound(sounds.SIGH if match.outcome == "draw" else sounds.FANFARE)

    def score(self) -> int:
        """The record's figure, in a mode that has no `reached`."""
        return 0

    def values(self, match: Battle) -> hud.Values:
        if self.screen.match:
            return hud.battle(match)
        values = hud.building(self.plan, self.hands.selected, Lens(self.screen, match))
        if self.screen.pages.top == "share":
            values["code"] = str(self.plan.code(panel_of(self.screen)))
        return values


class Puzzles(Classic):
    plan: PuzzlePlan

    def first_plan(self) -> Plan:
        return PuzzlePlan(self.screen.progress.next_puzzle())

    def press(self, action: str, value: str) -> str | None:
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

    def begin(self, match: Battle) -> None:
        assert isinstance(match, Trial)
        if match.puzzle != self.plan.puzzle:
            self.plan = PuzzlePlan(match.puzzle)
        super().begin(match)

    def finish(self, match: Battle) -> None:
        assert isinstance(match, Trial)
        self.screen.sound(sounds.FANFARE if match.stars else sounds.SIGH)
        if self.screen.people:
            self.screen.progress.note(match.puzzle, match.stars)

    def score(self) -> int:
        return int(self.screen.progress.total_stars())

    def values(self, match: Battle) -> hud.Values:
        puzzle, progress = self.plan.puzzle, self.screen.progress
        spent = cost(match.army(Side.BLUE))
        values = super().values(match) | hud.puzzle_card(puzzle, spent, progress)
        if match.outcome:
            values |= hud.verdict(puzzle, puzzle.stars(spent) if match.outcome == "win" else 0)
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

    def press(self, action: str, value: str) -> str | None:
        match = self.screen.match
        if self.searching:
            self.waiting.append((action, value))
        elif action == "boast" and isinstance(match, Trial):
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

    def values(self, match: Battle) -> hud.Values:
        if self.searching:
            return super().values(match) | {"hint": text.MAKING_DAILY, "primary": None}
        return super().values(match)


def _load(plan: Plan, code: str) -> str | None:
    try:
        plan.load(code)
    except BadCode as error:
        return error.problem
    return None


PARTS = {"classic": Classic, "puzzles": Puzzles, "daily": Daily}
