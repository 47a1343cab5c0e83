"""Shortcuts, and what the player has in hand. The shop and the rows are real buttons."""

from pentarcade import Action, Command, Screen

from . import sounds, text
from .rules.match import Battle
from .rules.units import Kind

SPEEDS = (1, 2, 4)
NOTE_TIME = 2.5  # seconds for which a refusal hides a match's own hint

ACTIONS = {
    **{kind.value: Action(text.shop_slot(n), (f"Digit{n}",)) for n, kind in enumerate(Kind, 1)},
    "previous_unit": Action(text.PREVIOUS_UNIT, ("KeyQ",), ("lb",)),
    "next_unit": Action(text.NEXT_UNIT, ("KeyE",), ("rb",)),
    "undo": Action(text.UNDO, ("KeyZ", "Backspace"), ("x",)),
    "start": Action(text.BEGIN, ("KeyS",), ("y",)),
    "speed": Action(text.SPEED, ("KeyF",), ("rt",)),
    "clear": Action(text.EMPTY, ("KeyC",), ("lt",)),
}
UNITS = {kind.value: kind for kind in Kind}
STEPS = {"previous_unit": -1, "next_unit": 1}


class Hands:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.speed = SPEEDS[0]
        self.reset()

    def reset(self) -> None:
        self.selected: Kind | None = None
        self.orders: list[Command] = []
        self.refuse(None)

    def commands(self, match: Battle) -> list[Command]:
        orders, self.orders = self.orders, []
        return orders

    def refuse(self, problem: str | None) -> None:
        """Note why the last press did nothing, or that it worked."""
        self._problem, self._since = problem, self.screen.time
        if problem:
            self.screen.sound(sounds.REFUSE)

    @property
    def problem(self) -> str | None:
        stale = self.screen.match and self.screen.time - self._since > NOTE_TIME
        return None if stale else self._problem

    def select(self, kind: Kind, shop: tuple[Kind, ...]) -> str | None:
        if kind not in shop:
            return "banned"
        self.selected = kind
        self.screen.sound(sounds.SELECT, 1 + shop.index(kind) / 12)
        return None

    def browse(self, step: int, shop: tuple[Kind, ...]) -> None:
        """Select the unit `step` places along the shop, which wraps round."""
        here = shop.index(self.selected) if self.selected in shop else -1 if step > 0 else 0
        self.select(shop[(here + step) % len(shop)], shop)

    def change_speed(self, to: str) -> None:
        """To the speed named, or else to the next."""
        self.speed = int(to) if to else SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
