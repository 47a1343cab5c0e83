"""Passes the players' presses to the screen, and the screen's commands to the match."""

from collections.abc import Callable
from typing import Any

from ..present.controls import Input
from ..present.screen import Screen
from ..simulate.match import Command
from ..simulate.table import Table

# Presses that start or end a match. The session's controller says what they mean.
FLOW_PRESSES = ("play", "restart", "leave", "mode", "arcade:continue", "arcade:new")


class People:
    def __init__(self, held: Input, may_act: Callable[[], bool] = lambda: True) -> None:
        self.held, self.may_act = held, may_act
        self._sent: list[Command] = []

    def press(self, screen: Screen[Any], action: str, value: str) -> None:
        """One of the game's own buttons, or one that opens or closes a menu page."""
        if action in FLOW_PRESSES or not self.may_act():
            return
        if action == "arcade:open":
            screen.pages.open(value)
        elif action == "arcade:back":
            screen.pages.back()
        else:
            screen.on_press(action, value)

    def act(self, screen: Screen[Any], action: str) -> None:
        """One of `Game.actions` went down."""
        if self.may_act() and not screen.pages.top:  # an open page has the keys
            screen.on_press(action, "")

    def send(self, table: Table, command: Command) -> None:
        if table.people:
            table.codec.pack(command, 0)  # so that a bad one fails in the call that sent it
            self._sent.append(command)

    def commands(self, screen: Screen[Any], table: Table) -> list[Command]:
        """The next tick's commands: those sent since the last tick, and those for held controls."""
        held = table.codec.sent_by(screen.control, table.match) if table.people else []
        commands, self._sent = self._sent + held, []
        self.held.tapped.clear()
        return commands

    def forget(self) -> None:
        self._sent.clear()
