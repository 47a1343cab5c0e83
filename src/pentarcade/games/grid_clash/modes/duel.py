"""The duel: each page builds one side, and sees no other until they fight."""

from dataclasses import replace
from math import ceil

from pentarcade import TICKS_PER_SECOND

from .. import hud, sounds, text
from ..controls import STEPS, UNITS
from ..rules import duel
from ..rules.arena import HEIGHT, ROWS, WIDTH, line_up
from ..rules.commands import Lock, Place
from ..rules.duel import BUDGET, SIDES, Contest
from ..rules.units import Kind, Side
from ..view.art import tokens
from ..view.lens import Lens
from .classic import Classic

DOUBLE_TAP = 0.4  # seconds


class Duel(Classic[Contest]):
    toggled_at = -DOUBLE_TAP  # READY turns into CHANGE, under the same finger

    def preview(self) -> Contest:
        return duel.start(0)

    def work(self) -> None:
        pass

    def pace(self, match: Contest) -> float:
        return 1

    def seen(self, match: Contest) -> Contest:
        if match.phase != "build":
            return match
        blue, red = (
            tuple(plan) if seat == self.screen.seat else () for seat, plan in enumerate(match.plans)
        )
        return replace(match, units=line_up(match.seed, blue, red, WIDTH, HEIGHT))

    def press(self, action: str, value: str) -> str | None:
        match, hands, seat = self.screen.match, self.hands, self.screen.seat
        if not match or match.phase != "build":
            return None
        if action in UNITS:
            return hands.select(UNITS[action], tuple(Kind))
        if action in STEPS:
            hands.browse(STEPS[action], tuple(Kind))
            return None
        orders: list[Place | Lock] = []
        if action == "start" and self.screen.time - self.toggled_at >= DOUBLE_TAP:
            self.toggled_at = self.screen.time
            orders = [Lock(not match.locked[seat], seat=seat)]
        elif action == "clear":
            orders = [Place(row, None, seat=seat) for row in range(ROWS)]
        elif action == "row":
            side, row = value.split(":")
            there = match.plans[seat][int(row)]
            if side != SIDES[seat]:
                return "friends_side"
            if not (there or hands.selected):
                return "no_selection"
            orders = [Place(int(row), None if there else hands.selected, seat=seat)]
        problem = match.problem(orders[0]) if orders else None
        if not problem:
            hands.orders += orders
            if orders:
                self.screen.sound(sounds.PLACE)
        return problem

    def restart(self) -> None:
        self.screen.play()

    def begin(self, match: Contest) -> None:
        pass

    def finish(self, match: Contest) -> bool:
        return match.outcome == ("loss" if self.screen.seat else "win")

    def values(self, match: Contest) -> hud.Values:
        seat, score = self.screen.seat, text.DUEL_SCORE(blue=match.wins[0], red=match.wins[1])
        values: hud.Values = {
            "duel": {
                "round": text.ROUND(n=match.round, of=duel.ROUNDS),
                "score": score,
                "side": text.YOUR_SIDES[SIDES[seat]],
            },
            "priced": True,
        }
        if match.phase == "build":
            return values | self._building(match, seat)
        values |= hud.battle(match)
        if match.outcome:
            side = text.YOUR_SIDES[SIDES[seat]]
            return values | {"hint": score, "verdict": side, "stalemate": False}
        if match.result:
            values |= {"banner": text.WINNERS[match.result], "leader": match.result, "hint": score}
        return values

    def _building(self, match: Contest, seat: int) -> hud.Values:
        selected, locked = self.hands.selected, match.locked[seat]

        def ghost(side: Side, row: int) -> hud.Values:
            free = side is SIDES[seat] and not (locked or match.plans[seat][row])
            return {"ghost": tokens.token(selected, side)} if selected and free else {}

        advice = hud.facts(selected) if selected else text.BUILD_IN_SECRET
        hint = text.FRIEND_IS_READY if match.locked[1 - seat] else advice
        return hud.rows(match, match.seed, Lens(self.screen, match), ghost) | {
            "shopping": True,
            "count": "",  # it would call the hidden army none
            "selected": selected,
            "hint": text.LOCKED_IN if locked else hint,
            "coins": f"{match.spent(seat)} / {BUDGET}",
            "countdown": text.SECONDS_LEFT(n=ceil(match.clock / TICKS_PER_SECOND)),
            "lock": text.UNLOCK if locked else text.LOCK_IN,
            "primary": "start",
        }
