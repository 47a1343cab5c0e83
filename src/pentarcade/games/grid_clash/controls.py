"""Turns the player's input into commands for the match.

The shop and the rows are HTML buttons, so most input arrives as named presses. A method that can
refuse a press returns the reason, which is a key of `text.PROBLEMS`, or None if the press worked.
"""

from typing import Any

from pentarcade import Action, Box, Command, Pointer, Screen

from . import sounds, text
from .rules.arena import ROWS
from .rules.commands import Buy, Fight, Merge, Reroll, Sell, Swap
from .rules.draft.campaign import Campaign
from .rules.draft.numbers import CARDS, Recruit, red_troops
from .rules.match import Battle
from .rules.units import Kind, Side
from .view.layout import Layout

SPEEDS = (1, 2, 4)
NOTE_TIME = 2.5  # during a match, the seconds for which a refusal's message shows
DOUBLE_PRESS = 0.4  # a second reroll within this many seconds is taken as an accident

ACTIONS = {
    **{kind.value: Action(text.shop_slot(n), (f"Digit{n}",)) for n, kind in enumerate(Kind, 1)},
    "previous_unit": Action(text.PREVIOUS_UNIT, ("KeyQ",), ("lb",)),
    "next_unit": Action(text.NEXT_UNIT, ("KeyE",), ("rb",)),
    "undo": Action(text.UNDO, ("KeyZ", "Backspace"), ("x",)),
    "start": Action(text.BEGIN, ("KeyS",), ("y",)),
    "speed": Action(text.SPEED, ("KeyF",), ("rt",)),
    "clear": Action(text.EMPTY, ("KeyC",), ("lt",)),
    "reroll": Action(text.REROLL_CARDS, ("KeyR",)),
    "sell": Action(text.SELL_UNIT, ("KeyX",)),
}
UNITS = {kind.value: kind for kind in Kind}
STEPS = {"previous_unit": -1, "next_unit": 1}


class Hands:
    """The player's input: what is selected or held, and the commands waiting for the next tick."""

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen
        self.speed = SPEEDS[0]
        self.reset()

    def reset(self) -> None:
        self.selected: Kind | None = None
        self.orders: list[Command] = []
        self.let_go()
        self.refuse(None)

    def let_go(self) -> None:
        """Put down the card or the blue unit that the player is holding in the draft."""
        self.card: int | None = None
        self.row: int | None = None
        self.dragged: tuple[Recruit, float, float] | None = None  # and where, on the canvas

    def holding(self, match: Campaign) -> Recruit | None:
        if self.card is not None and (kind := match.cards[self.card]):
            return Recruit(kind)
        return None if self.row is None else match.troops[self.row]

    def drop_on(self, match: Campaign, row: int) -> Command | None:
        """Return the command for putting the held card or unit on this row."""
        held = self.holding(match)
        if held and self.card is not None:
            return Buy(self.card, row)
        if held and self.row is not None and self.row != row:
            return Merge(self.row, row) if held.merged(match.troops[row]) else Swap(self.row, row)
        return None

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
        """Change to the speed `to`, or to the next speed if `to` is empty."""
        self.speed = int(to) if to else SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]


class ShopInput:
    """Turns presses and drags in the draft's shop into commands."""

    def __init__(self, screen: Screen[Any], hands: Hands) -> None:
        self.screen, self.hands = screen, hands
        self.scouted: Recruit | None = None  # the red unit whose numbers the player asked to see
        self.last_move = 0.0  # the screen's time at the last command
        self.began_on_held = False  # the drag began on the card or unit that was already held
        self._finger: int | None = None  # the id of the pointer that is dragging
        self._rerolled_at = -DOUBLE_PRESS

    def press(self, match: Campaign, action: str, value: str) -> str | None:
        hands, self.scouted = self.hands, None
        match action:
            case "card":
                return self._toggle(match, int(value))
            case _ if action in list(UNITS)[:CARDS]:
                return self._toggle(match, list(UNITS).index(action))
            case "previous_unit" | "next_unit":
                here = -1 if hands.card is None else hands.card
                cards = [(here + STEPS[action] * n) % CARDS for n in range(1, CARDS + 1)]
                return self._take(match, next((n for n in cards if match.cards[n]), 0))
            case "row":
                side, row = value.split(":")
                return self._touch(match, Side(side), int(row))
            case "reroll" if self.screen.time - self._rerolled_at >= DOUBLE_PRESS:
                self._rerolled_at = self.screen.time
                return self._order(match, Reroll())
            case "sell":
                return "empty_row" if hands.row is None else self._order(match, Sell(hands.row))
            case "start":
                prices = [kind.stats.price for kind in match.cards if kind]
                if not any(match.troops) and any(price <= match.coins for price in prices):
                    return "no_units"
                self.screen.coach.done("start")
                return self._order(match, Fight())
        return None

    def point(self, match: Campaign, pointer: Pointer) -> None:
        """Treat a drag as one press where it begins and another where it ends."""
        hands, (source, _, number) = self.hands, pointer.source.partition(":")
        home = int(number) if source == "row" else None
        if self._finger not in (None, pointer.id):
            return
        self._finger = pointer.id if pointer.phase in ("down", "move") else None
        if pointer.phase == "down":
            # A press on the held item may begin a drag, so it is put down only on release.
            self.began_on_held = int(number) == (hands.card if home is None else hands.row)
            if not self.began_on_held:
                self.screen.on_press(source, number if home is None else f"blue:{home}")
            return
        held = hands.holding(match)
        hands.dragged = (held, pointer.x, pointer.y) if held and pointer.phase == "move" else None
        if pointer.phase == "up" and held:
            row = Layout(self.screen, match).blue_row_at(pointer.x, pointer.y)
            sell = self.screen.areas.get("sell")
            if row is not None and (row != home or self.began_on_held):
                self.screen.on_press("row", f"blue:{row}")
            elif sell and _inside(sell, pointer):
                self.screen.on_press("sell", "")
            elif self.began_on_held and home is None:
                self.screen.on_press(source, number)

    def forget_finger(self) -> None:
        """Forget the drag when the shop closes, since its release will never arrive."""
        self._finger = None

    def _toggle(self, match: Campaign, card: int) -> str | None:
        if card != self.hands.card:
            return self._take(match, card)
        self.hands.let_go()
        return None

    def _take(self, match: Campaign, card: int) -> str | None:
        if not match.cards[card]:
            return "sold_out"
        self.hands.let_go()
        self.hands.card = card
        self.screen.sound(sounds.SELECT, pitch=1 + card / 12)
        return None

    def _touch(self, match: Campaign, side: Side, row: int) -> str | None:
        hands = self.hands
        if side is Side.RED:
            self.scouted = red_troops(match.seed, match.wins)[row]
            hands.let_go()
        elif command := hands.drop_on(match, row):
            return self._order(match, command)
        elif hands.row == row:
            hands.let_go()
        elif match.troops[row]:
            hands.row = row
            self.screen.sound(sounds.SELECT)
        else:
            return "no_card"
        return None

    def _order(self, match: Campaign, command: Command) -> str | None:
        problem = match.problem(command)
        if not problem:
            self.hands.orders.append(command)
            self.last_move = self.screen.time
        card = self.hands.card
        fits = card is not None and any(not match.problem(Buy(card, row)) for row in range(ROWS))
        if not (problem == "occupied" and fits):  # keep the card if another row would take it
            self.hands.let_go()
        return problem


def _inside(box: Box, pointer: Pointer) -> bool:
    return 0 <= pointer.x - box.x <= box.width and 0 <= pointer.y - box.y <= box.height
