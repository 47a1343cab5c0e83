"""Each mode's own part of the screen. Presses return the reason if they did nothing."""

from itertools import islice, pairwise

from pentarcade import Pointer, Rng, Screen, date_of

from . import hud, sounds, text
from .controls import STEPS, UNITS, Hands, Shopper
from .rules import daily
from .rules.draft import campaign
from .rules.draft.campaign import Campaign
from .rules.draft.numbers import ROUNDS, Recruit
from .rules.ladder import PUZZLES
from .rules.match import Battle
from .rules.notation import BadCode, army_of
from .rules.plan import Plan, PuzzlePlan
from .rules.puzzle import Trial, cost
from .rules.units import Side
from .view import coaching
from .view.lens import Lens, panel_of

LINK_PARAMETER = "armies"
DEMO = army_of("SLBRCX"), army_of("XCSLBR")
SEARCH_TICKS = 250  # a frame
MARCH_SPEED = 3  # outside the sandbox, until the first shot
# In the draft's shop the match runs for a beat after each move and then crawls, so that a replay
# shows the moves without the thinking.
BEAT, THINKING_SPEED = 0.6, 0.03
PARADE = campaign.Checkpoint(
    wins=7, troops=tuple(map(Recruit, filter(None, DEMO[0]), (4, 3, 5, 1, 2, 3)))
)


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
        if not (self.screen.match or self.screen.pages.top):
            coaching.coach_building(self.screen, self.plan, self.hands.selected)

    def pace(self, match: Battle) -> float:
        return self.hands.speed

    def tension(self, match: Battle) -> float:
        """For the music: the march, the first shots, and the fall of half the field."""
        fallen = sum(not unit.hp for unit in match.units)
        return 1 if 2 * fallen >= len(match.units) else 0.7 if match.engaged else 0.4

    def point(self, pointer: Pointer) -> None:
        """The canvas hears only what the rows' buttons do not take."""
        if pointer.phase == "down":
            self.screen.on_press("field", "")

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
            case "field":
                return None if hands.selected else "no_selection"
            case "demo":
                plan.fill(*DEMO)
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
        self.screen.sound(sounds.HORN)
        self.screen.coach.done("start")

    def finish(self, match: Battle) -> bool:
        """Note what was earned. Returns whether there is cause to cheer."""
        return match.outcome != "draw"

    def score(self) -> int:
        """The record's figure, in a mode that has no `reached`."""
        return 0

    def values(self, match: Battle) -> hud.Values:
        if self.screen.match:
            return hud.battle(match)
        values = hud.building(match, self.plan, self.hands.selected, Lens(self.screen, match))
        if not (match.units or self.hands.selected):
            values |= hud.opening(self.screen.progress)
        if self.screen.pages.top == "share":
            values["code"] = str(self.plan.code(panel_of(self.screen)))
        return values


class Puzzles(Classic):
    plan: PuzzlePlan

    def first_plan(self) -> Plan:
        return PuzzlePlan(self.screen.progress.next_puzzle())

    def pace(self, match: Battle) -> float:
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

    def begin(self, match: Battle) -> None:
        assert isinstance(match, Trial)
        if match.puzzle != self.plan.puzzle:
            self.plan = PuzzlePlan(match.puzzle)
        super().begin(match)

    def finish(self, match: Battle) -> bool:
        assert isinstance(match, Trial)
        if self.screen.people:
            self.screen.progress.note(match.puzzle, match.stars)
        return match.outcome == "win"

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
        if not self.searching:
            super().work()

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
        values = super().values(match)
        if self.searching:
            values |= {"hint": text.MAKING_DAILY, "coins": "…"}
            values |= dict.fromkeys(("limits", "primary", "opening"))
        return values


class Draft(Classic):
    """The shop is part of the match, so its presses become commands."""

    def first_plan(self) -> Plan:
        self.shopper = Shopper(self.screen, self.hands)
        return Plan(0)

    @property
    def shop(self) -> Campaign | None:
        match = self.screen.match
        return match if isinstance(match, Campaign) and match.phase == "shop" else None

    def preview(self) -> Battle:
        return campaign.start(0, PARADE)

    def work(self) -> None:
        if match := self.shop:
            coaching.coach_shopping(self.screen, match)

    def pace(self, match: Battle) -> float:
        if match.result:
            return 1
        if not self.shop:
            return max(self.hands.speed, 0 if match.engaged else MARCH_SPEED)
        idle = not self.hands.orders and self.screen.time - self.shopper.last_move > BEAT
        return THINKING_SPEED if idle and self.screen.people else 1

    def tension(self, match: Battle) -> float:
        assert isinstance(match, Campaign)
        at_stake = match.lives == 1 or match.round == ROUNDS
        return (0 if self.shop or match.result else super().tension(match)) + 0.3 * at_stake

    def press(self, action: str, value: str) -> str | None:
        match, hands = self.shop, self.hands
        if not self.screen.match:
            hands.selected = UNITS.get(action, hands.selected)
        if not match:
            return (
                "battle_running"
                if action == "field" and self.screen.match and not self.screen.match.result
                else None
            )
        return self.shopper.press(match, action, value)

    def point(self, pointer: Pointer) -> None:
        if self.shop and pointer.source:
            self.shopper.point(self.shop, pointer)
        else:
            super().point(pointer)

    def restart(self) -> None:
        self.screen.play()

    def begin(self, match: Battle) -> None:
        self.shopper.scouted, self.shopper.last_move = None, self.screen.time

    def finish(self, match: Battle) -> bool:
        if match.outcome == "win" and self.screen.people:
            self.screen.progress.victories += 1
        return match.outcome == "win"

    def values(self, match: Battle) -> hud.Values:
        assert isinstance(match, Campaign)
        if not self.screen.match:
            won, selected = self.screen.progress.victories, self.hands.selected
            return {
                "invitation": True,
                "priced": True,
                "victories": text.TIMES_WON(n=won) if won else None,
                "selected": selected,
                "hint": hud.facts(selected) if selected else text.BROWSE,
            }
        if not self.shop:
            return hud.battle(match) | hud.campaign(match, self.hands)
        values = hud.shopping(match, self.hands, Lens(self.screen, match))
        if scouted := self.shopper.scouted:
            values["hint"] = hud.ranked_facts(scouted)
        return hud.campaign(match, self.hands) | values


def _load(plan: Plan, code: str) -> str | None:
    try:
        plan.load(code)
    except BadCode as error:
        return error.problem
    return None


PARTS = {"classic": Classic, "puzzles": Puzzles, "daily": Daily, "draft": Draft}
