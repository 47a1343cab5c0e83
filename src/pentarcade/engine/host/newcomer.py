"""Decides who is coached, and holds their first match until they touch something."""

from collections.abc import Mapping
from typing import Any

from ..present.coach import Coach
from ..present.game import Game
from ..simulate.table import Table

_FLOW = ("play", "restart", "leave", "mode", "arcade")  # presses that are no move in a match


class Newcomer:
    def __init__(self, game: Game, coach: Coach, query: Mapping[str, str]) -> None:
        self.coach = coach
        # Scripts expect a match to run by itself.
        self.wait_at = None if "debug" in query and "coach" not in query else game.wait_at
        self.table: Table | None = None
        self.held: set[object] = set()  # the actions, pointers and sticks in use

    def sit(self, table: Table, has_records: bool) -> None:
        self.table = table
        self.coach._teaching = bool(table.people) and not has_records
        self.coach._idle, self.coach._waiting = 0, False

    def browse(self, teaching: bool) -> None:
        """In a mode whose setup is the player's move, lessons begin before the match."""
        self.coach._teaching = teaching

    def leave(self) -> None:
        self.table = None
        self.coach._teaching = self.coach._waiting = False

    def recall(self, lessons: list[str]) -> None:
        self.coach._done.update(lessons)
        if lessons:
            self.wait_at = None

    def notice(self, kind: str, details: list[Any]) -> None:
        """Sees each input before the screen does."""
        match kind, details:
            case "action", [name, down]:
                self._hold(("action", name), down)
            case "stick", [side, x, y]:
                self._hold(side, x or y)
            case "pointer", [phase, number, *_] if phase != "move":
                self._hold(number, phase == "down")
            case "press", [action, _] if action.partition(":")[0] not in _FLOW:
                self._stir()

    def holds_match(self) -> bool:
        """Asked before each tick."""
        coach, table = self.coach, self.table
        if self.wait_at is None or table is None:
            return False
        coach._waiting = coach._teaching and table.match.tick >= self.wait_at
        return coach._waiting

    def end_frame(self) -> None:
        if self.table and self.table.match.outcome:
            self.leave()
        if self.held:
            self.coach._idle = 0
        self.coach._end_frame()

    def _hold(self, what: object, down: bool) -> None:
        if down:
            self.held.add(what)
            self._stir()
        else:
            self.held.discard(what)

    def _stir(self) -> None:
        self.coach._idle = 0
        if self.coach._teaching:
            self.wait_at, self.coach._waiting = None, False
