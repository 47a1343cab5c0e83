"""Mode `classic`, the sandbox. The other modes build on it."""

from typing import Any, TypeVar

from pentarcade import Flow, Pointer, Rng

from .. import hud, sounds
from ..controls import STEPS, UNITS, Hands
from ..rules.match import Battle
from ..rules.notation import BadCode, army_of
from ..rules.plan import Plan
from ..rules.units import Side
from ..view import coaching
from ..view.layout import Layout, panel_of

LINK_PARAMETER = "armies"
DEMO = army_of("SLBRCX"), army_of("XCSLBR")
MARCH_SPEED = 3  # puzzles and the draft run this much faster until the first attack

M = TypeVar("M", bound=Battle)  # the mode's own kind of match


class Classic(Flow[M]):
    """Lets the player build both armies. They are kept while another mode is played."""

    def __init__(self, screen: Any) -> None:
        super().__init__(screen)
        self.hands: Hands = screen.hands
        self.dice = Rng(screen.next_seed(), "dice")
        self.plan = self.first_plan()

    def first_plan(self) -> Plan:
        plan = Plan(self.screen.next_seed())
        if (code := self.screen.query.get(LINK_PARAMETER)) is not None:
            self.hands.refuse(_load(plan, code))
        return plan

    def on_frame(self) -> None:
        """Called every frame."""
        if not (self.screen.match or self.screen.pages.top):
            coaching.teach_building(self.screen, self.plan, self.hands.selected)

    def pace(self, match: M) -> float:
        return self.hands.speed

    def tension(self, match: M) -> float:
        """Return the music's level. It rises at the first attack, and when half the units fall."""
        fallen = sum(not unit.hp for unit in match.units)
        return 1 if 2 * fallen >= len(match.units) else 0.7 if match.engaged else 0.4

    def point(self, pointer: Pointer) -> None:
        """Handle a press on the arena that no row's button took."""
        if pointer.phase == "down":
            self.screen.on_press("field", "")

    def preview(self) -> Battle:
        return self.plan.preview(panel_of(self.screen))

    def seen(self, match: M) -> Battle:
        """Return the match without anything that this player must not see."""
        return match

    def on_press(self, action: str, value: str) -> None:
        self.hands.refuse(self.press(action, value))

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
            self.plan.load(code)  # so that the sender sees the same battle as the receiver
            self.screen.copy(f"{{page}}?{LINK_PARAMETER}={code}" if value == "link" else code)
        elif action == "paste":
            if problem := _load(self.plan, value):
                return problem
            self.screen.pages.close()
        return None

    def fight(self, seed: int) -> None:
        self.screen.play(self.plan.setup(panel_of(self.screen)), seed)

    def restart(self) -> None:
        """Fight again with the same armies. The sandbox uses a new seed."""
        self.fight(self.screen.next_seed())

    def on_start(self, match: M) -> None:
        self.plan.adopt(match, self.screen.seed)
        self.screen.sound(sounds.HORN)
        self.screen.coach.done("start")

    def is_celebrated(self, match: M) -> bool:
        """Whether the ending is one to celebrate."""
        return match.outcome != "draw"

    def hud(self, match: M) -> hud.Values:
        if self.screen.match:
            return hud.battle(match)
        values = hud.building(match, self.plan, self.hands.selected, Layout(self.screen, match))
        if not (match.units or self.hands.selected):
            values |= hud.opening(self.screen.progress)
        if self.screen.pages.top == "share":
            values["code"] = str(self.plan.code(panel_of(self.screen)))
        return values


def _load(plan: Plan, code: str) -> str | None:
    try:
        plan.load(code)
    except BadCode as error:
        return error.problem
    return None
