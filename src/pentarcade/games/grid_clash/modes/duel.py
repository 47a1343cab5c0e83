"""Mode `duel`: each player builds one side, and cannot see the other until the battle begins."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil

from pentarcade import TICKS_PER_SECOND, Event, Text

from .. import hud, sounds, text
from ..controls import STEPS, UNITS
from ..hud import Values
from ..rules import duel
from ..rules.arena import HEIGHT, ROWS, WIDTH, Army, line_up
from ..rules.commands import Lock, Place
from ..rules.duel import BUDGET, SIDES, Contest
from ..rules.events import RoundDecided
from ..rules.match import Result
from ..rules.units import Kind, Side
from ..view.art import tokens
from ..view.layout import Layout
from .classic import Classic

DOUBLE_TAP = 0.4  # seconds; CHANGE replaces READY, so it ignores a second tap


class Duel(Classic[Contest]):
    """Building is part of the match, so presses become commands for this player's seat."""

    toggled_at = -DOUBLE_TAP  # when READY or CHANGE was last pressed
    history: tuple[Army, ...] = ()  # this round's earlier armies, for Undo

    def preview(self) -> Contest:
        return duel.start(0)

    def on_frame(self) -> None:
        pass

    def pace(self, match: Contest) -> float:
        return 1

    def seen(self, match: Contest) -> Contest:
        if match.phase not in ("build", "reveal"):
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
        elif action == "undo":
            return self._undo(match, seat)
        elif action == "row":
            side, row = value.split(":")
            there = match.plans[seat][int(row)]
            if side != SIDES[seat]:
                return "friends_side"
            if not (there or hands.selected):
                return "no_selection"
            orders = [Place(int(row), None if there else hands.selected, seat=seat)]
        problem = match.problem(orders[0]) if orders else None
        if orders and not problem:
            if action != "start" and (action == "row" or any(match.plans[seat])):
                self.history += (tuple(match.plans[seat]),)
            hands.orders += orders
            self.screen.sound(sounds.PLACE)
        return problem

    def _undo(self, match: Contest, seat: int) -> str | None:
        if match.locked[seat]:
            return "locked_in"
        if not self.history:
            return "nothing_to_undo"
        army, self.history = self.history[-1], self.history[:-1]
        for rows in ((None,) * ROWS, army):  # emptied first, to stay within the budget
            self.hands.orders += [Place(row, kind, seat=seat) for row, kind in enumerate(rows)]
        self.screen.sound(sounds.PLACE)
        return None

    def restart(self) -> None:
        self.screen.play()

    def on_start(self, match: Contest) -> None:
        self.history = ()

    def on_event(self, match: Contest, event: Event) -> None:
        if isinstance(event, RoundDecided):
            self.history = ()

    def is_celebrated(self, match: Contest) -> bool:
        return match.outcome == ("loss" if self.screen.seat else "win")

    def score(self, match: Contest, record: int) -> int:
        return 0  # the online room counts the wins, so there is no record

    def hud(self, match: Contest) -> Values:
        seat, playing = self.screen.seat, bool(self.screen.people)
        if playing:
            score = text.ROUNDS_SCORE(mine=match.wins[seat], theirs=match.wins[1 - seat])
        else:
            score = text.DUEL_SCORE(blue=match.wins[0], red=match.wins[1])
        side = text.YOUR_SIDES[SIDES[seat]]
        players = {SIDES[seat].value: text.YOU, SIDES[1 - seat].value: text.FRIEND}
        values: Values = {
            "duel": {
                "round": text.ROUND(n=match.round, of=duel.ROUNDS),
                "score": score,
                "side": side,
            },
            "players": playing and players,
            "priced": True,
            "count": "",  # beside the rounds won, the number of survivors would read as the score
        }
        if match.phase == "build":
            return values | self._building(match, seat)
        values |= hud.battle(match)
        if match.phase == "reveal":
            return values | {"hint": text.REVEALING}
        hint = text.NOT_REVEALED if any(match.forfeits) else score
        if match.outcome:
            winner = self._winner(match.outcome, text.DUEL_RESULTS)
            return values | {"hint": hint, "winner": winner, "verdict": score, "stalemate": False}
        if match.result:
            banner = self._winner(match.result, text.ROUND_RESULTS)
            values |= {"banner": banner, "leader": match.result, "hint": hint}
        return values

    def _winner(self, blues: Result, own_words: Mapping[str, Text]) -> Text:
        """Say who won: "you" to a player, and the colour to someone who is watching."""
        if blues == "draw" or not self.screen.people:
            return text.WINNERS[blues]
        return own_words["win" if (blues == "win") == (self.screen.seat == 0) else "loss"]

    def _building(self, match: Contest, seat: int) -> Values:
        selected, locked = self.hands.selected, match.locked[seat]

        def ghost(side: Side, row: int) -> Values:
            free = side is SIDES[seat] and not (locked or match.plans[seat][row])
            return {"ghost": tokens.token(selected, side)} if selected and free else {}

        advice = hud.facts(selected) if selected else text.BUILD_IN_SECRET
        hint = text.FRIEND_IS_READY if match.locked[1 - seat] else advice
        return hud.rows(match, match.seed, Layout(self.screen, match), ghost) | {
            "shopping": True,
            "selected": selected,
            "hint": text.LOCKED_IN if locked else hint,
            "coins": f"{match.spent(seat)} / {BUDGET}",
            "countdown": text.SECONDS_LEFT(n=ceil(match.clock / TICKS_PER_SECOND)),
            "lock": text.UNLOCK if locked else text.LOCK_IN,
            "primary": "start",
        }
