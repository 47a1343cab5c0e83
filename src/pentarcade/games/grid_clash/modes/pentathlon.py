"""Mode `pentathlon`: three puzzles against the clock."""

from math import ceil

from pentarcade import TICKS_PER_SECOND, Command, Event

from .. import hud, sounds, text
from ..controls import STEPS, UNITS
from ..hud import Values
from ..rules.arena import ROWS, Army
from ..rules.commands import Fight, Place
from ..rules.events import BattleBegan
from ..rules.pentathlon import Sprint, start_sprint
from ..rules.plan import PuzzlePlan
from ..rules.puzzle import cost
from ..rules.units import Kind, Side
from ..view import coaching
from ..view.layout import Layout
from .classic import Classic

HURRY = 10  # with this many seconds left, the clock turns red


class Pentathlon(Classic[Sprint]):
    """The clock runs while the player builds, so presses become commands."""

    history: tuple[Army, ...] = ()  # this try's earlier armies, for Undo
    number = 0  # the puzzle that `history` belongs to

    def preview(self) -> Sprint:
        """The puzzles stay hidden until the clock runs."""
        match = start_sprint(self.screen.next_seed())
        match.units = []
        return match

    def _plan_of(self, match: Sprint) -> PuzzlePlan:
        plan = PuzzlePlan(match.puzzle)
        plan.adopt(match, match.puzzle.seed)
        return plan

    def on_frame(self) -> None:
        match = self.screen.match
        if match and match.phase == "build":
            coaching.teach_building(self.screen, self._plan_of(match), self.hands.selected)

    def pace(self, match: Sprint) -> float:
        return 1

    def press(self, action: str, value: str) -> str | None:
        match, hands = self.screen.match, self.hands
        if not match:
            if action == "start":
                self.screen.play()
            return None
        if action in UNITS:
            return hands.select(UNITS[action], match.puzzle.shop)
        if action in STEPS:
            hands.browse(STEPS[action], match.puzzle.shop)
        elif match.phase == "build" and not match.outcome:
            return self._build(match, action, value)
        return None

    def _build(self, match: Sprint, action: str, value: str) -> str | None:
        if match.number != self.number:
            self.number, self.history = match.number, ()
        before, plan = match.army(Side.BLUE), self._plan_of(match)
        if action == "start":
            self.hands.orders.append(Fight())
            return match.problem(Fight())
        if action == "undo":
            if not self.history:
                return "nothing_to_undo"
            army, self.history = self.history[-1], self.history[:-1]
        elif action == "clear":
            army, self.history = (None,) * ROWS, (*self.history, before)
        elif action == "row":
            side, row = value.split(":")
            if problem := plan.place(self.hands.selected, Side(side), int(row)):
                return problem
            army, self.history = plan.army(Side.BLUE), (*self.history, before)
        else:
            return None
        self.hands.orders += _changes(before, army)
        self.screen.sound(sounds.PLACE)
        return None

    def restart(self) -> None:
        self.screen.play(None, self.screen.next_seed())

    def on_start(self, match: Sprint) -> None:
        self.history = ()

    def on_event(self, match: Sprint, event: Event) -> None:
        if isinstance(event, BattleBegan):
            self.screen.coach.done("start")

    def is_celebrated(self, match: Sprint) -> bool:
        return match.outcome == "win"

    def hud(self, match: Sprint) -> Values:
        puzzle, left = match.puzzle, ceil(match.ticks_left / TICKS_PER_SECOND)
        values: Values = {
            "sprint": {
                "puzzle": text.PUZZLE_OF(n=match.number + 1, of=len(match.puzzles)),
                "clock": f"{left // 60}:{left % 60:02}",
                "hurry": left <= HURRY,
            },
            "priced": True,
            "coins": puzzle.budget - cost(match.army(Side.BLUE)),
            "banned": {kind.value: kind not in puzzle.shop for kind in Kind},
        }
        if match.outcome:
            solved = text.SOLVED(n=match.solved, of=len(match.puzzles))
            ending = {"winner": solved, "hint": solved, "stalemate": False}
            return values | hud.battle(match) | ending | {"running": False, "complete": True}
        if match.phase == "build":
            return values | self._building(match)
        values |= hud.battle(match)
        if match.result == "win":
            values |= {"banner": text.GAINED(n=match.gains[match.number]), "leader": "win"}
        elif match.result:
            banner = text.TRY_AGAIN if match.ticks_left else text.OUT_OF_TIME
            values |= {"banner": banner, "leader": "loss"}
        return values

    def _building(self, match: Sprint) -> Values:
        selected, layout = self.hands.selected, Layout(self.screen, match)
        values = hud.building(match, self._plan_of(match), selected, layout)
        hint = hud.facts(selected) if selected else text.BUY_AN_ARMY
        if not self.screen.match:
            hint = text.PRESS_START
        return values | {"shopping": True, "hint": hint, "primary": "start"}


def _changes(before: Army, after: Army) -> list[Command]:
    """Return the commands that turn one army into another. Removals come first, to free coins."""
    rows = [row for row in range(ROWS) if before[row] is not after[row]]
    emptied = [Place(row, None) for row in rows if before[row]]
    return [*emptied, *(Place(row, after[row]) for row in rows if after[row])]
